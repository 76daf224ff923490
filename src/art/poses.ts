// Fits a page's own picture to a figure's box, and brings a single still one to life.

import type { Cutout } from './cutout.js';
import { FIGURES, type Paint, type SpriteName } from './look.js';
import { phases, wave } from './pen.js';

/** A picture of other proportions than its box may stand out of it by this much, to fill it. */
const OVERFLOW = 1.25;
/** A long hero may trail behind its box, where nothing can hit it, to be as high as it counts. */
const HERO_OVERFLOW = 1.6;
/** Room round the box for those, and for a tumble. */
export const POSE_MARGIN = 32;
/** An obstacle is repeated until it covers this share of its box's width and height. */
const FAIR_SHARE = 0.8;
const MAX_COPIES = 8;
/** A hero that is low enough already still shows that it ducks. */
const LEAST_SQUASH = 0.75;

/** Radians of lean, a stretch upward that keeps the area, and pixels of lift. */
type Pose = readonly [lean?: number, stretch?: number, lift?: number];

const stride = phases(8).map((at): Pose => [0.1 + 0.05 * wave(at), 1, 1.5 + 1.5 * wave(at + 0.25)]);
const waddle = phases(4).map((at): Pose => [0.04 * wave(at)]);

const POSES: Partial<Record<SpriteName, Pose[]>> = {
  runner: stride,
  jump: phases(6).map((at) => [at * 0.4 - 0.2, 1 + Math.abs(at - 0.5) * 0.3]),
  duck: waddle,
  crash: [[-0.3, 0.9], [-0.7, 1, 5], [-1.1, 1, 5], [-1.4]],
  bug: waddle,
  'tall-bug': waddle,
  flyer: phases(4).map((at) => [0, 1, 1.5 * wave(at)]),
};

const copiesToCover = (length: number, each: number): number =>
  Math.min(Math.ceil((length * FAIR_SHARE) / each), MAX_COPIES);

/** The height of a picture in a box, and how many of it stand side by side and on each other. */
function fit(ratio: number, name: SpriteName, w: number, h: number): [number, number, number] {
  const [, , tone] = FIGURES[name];
  const widest = w * (tone === 'accent' ? HERO_OVERFLOW : OVERFLOW);
  const heightOf = (columns: number, rows: number): number =>
    Math.min(
      (h * OVERFLOW) / rows,
      widest / ratio / columns,
      Math.max(h / rows, w / ratio / columns),
    );
  const alone = heightOf(1, 1);
  if (tone !== 'hazard') return [alone, 1, 1];
  const columns = copiesToCover(w, alone * ratio);
  const rows = copiesToCover(h, alone);
  return [heightOf(columns, rows), columns, rows];
}

/** Paints a picture on the floor of a box. A slim obstacle is repeated, so that its box is fair. */
function posed(cutout: Cutout, name: SpriteName, pose: Pose, squashed: boolean): Paint {
  const [lean = 0, stretch = 1, lift = 0] = pose;
  return (context, w, h) => {
    const [height, columns, rows] = fit(cutout.ratio, name, w, squashed ? w : h);
    // A duck must look low enough to pass, whatever the picture's shape.
    const squash = name === 'duck' ? Math.min(h / height, squashed ? LEAST_SQUASH : 1) : 1;
    const width = (height * cutout.ratio) / stretch / Math.cbrt(squash);
    const tall = height * squash * stretch;
    // However it is turned, it rests on the ground and reaches no farther ahead than it may.
    const [sin, cos] = [Math.sin(lean), Math.cos(lean)];
    const behind = Math.max(Math.hypot(width * cos, tall * sin) - w * OVERFLOW, 0);
    context.translate((w - behind) / 2, h - lift - Math.hypot(width * sin, tall * cos) / 2);
    context.rotate(lean);
    for (let i = 0; i < columns * rows; i++) {
      context.save();
      context.translate(
        ((i % columns) - columns / 2) * width,
        -(Math.floor(i / columns) + 0.5) * tall,
      );
      cutout.paint(context, width, tall);
      context.restore();
    }
  };
}

/** A figure's frames from a page's pictures. `borrowed` ones are the running hero's. */
export function pose(cutouts: Cutout[], name: SpriteName, borrowed = false): Paint[] {
  const squashed = borrowed && name === 'duck';
  const isAlive = cutouts.length === 1 && (borrowed || !/jump|crash/.test(name));
  const poses = (isAlive && POSES[name]) || [[]];
  return cutouts.flatMap((cutout) => poses.map((each) => posed(cutout, name, each, squashed)));
}

export const standing = (cutout: Cutout): Paint => posed(cutout, 'runner', [], false);
