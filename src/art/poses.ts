// Fits a page's own picture to a figure's box, and brings a single still one to life.

import { toneOf, type FigureName } from './catalogue.js';
import type { Cutout } from './cutout.js';
import type { Context, Paint } from './look.js';
import { phases, wave } from './pen.js';

/** A picture of other proportions than its box may stand out of it by this much, to fill it. */
const OVERFLOW = 1.25;
/** A long hero may trail behind its box, where nothing can hit it, to be as high as it counts. */
const HERO_OVERFLOW = 1.6;
/** Room round the box for those, and for a tumble. */
export const POSE_MARGIN = 32;
/** An obstacle covers at least this share of its box's width and height, so that a crash looks fair. */
const FAIR_SHARE = 0.8;
const MAX_COPIES = 8;
/** The width of one stripe on a barrier. */
const STRIPE = 5;
/** A hero that is low enough already still shows that it ducks. */
const LEAST_SQUASH = 0.75;

/** Radians of lean, a stretch upward that keeps the area, and pixels of lift. */
type Pose = readonly [lean?: number, stretch?: number, lift?: number];

const stride = phases(8).map((at): Pose => [0.1 + 0.05 * wave(at), 1, 1.5 + 1.5 * wave(at + 0.25)]);
const waddle = phases(4).map((at): Pose => [0.04 * wave(at)]);

const POSES: Partial<Record<FigureName, Pose[]>> = {
  runner: stride,
  jump: phases(6).map((at) => [at * 0.4 - 0.2, 1 + Math.abs(at - 0.5) * 0.3]),
  duck: waddle,
  crash: [[-0.3, 0.9], [-0.7, 1, 5], [-1.1, 1, 5], [-1.4]],
  bug: waddle,
  'tall-bug': waddle,
  flyer: phases(4).map((at) => [0, 1, 1.5 * wave(at)]),
};

interface Fit {
  readonly height: number;
  /** How many of a slim obstacle stand side by side. */
  readonly copies: number;
  /** The height of the barrier that a flat obstacle stands on, or 0. */
  readonly barrier: number;
}

function fit(ratio: number, name: FigureName, w: number, h: number): Fit {
  const tone = toneOf(name);
  const widest = w * (tone === 'accent' ? HERO_OVERFLOW : OVERFLOW);
  const heightOf = (copies: number): number =>
    Math.min(h * OVERFLOW, widest / ratio / copies, Math.max(h, w / ratio / copies));
  const alone = heightOf(1);
  if (tone !== 'hazard') return { height: alone, copies: 1, barrier: 0 };
  const copies = Math.min(Math.ceil((w * FAIR_SHARE) / (alone * ratio)), MAX_COPIES);
  const height = heightOf(copies);
  return { height, copies, barrier: alone < h * FAIR_SHARE ? h - height : 0 };
}

/** A striped road barrier in the figure's colour, at the foot of a box. A high one has legs. */
function paintBarrier(
  context: Context,
  w: number,
  h: number,
  height: number,
  detail: string,
): void {
  const top = h - height;
  const board = height > 3 * STRIPE ? height * 0.6 : height;
  context.save();
  for (const x of [STRIPE - 1, w - 2 * STRIPE + 1]) context.fillRect(x, top, STRIPE, height);
  context.beginPath();
  context.roundRect(0, top, w, board, 1.5);
  context.fill();
  context.beginPath();
  context.rect(1.5, top + 1.5, w - 3, board - 3);
  context.clip();
  context.fillStyle = detail;
  context.transform(1, 0, -1, 1, 0, top);
  for (let x = 0; x < w + board; x += 2 * STRIPE) context.fillRect(x, 0, STRIPE, board);
  context.restore();
}

/** Paints a picture on the floor of a box. */
function posed(cutout: Cutout, name: FigureName, pose: Pose, squashed: boolean): Paint {
  const [lean = 0, stretch = 1, lift = 0] = pose;
  return (context, w, h, detail) => {
    const { height, copies, barrier } = fit(cutout.ratio, name, w, squashed ? w : h);
    if (barrier) paintBarrier(context, w, h, barrier, detail);
    // A duck must look low enough to pass, whatever the picture's shape.
    const squash = name === 'duck' ? Math.min(h / height, squashed ? LEAST_SQUASH : 1) : 1;
    const width = (height * cutout.ratio) / stretch / Math.cbrt(squash);
    const tall = height * squash * stretch;
    // However it is turned, it rests on the ground and reaches no farther ahead than it may.
    const [sin, cos] = [Math.sin(lean), Math.cos(lean)];
    const behind = Math.max(Math.hypot(width * cos, tall * sin) - w * OVERFLOW, 0);
    const floor = h - barrier - lift;
    context.translate((w - behind) / 2, floor - Math.hypot(width * sin, tall * cos) / 2);
    context.rotate(lean);
    for (let i = 0; i < copies; i++) {
      context.save();
      context.translate((i - copies / 2) * width, -tall / 2);
      cutout.paint(context, width, tall);
      context.restore();
    }
  };
}

/** A figure's frames from a page's pictures. `borrowed` ones are the running hero's. */
export function pose(cutouts: Cutout[], name: FigureName, borrowed = false): Paint[] {
  const squashed = borrowed && name === 'duck';
  const isAlive = cutouts.length === 1 && (borrowed || !/jump|crash/.test(name));
  const poses = (isAlive && POSES[name]) || [[]];
  return cutouts.flatMap((cutout) => poses.map((each) => posed(cutout, name, each, squashed)));
}

export const standing = (cutout: Cutout): Paint => posed(cutout, 'runner', [], false);
