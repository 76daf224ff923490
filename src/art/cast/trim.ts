// Analyses a page's pictures, to trim their empty margins and choose their
// rims.

import { cut, cellsOf, type Cutout, type Cutting, type Cell, type Rim } from '../sprites/cutout.js';
import { blank, copyArea, drawArea, isWhole, type Original } from '../sprites/original.js';
import { layoutOf } from '../sprites/sprite-options.js';
import { findOutline, union, type Pixels } from './outline.js';
import { edgeOf, paintRims, rimsFor } from './rim.js';

/** A picture with more pixels is reduced first, since a browser may decode it anew for each use. */
const MAX_WORKING_PIXELS = 4_000_000;
/** All frames together are examined in about this many pixels. */
const SAMPLE_PIXELS = 192 * 192;
/**
 * Some browsers add a level or two of anti-fingerprinting noise to pixel reads.
 */
const HARMLESS_NOISE = 8;

function reduced(original: Original, isSheet: boolean): Original {
  const { width, height, isReadable } = original;
  const scale = Math.sqrt(MAX_WORKING_PIXELS / (width * height));
  if (scale >= 1) return original;
  // Smoothing would mix a sheet's frames.
  const { canvas } = copyArea(original, { x: 0, y: 0, w: width, h: height }, scale, !isSheet);
  return { image: canvas, width: canvas.width, height: canvas.height, isReadable };
}

/** A frame's pixels, scaled to about this many, unless the browser refuses or falsifies them. */
export function readPixels({ original, area }: Cell, pixels: number): Pixels | undefined {
  if (!original.isReadable) return undefined;
  const fit = Math.sqrt(pixels / (area.w * area.h));
  // Scaling by a whole number keeps the trim on pixel art's pixel boundaries.
  const scale = fit > 1 ? Math.floor(fit) : fit;
  const width = Math.ceil(area.w * scale);
  const height = Math.ceil(area.h * scale);
  const context = blank(width, height + 2, true);
  drawArea(context, original, area, isWhole(original, area) && scale < 1, { width, height });
  // Detects anti-fingerprinting noise and blanking: an empty row and a solid one must read so.
  context.clearRect(0, height, width, 1);
  context.fillRect(0, height + 1, width, 1);
  try {
    const { data } = context.getImageData(0, 0, width, height + 2);
    const end = 4 * width * height;
    const isNoisy = data.subarray(end, end + 4 * width).some((value) => value > HARMLESS_NOISE);
    const isBlanked = data.at(-1)! <= HARMLESS_NOISE;
    return isNoisy || isBlanked ? undefined : { data: data.subarray(0, end), width, height };
  } catch {
    // The canvas is tainted by a cross-origin redirect, or the browser blocks
    // pixel reads.
    return undefined;
  }
}

function isTransparent({ data }: Pixels): boolean {
  for (let i = 3; i < data.length; i += 4) if (data[i]! > HARMLESS_NOISE) return false;
  return true;
}

/** Makes the frames of one sprite from all of its pictures, or none if all are seen to be empty. */
export function cutTrimmed(given: Original[], cutting: Cutting): Cutout[] {
  const { columns, rows } = layoutOf(cutting);
  const originals = given.map((original) => reduced(original, columns * rows > 1));
  const frames = originals.flatMap((original) => cellsOf(original, cutting));
  const samples = frames.map((frame) => readPixels(frame, SAMPLE_PIXELS / frames.length));
  if (samples.every((sample) => sample && isTransparent(sample))) return [];
  if (cutting.isLayer) return cut(originals, cutting);
  const outlines = samples.flatMap((sample) => (sample && findOutline(sample)) ?? []);
  // Frames that cannot be read may reach farther than those that can.
  const isKnown = outlines.length > 0 && originals.every(({ isReadable }) => isReadable);
  // The frames share one box, or an animation would jitter.
  const box = isKnown ? union(outlines.map((outline) => outline.box)) : undefined;
  const edge = edgeOf(outlines.flatMap(({ luminances }) => luminances));
  const rim: Rim = (context, scale, textColor, isSkyVaried) =>
    paintRims(context, rimsFor(edge, textColor, isSkyVaried), scale);
  return cut(originals, cutting, box).map((cutout) => ({ ...cutout, rim }));
}
