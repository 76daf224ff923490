// Cuts a page's pictures into frames.

import type { Context } from '../look.js';
import { copyArea, isWhole, type Area, type Original } from './original.js';
import { layoutOf, type SpriteOptions } from './sprite-options.js';

/**
 * Outlines everything on a canvas. `scale` is canvas pixels per logical pixel.
 */
export type Rim = (
  context: Context,
  scale: number,
  textColor: string,
  isSkyVaried: boolean,
) => void;

/** One frame of a page's own picture, ready to be painted at any size. */
export interface Cutout {
  /** Its width over its height. */
  readonly ratio: number;
  readonly rim?: Rim;
  /** For a logo: one pixel, in the colour that it stands on. */
  readonly plate?: OffscreenCanvas;
  /** Whether it is a single image, not an animation frame. */
  readonly isStill: boolean;
  /** Paints it from (0, 0). */
  paint(context: Context, w: number, h: number): void;
}

export interface Cutting extends SpriteOptions {
  /** It is repeated sideways, so its margins are part of the pattern. */
  isLayer?: boolean;
  isLogo?: boolean;
  /** The page may change or close it, so it is copied at once. */
  isBorrowed?: boolean;
}

export interface Cell {
  readonly original: Original;
  readonly area: Area;
}

/** Up to this height, a picture is taken for pixel art. */
const CRISP_HEIGHT = 64;
/** No screen shows a figure, or a layer, higher than this. */
const FIGURE_HEIGHT = 320;
const LAYER_HEIGHT = 960;
/**
 * Cached copies are oversampled by this factor, so that they can be rotated and
 * stretched.
 */
const OVERSAMPLING = 2;
/** A cached copy is reused until the picture is shown this much larger. */
const GROWTH = 4 / 3;
const MAX_SIDE = 4096;
/** Drawing from more pixels than this drops frames in a run. */
const LARGE_PIXELS = 300_000;

/** Whether cutting these would drop frames in a run. */
export const areLarge = (originals: Original[]): boolean =>
  originals.reduce((sum, { width, height }) => sum + width * height, 0) > LARGE_PIXELS;

export function cellsOf(original: Original, options: SpriteOptions): Cell[] {
  const { columns, rows, first, count } = layoutOf(options);
  const w = original.width / columns;
  const h = original.height / rows;
  return [...Array(count).keys()].map((index) => {
    const cell = first + index;
    return { original, area: { x: (cell % columns) * w, y: Math.floor(cell / columns) * h, w, h } };
  });
}

function copyOf({ original, area }: Cell, leastHeight: number): OffscreenCanvas {
  const wanted = leastHeight / area.h;
  const isCrisp = area.h <= CRISP_HEIGHT;
  const scale = Math.min(isCrisp ? Math.ceil(wanted) : wanted, MAX_SIDE / Math.max(area.w, area.h));
  // Upscale without smoothing first, so that pixel art stays even at any later
  // size or angle.
  return copyArea(original, area, scale, !isCrisp || scale < 1).canvas;
}

/** Gives a copy of a frame for showing at a height in the screen's pixels. */
type Copier = (shownHeight: number) => CanvasImageSource;

function copyOnce(frame: Cell, height: number): Copier {
  const copy = copyOf(frame, height);
  return () => copy;
}

function copyAsShown(frame: Cell): Copier {
  let copy: OffscreenCanvas | undefined;
  let servesUpTo = 0;
  return (shownHeight) => {
    if (!copy || shownHeight > servesUpTo) {
      servesUpTo = shownHeight * GROWTH;
      copy = copyOf(frame, shownHeight * OVERSAMPLING);
    }
    return copy;
  };
}

function copierFor(frame: Cell, isCopiedNow: boolean, isLayer = false): Copier {
  const { original, area } = frame;
  if (isCopiedNow) return copyOnce(frame, isLayer ? LAYER_HEIGHT : FIGURE_HEIGHT);
  // A layer is never turned, and is shown so large that shrinking a copy would drop frames.
  const needsNoCopy = isLayer && isWhole(original, area) && area.h > CRISP_HEIGHT;
  return needsNoCopy ? () => original.image : copyAsShown(frame);
}

/**
 * `found` is the detected bounds of every frame, as fractions. The page's own
 * `trim` overrides it.
 */
export function cut(originals: Original[], cutting: Cutting, found?: Area): Cutout[] {
  const { isLayer, isBorrowed, trim } = cutting;
  const frames = originals.flatMap((original) => cellsOf(original, cutting));
  const margin = (trim ?? 0) / 100;
  const inset = { x: margin, y: margin, w: 1 - 2 * margin, h: 1 - 2 * margin };
  const kept = found && trim === undefined ? found : inset;
  const isCopiedNow = isBorrowed || areLarge(originals);

  return frames.map(({ original, area: { x, y, w, h } }) => {
    const area = { x: x + kept.x * w, y: y + kept.y * h, w: kept.w * w, h: kept.h * h };
    const copier = copierFor({ original, area }, isCopiedNow, isLayer);
    const paint: Cutout['paint'] = (context, width, height) => {
      const { a, b } = context.getTransform();
      context.imageSmoothingQuality = 'high';
      context.drawImage(copier(height * Math.hypot(a, b)), 0, 0, width, height);
    };
    return { ratio: area.w / area.h, isStill: frames.length === 1, paint };
  });
}
