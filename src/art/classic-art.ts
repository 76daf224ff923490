// Each figure is a function of its phase, from 0 to 1 through one cycle of its animation.

import type { Context, Paint } from './look.js';
import { blob, line, pill, wave } from './pen.js';

const GLOSS = '#fff6';
const OPEN_EYES = 'M21 14v3M28 14v3';

/** The head and body, leaning about the hips. `limbs` stays upright. */
const robot =
  (lean: number, drop: number, limbs: string, eyes = OPEN_EYES, sway = lean * -30): Paint =>
  (context, _w, _h, detail) => {
    const main = context.fillStyle;
    line(context, 3.4, limbs);
    context.translate(19, 30 + drop);
    context.rotate(lean);
    context.translate(-19, -30);
    line(context, 1.6, `M17 7q0-3 ${sway} -5`);
    pill(context, 14.6 + sway, -0.4, 4.8);
    pill(context, 12, 23, 14, 10, 5);
    pill(context, 4, 6, 31, 19, 8.5);
    context.fillStyle = detail;
    pill(context, 14, 9.5, 18.5, 12, 6);
    line(context, 3, 'M9 16h.1M20 28.5h.1');
    context.fillStyle = main;
    line(context, eyes === OPEN_EYES ? 3 : 1.7, eyes);
    context.fillStyle = GLOSS;
    line(context, 1.6, 'M7 11.5q1-2.5 4-3');
  };

export const standing = robot(0, 0, 'M16 31v6.3h2M23 31v6.3h2M13 27l-3 4M25 27l3 4');

export function running(phase: number): Paint {
  const leg = (at: number): string =>
    `M19 31q${3 + 4 * wave(at)} 2 ${8 * wave(at)} ${6.3 - 3 * Math.max(wave(at + 0.25), 0)}h1.5`;
  const arms = `M14 27l${-4 - 2 * wave(phase)} 3M24 28l4 ${2 * wave(phase)}`;
  const bounce = wave(2 * phase + 0.25);
  return robot(0.09, bounce - 0.5, leg(phase) + leg(phase + 0.5) + arms, OPEN_EYES, bounce - 4);
}

/** Leans back on the way up and forward on the way down. */
export const jumping = (phase: number): Paint =>
  robot(
    phase * 0.4 - 0.2,
    0,
    `M16 31l-5 ${6 - phase * 3}M22 31l5 ${2 + phase * 4}M13 28l-7 ${3 - phase * 6}M25 28l7 ${1 - phase * 3}`,
    'M18.5 17q2.5-5 5 0M25.5 17q2.5-5 5 0',
  );

export const crashed = robot(
  -0.25,
  2,
  'M17 34l-6 3M22 34l8 3 2-3M13 31l-8 1M25 29l8-4',
  'M18 13.5l4 4m0-4l-4 4M25 13.5l4 4m0-4l-4 4',
  -6,
);

export const ducking =
  (phase: number): Paint =>
  (context, w, h, detail) => {
    line(context, 3.4, `M7 17l${4 * wave(phase)} 5.3M17 17l${-4 * wave(phase)} 5.3`);
    pill(context, 0, 9, 20, 10);
    context.translate(4, -2);
    context.scale(1, 0.8);
    robot(0, 0, '', 'M19 15.5h4M26 15.5h4', -9)(context, w, h, detail);
  };

/** An eye that looks left. */
function eye(context: Context, x: number, y: number): void {
  context.fillStyle = '#fff';
  pill(context, x - 3, y - 3, 6);
  context.fillStyle = '#141830';
  pill(context, x - 2.5, y - 1.5, 3);
}

export const bug =
  (phase: number): Paint =>
  (context, _w, _h, detail) => {
    const step = 3 * wave(phase);
    line(
      context,
      2,
      `M12 23l${step} 6M19 23l${-step} 6M26 23l${step} 6M6 12q0-7-4-${8 + step / 3}M9 12q1-7-1-10`,
    );
    blob(context, 'M10 24.5C8-2 35-2 33 22q0 2.5-3 2.5');
    pill(context, 0, 10, 15);
    context.fillStyle = detail;
    line(context, 4.5, 'M22 10.5h.1M27.5 18h.1M20 19h.1');
    line(context, 1.2, 'M12 10.5q6 6 1 13');
    context.fillStyle = GLOSS;
    line(context, 1.6, 'M26 8q2.5 1.5 3.5 5');
    eye(context, 6, 16);
  };

/** A caterpillar that rears up. */
export const tallBug =
  (phase: number): Paint =>
  (context, _w, _h, detail) => {
    const sway = 1.5 * wave(phase);
    line(
      context,
      2,
      `M15 35l${2 * sway} 3M25 35l${-2 * sway} 3M5 ${24 + sway}l11-1 12 ${-2 * sway}M${9 + sway} 7l-4-6M${17 + sway} 7l4-6`,
    );
    pill(context, 9, 26, 24, 10);
    pill(context, 9, 18, 16, 11);
    pill(context, 2 + sway, 4, 23, 16);
    context.fillStyle = detail;
    line(context, 1.4, `M13 22q4 2 8 0M13 28q5 2 10 0M27 29q2 2 0 4M${8 + sway} 16.5q3-2 6 0`);
    eye(context, 8 + sway, 10.5);
    eye(context, 15 + sway, 10.5);
  };

export const flyer =
  (phase: number): Paint =>
  (context, _w, _h, detail) => {
    const lift = 4 + 3 * wave(phase + 0.25);
    context.globalAlpha = 0.55;
    line(context, 7, `M18 10l2 ${-lift}M22 11l9 ${-lift}`);
    context.globalAlpha = 1;
    line(context, 1.6, 'M6 10q0-5-4-6M32 16h6');
    pill(context, 11, 9, 24, 14);
    pill(context, 0, 9, 14);
    context.fillStyle = detail;
    line(context, 2.6, 'M20 11q2 5 0 10M26.5 11q2 5 0 10');
    eye(context, 6, 15);
  };

export const packet: Paint = (context, w, h, detail) => {
  context.globalAlpha = 0.2;
  pill(context, -3, -3, w + 6, h + 6, 7);
  context.globalAlpha = 1;
  pill(context, 0, 0, w, h, 4);
  context.fillStyle = detail;
  line(context, 1.7, 'M4.5 4.5l6 4.5 6-4.5');
};

export const cloud: Paint = (context) =>
  blob(context, 'M6 18a6 6 0 0 1 3-11.5a13 13 0 0 1 23-1a9 9 0 0 1 13 3a5 5 0 0 1 3 9.5');

export const moon: Paint = (context) => blob(context, 'M11 0a12 12 0 1 0 13 15A10 10 0 0 1 11 0');
