// Cuts a page's pictures into frames, without their empty margins.

import type { Context } from './look.js';
import { blank, copyArea, drawArea, type Area, type Original } from './original.js';
import { findOutline, union, type Outline } from './outline.js';
import { edgeOf, type Edge } from './rim.js';
import { layoutOf, type SpriteOptions } from './sprite-options.js';

/** One frame of a page's own picture, ready to be painted at any size. */
export interface Cutout {
  /** Its width over its height. */
  readonly ratio: number;
  readonly edge: Edge;
  /** It is no frame of an animation. */
  readonly isStill: boolean;
  /** Paints it from (0, 0). */
  paint(context: Context, w: number, h: number): void;
}

export interface Cutting extends SpriteOptions {
  /** It is repeated sideways, so its margins are part of the pattern. */
  isLayer?: boolean;
  /** The page may change or close it, so it is copied at once. */
  isBorrowed?: boolean;
}

interface Frame {
  readonly original: Original;
  readonly area: Area;
}

/** Up to this height, a picture is taken for pixel art. */
export const CRISP_HEIGHT = 64;
/** No screen shows a figure, or a layer, higher than this. */
const FIGURE_HEIGHT = 320;
const LAYER_HEIGHT = 960;
/** A picture is copied this much larger than it is shown, so that it can be turned and stretched. */
const OVERSAMPLING = 2;
/** That copy serves until the picture is shown this much larger. */
const GROWTH = 4 / 3;
const MAX_SIDE = 4096;
/** Drawing from more pixels than this takes long enough to spoil a run. */
const LARGE_PIXELS = 300_000;
/** A picture with more pixels is reduced first, since a browser may decode it anew for each use. */
const MAX_WORKING_PIXELS = 4_000_000;
/** All frames together are examined in about this many pixels. */
const SAMPLE_PIXELS = 192 * 192;
/** Some browsers change what they read by a step or two, against fingerprinting. */
const HARMLESS_NOISE = 8;
const EMOJI_SIZE = 128;

/** Whether cutting these takes long enough to spoil a run. */
export const areLarge = (originals: Original[]): boolean =>
  originals.reduce((sum, { width, height }) => sum + width * height, 0) > LARGE_PIXELS;

function reduced(original: Original, isSheet: boolean): Original {
  const { width, height, isReadable } = original;
  const scale = Math.sqrt(MAX_WORKING_PIXELS / (width * height));
  if (scale >= 1) return original;
  // Smoothing would mix a sheet's frames.
  const { canvas } = copyArea(original, { x: 0, y: 0, w: width, h: height }, scale, !isSheet);
  return { image: canvas, width: canvas.width, height: canvas.height, isReadable };
}

function framesOf(given: Original, options: SpriteOptions): Frame[] {
  const { columns, rows, first, count } = layoutOf(options);
  const original = reduced(given, columns * rows > 1);
  const w = original.width / columns;
  const h = original.height / rows;
  return [...Array(count).keys()].map((index) => {
    const cell = first + index;
    return { original, area: { x: (cell % columns) * w, y: Math.floor(cell / columns) * h, w, h } };
  });
}

/** A frame's outline, unless it is empty or the browser will not tell. */
function readOutline({ original, area }: Frame, pixels: number): Outline | undefined {
  if (!original.isReadable) return undefined;
  const fit = Math.sqrt(pixels / (area.w * area.h));
  // At a whole multiple of its size, pixel art is cut between its pixels.
  const scale = fit > 1 ? Math.floor(fit) : fit;
  const width = Math.ceil(area.w * scale);
  const height = Math.ceil(area.h * scale);
  const context = blank(width, height + 1, true);
  const isWhole = area.w === original.width && area.h === original.height;
  drawArea(context, original, area, isWhole && scale < 1, { width, height });
  // The last row is left empty. If it reads otherwise, the browser is making the pixels up.
  context.clearRect(0, height, width, 1);
  try {
    const { data } = context.getImageData(0, 0, width, height + 1);
    const end = 4 * width * height;
    if (data.subarray(end).some((value) => value > HARMLESS_NOISE)) return undefined;
    return findOutline({ data: data.subarray(0, end), width, height });
  } catch {
    // The address led on to another origin, or the browser lets no page read pixels.
    return undefined;
  }
}

