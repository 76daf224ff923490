// A page's picture as it was loaded, and how a part of it is copied.

import type { Context } from '../look.js';

export interface Original {
  readonly image: HTMLImageElement | ImageBitmap | OffscreenCanvas;
  readonly width: number;
  readonly height: number;
  /**
   * False if reading its pixels is sure to fail. Some browsers log an error on
   * the attempt.
   */
  readonly isReadable: boolean;
}

/** A part of a picture. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
}

export const isWhole = ({ width, height }: Original, { w, h }: Area): boolean =>
  w === width && h === height;

export function blank(width: number, height: number, willReadFrequently = false): Context {
  const canvas = new OffscreenCanvas(Math.ceil(width) || 1, Math.ceil(height) || 1);
  return canvas.getContext('2d', { willReadFrequently })!;
}

/** Draws an area of a picture, in its own pixels, over `w` by `h` pixels from the canvas's corner. */
export function drawArea(
  context: Context,
  { image, width, height }: Original,
  area: Area,
  isSmooth: boolean,
  { width: w, height: h }: { width: number; height: number } = context.canvas,
): void {
  const scaleX = w / area.w;
  const scaleY = h / area.h;
  context.imageSmoothingEnabled = isSmooth;
  context.imageSmoothingQuality = 'high';
  // Browsers disagree on what a source rectangle means for an SVG, so the canvas does the cutting.
  context.drawImage(image, -area.x * scaleX, -area.y * scaleY, width * scaleX, height * scaleY);
}

/**
 * Copies an area with no bleed from its surroundings, such as the next frame of
 * a sprite sheet.
 */
export function copyArea(
  original: Original,
  area: Area,
  scale: number,
  isSmooth: boolean,
): Context {
  const context = blank(area.w * scale, area.h * scale);
  drawArea(context, original, area, isSmooth && isWhole(original, area));
  if (isWhole(original, area) || !isSmooth) return context;

  // Smoothing samples this far away, so a border of that width is drawn
  // unsmoothed.
  const border = Math.ceil(2 * Math.max(scale, 1));
  const { width, height } = context.canvas;
  context.save();
  context.rect(border, border, Math.max(width - 2 * border, 0), Math.max(height - 2 * border, 0));
  context.clip();
  context.clearRect(0, 0, width, height);
  drawArea(context, original, area, true);
  context.restore();
  return context;
}
