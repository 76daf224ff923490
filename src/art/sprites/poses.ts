// Fits a page's picture to a figure's box, and animates a single still image.

import type { Figure, FigureName, Role } from '../catalogue.js';
import type { Cutout } from './cutout.js';
import type { Paint } from '../look.js';
import { phases, wave } from '../painting/pen.js';
import { paintBarrier, paintLegs } from './supports.js';

/**
 * A picture with a different aspect ratio may overflow its box by this factor,
 * to fill it.
 */
const OVERFLOW = 1.25;
/**
 * A wide hero may overflow behind its box, where nothing can hit it, to reach
 * its hit box's height.
 */
const HERO_OVERFLOW = 1.6;
/** The room that a square hero needs to tumble. A longer one needs as much more as it is longer. */
const TUMBLE_MARGIN = 16;
/** An obstacle covers at least this share of its box's width and height, so that a crash looks fair. */
const FAIR_SHARE = 0.8;
const MAX_COPIES = 8;
/** A still hero that is lower than this share of its box gets legs. */
const LEGLESS_SHARE = 0.65;
/**
 * Even a hero that is already low enough is squashed, so that ducking is
 * visible.
 */
const LEAST_SQUASH = 0.75;

/**
 * Lean in radians, an area-preserving vertical stretch, lift in pixels, and the
 * swing of any legs.
 */
type Pose = readonly [lean?: number, stretch?: number, lift?: number, swing?: number];

const stride = phases(8).map((at): Pose => [
  0.1 + 0.05 * wave(at),
  1,
  1.5 + 1.5 * wave(at + 0.25),
  wave(at),
]);
const waddle = phases(4).map((at): Pose => [0.04 * wave(at)]);

const POSES: Partial<Record<FigureName, Pose[]>> = {
  runner: stride,
  jump: phases(6).map((at) => [at * 0.4 - 0.2, 1 + Math.abs(at - 0.5) * 0.3, 0, 1]),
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

function fit(ratio: number, role: Role, w: number, h: number): Fit {
  const widest = w * (role === 'hero' ? HERO_OVERFLOW : OVERFLOW);
  const heightOf = (copies: number): number =>
    Math.min(h * OVERFLOW, widest / ratio / copies, Math.max(h, w / ratio / copies));
  const alone = heightOf(1);
  if (role !== 'soft' && role !== 'sharp') return { height: alone, copies: 1, barrier: 0 };
  const copies = Math.min(Math.ceil((w * FAIR_SHARE) / (alone * ratio)), MAX_COPIES);
  const height = heightOf(copies);
  return { height, copies, barrier: alone < h * FAIR_SHARE ? h - height : 0 };
}

/** Paints a picture on the floor of a box. */
function posed(cutout: Cutout, name: FigureName, role: Role, pose: Pose, borrowed: boolean): Paint {
  const [lean = 0, stretch = 1, lift = 0, swing = 0] = pose;
  const squashed = borrowed && name === 'duck';
  const isUpright = name === 'runner' || (borrowed && name === 'jump');
  return (context, w, h, detail) => {
    const { height, copies, barrier } = fit(cutout.ratio, role, w, squashed ? w : h);
    if (barrier) paintBarrier(context, w, h, barrier, detail);
    // A duck must look low enough to pass, whatever the picture's shape.
    const squash = name === 'duck' ? Math.min(h / height, squashed ? LEAST_SQUASH : 1) : 1;
    const width = (height * cutout.ratio) / stretch / Math.cbrt(squash);
    const tall = height * squash * stretch;
    // At any rotation, keep it on the ground and within its forward limit.
    const [sin, cos] = [Math.sin(lean), Math.cos(lean)];
    const behind = Math.max(Math.hypot(width * cos, tall * sin) - w * OVERFLOW, 0);
    const x = (w - behind) / 2;
    const hasLegs = isUpright && cutout.isStill && height < h * LEGLESS_SHARE;
    const halfHeight = Math.hypot(width * sin, tall * cos) / 2;
    const y = (hasLegs ? tall / 2 : h - barrier - halfHeight) - lift;
    if (hasLegs) paintLegs(context, x, y + tall / 2, h, swing);
    context.translate(x, y);
    context.rotate(lean);
    for (let i = 0; i < copies; i++) {
      context.save();
      context.translate((i - copies / 2) * width, -tall / 2);
      cutout.paint(context, width, tall);
      context.restore();
    }
  };
}

/** The margin around a figure's box for overflow, a rim, and a hero's tumble. It is copied on each frame. */
export function poseMargin({ role, w, h }: Figure, cutouts: Cutout[]): number {
  if (role !== 'hero') return Math.max(w, h) * (OVERFLOW - 1) + 6;
  const sides = cutouts.map(({ ratio }) => fit(ratio, role, w, w).height * Math.max(ratio, 1));
  return TUMBLE_MARGIN + Math.max(...sides) - w;
}

/** A figure's frames from a page's pictures. `borrowed` ones are the running hero's. */
export function pose(cutouts: Cutout[], name: FigureName, role: Role, borrowed = false): Paint[] {
  const isAlive = cutouts.length === 1 && (borrowed || !/jump|crash/.test(name));
  const poses = (isAlive && POSES[name]) || [[]];
  return cutouts.flatMap((cutout) =>
    poses.map((each) => posed(cutout, name, role, each, borrowed)),
  );
}

export const standing = (cutout: Cutout): Paint => posed(cutout, 'runner', 'hero', [], false);