/** The part of each frame that is kept, in shares. They all have one, or an animation would jitter. */
function keptOf(outlines: Outline[], trim: number | undefined): Area {
  if (trim === undefined && outlines.length) return union(outlines.map(({ box }) => box));
  const margin = (trim ?? 0) / 100;
  return { x: margin, y: margin, w: 1 - 2 * margin, h: 1 - 2 * margin };
}

function copyOf({ original, area }: Frame, leastHeight: number): OffscreenCanvas {
  const wanted = leastHeight / area.h;
  const isCrisp = area.h <= CRISP_HEIGHT;
  const scale = Math.min(isCrisp ? Math.ceil(wanted) : wanted, MAX_SIDE / Math.max(area.w, area.h));
  // Enlarged with hard edges first, pixel art stays even at any later size or angle.
  return copyArea(original, area, scale, !isCrisp || scale < 1).canvas;
}

/** Gives a copy of a frame for showing at a height in the screen's pixels. */
type Copier = (shownHeight: number) => OffscreenCanvas;

function copyOnce(frame: Frame, height: number): Copier {
  const copy = copyOf(frame, height);
  return () => copy;
}

function copyAsShown(frame: Frame): Copier {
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

/** The frames of one sprite, from all of its pictures. */
export function cut(originals: Original[], cutting: Cutting): Cutout[] {
  const { isLayer, isBorrowed, trim } = cutting;
  const frames = originals.flatMap((original) => framesOf(original, cutting));
  const outlines = isLayer
    ? []
    : frames.flatMap((frame) => readOutline(frame, SAMPLE_PIXELS / frames.length) ?? []);
  // Frames that cannot be read may reach farther than those that can.
  const kept = keptOf(originals.every(({ isReadable }) => isReadable) ? outlines : [], trim);
  const edge = edgeOf(outlines.flatMap(({ luminances }) => luminances));
  const isCopiedNow = isBorrowed || areLarge(originals);

  return frames.map(({ original, area: { x, y, w, h } }) => {
    const area = { x: x + kept.x * w, y: y + kept.y * h, w: kept.w * w, h: kept.h * h };
    const copier = isCopiedNow
      ? copyOnce({ original, area }, isLayer ? LAYER_HEIGHT : FIGURE_HEIGHT)
      : copyAsShown({ original, area });
    const paint: Cutout['paint'] = (context, width, height) => {
      const { a, b } = context.getTransform();
      context.imageSmoothingQuality = 'high';
      context.drawImage(copier(height * Math.hypot(a, b)), 0, 0, width, height);
    };
    return { ratio: area.w / area.h, edge, isStill: frames.length === 1, paint };
  });
}

/** An emoji in the system's font. */
export function cutEmoji(given: string): Cutout[] {
  // Without the selector, older signs such as ❤ come as letters. With it, WebKit loses newer ones.
  const emoji = /^\P{Emoji_Presentation}$/u.test(given) ? `${given}\ufe0f` : given;
  const font = `${EMOJI_SIZE}px sans-serif`;
  const ink = Object.assign(blank(1, 1), { font }).measureText(emoji);
  const context = blank(
    ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight,
    ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent,
  );
  context.font = font;
  // Where the system lacks the emoji, its stand-in must show on any background.
  context.fillStyle = '#888';
  context.fillText(emoji, ink.actualBoundingBoxLeft, ink.actualBoundingBoxAscent);
  const { canvas } = context;
  return cut([{ image: canvas, width: canvas.width, height: canvas.height, isReadable: true }], {});
}
