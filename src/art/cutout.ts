import type { Context } from './look.js';
import type { SpriteSource } from './sprite-source.js';

/** One frame of a page's own picture, ready to be painted at any size. */
export interface Cutout {
  /** Its width over its height. */
  readonly ratio: number;
  /** Paints it from (0, 0). */
  paint(context: Context, w: number, h: number): void;
}

export type Bitmap = HTMLImageElement | ImageBitmap;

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
/** The size that browsers assume for an SVG that states none. */
const UNSTATED_SIDE = 150;
const EMOJI_SIZE = 128;

function blank(width: number, height: number): Context {
  return new OffscreenCanvas(Math.ceil(width) || 1, Math.ceil(height) || 1).getContext('2d')!;
}

/** Gives a canvas with the whole picture on it, for showing at a height in the screen's pixels. */
type Sheet = (height: number) => OffscreenCanvas;

function cut(sheetFor: Sheet, ratio: number, { strip = 1, trim = 0 }: SpriteSource = {}): Cutout[] {
  const edge = trim / 100;
  const kept = 1 - 2 * edge;
  return [...Array(strip).keys()].map((frame) => ({
    ratio: ratio / strip,
    paint(context, w, h) {
      const { a, b } = context.getTransform();
      const sheet = sheetFor((h * Math.hypot(a, b)) / kept);
      const { height } = sheet;
      const width = sheet.width / strip;
      const left = (frame + edge) * width;
      context.imageSmoothingQuality = 'high';
      context.drawImage(sheet, left, edge * height, kept * width, kept * height, 0, 0, w, h);
    },
  }));
}

const whole = (sheet: OffscreenCanvas): Cutout[] => cut(() => sheet, sheet.width / sheet.height);

export function sizeOf(image: Bitmap): [width: number, height: number] {
  const { naturalWidth = image.width, naturalHeight = image.height } = image as HTMLImageElement;
  return [naturalWidth || UNSTATED_SIDE, naturalHeight || UNSTATED_SIDE];
}

function copyOf(image: Bitmap, leastHeight: number): OffscreenCanvas {
  const [width, height] = sizeOf(image);
  const wanted = leastHeight / height;
  const isCrisp = height <= CRISP_HEIGHT;
  const scale = Math.min(isCrisp ? Math.ceil(wanted) : wanted, MAX_SIDE / Math.max(width, height));
  const context = blank(width * scale, height * scale);
  // Enlarged with hard edges first, pixel art stays even at any later size or angle.
  context.imageSmoothingEnabled = !isCrisp || scale < 1;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context.canvas;
}

/** The frames that stand side by side in an image that we loaded, in as much detail as is shown. */
export function cutImage(image: Bitmap, source: SpriteSource): Cutout[] {
  const [width, height] = sizeOf(image);
  let sheet: OffscreenCanvas | undefined;
  let servesUpTo = 0;
  const sheetFor: Sheet = (shown) => {
    if (sheet && shown <= servesUpTo) return sheet;
    servesUpTo = shown * GROWTH;
    return (sheet = copyOf(image, shown * OVERSAMPLING));
  };
  return cut(sheetFor, width / height, source);
}

/** The page may change or close an image of its own, so that one is copied at once, in full detail. */
export const cutCopy = (image: Bitmap, isLayer: boolean): Cutout[] =>
  whole(copyOf(image, isLayer ? LAYER_HEIGHT : FIGURE_HEIGHT));

/** An emoji in the system's font, cut to its outline's box. */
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
  return whole(context.canvas);
}
