// Turns a picture file into a small `data:` address. Nothing leaves the browser.

import type { SpriteName } from 'runner-game';
import { Refusal } from '../refusal.js';
import { boxOfContent, withoutBackground } from './pixels.js';

const MAX_MEGABYTES = 50;
const MAX_MEGAPIXELS = 120;
/** The longest side while edges and background are looked for. */
const WORKING_PX = 1440;
/** A picture that is no taller is taken for pixel art. */
const CRISP_HEIGHT = 64;
const QUALITY = 0.85;

type Size = [width: number, height: number];
const FIGURE_PX: Size = [384, 128];
const SCENERY_PX: Partial<Record<SpriteName, Size>> = { skyline: [1440, 240], ground: [1440, 72] };

export interface Imported {
  address: string;
  /** The same without its background, if that is plain. */
  cleared?: string;
}

function contextOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  return context;
}

async function pixelsOf(file: Blob): Promise<ImageData> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Refusal(`It is over ${MAX_MEGABYTES} MB.`);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () =>
        reject(new Refusal('It is damaged, or is not a PNG, JPEG, WebP, GIF or SVG picture.'));
    });
    // An SVG may have no size of its own.
    const [width, height] = [image.width || WORKING_PX, image.height || WORKING_PX];
    if (width * height > MAX_MEGAPIXELS * 1e6) {
      throw new Refusal(`It has over ${MAX_MEGAPIXELS} million pixels.`);
    }
    const fit = WORKING_PX / Math.max(width, height);
    const scale = file.type === 'image/svg+xml' ? fit : Math.min(1, fit);
    const context = contextOf(width * scale, height * scale);
    const { canvas } = context;
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return context.getImageData(0, 0, canvas.width, canvas.height);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Trims, scales down and encodes. */
function addressOf(pixels: ImageData, sprite: SpriteName): string {
  const box = boxOfContent(pixels);
  if (!box) throw new Refusal('It is wholly transparent.');
  // Scenery repeats sideways, so its side margins are part of the pattern.
  if (SCENERY_PX[sprite]) [box[0], box[2]] = [0, pixels.width];
  const [, , width, height] = box;
  const [maxWidth, maxHeight] = SCENERY_PX[sprite] ?? FIGURE_PX;
  const scale = Math.min(1, maxWidth / width, maxHeight / height);

  const whole = contextOf(pixels.width, pixels.height);
  whole.putImageData(pixels, 0, 0);
  const small = contextOf(width * scale, height * scale);
  const { canvas } = small;
  small.drawImage(whole.canvas, ...box, 0, 0, canvas.width, canvas.height);

  const exact = canvas.toDataURL('image/png');
  // Compression would blur pixel art. A browser that cannot write WebP gives a PNG again.
  const compressed = height > CRISP_HEIGHT ? canvas.toDataURL('image/webp', QUALITY) : exact;
  return compressed.length < exact.length ? compressed : exact;
}

export async function importPicture(file: Blob, sprite: SpriteName): Promise<Imported> {
  const pixels = await pixelsOf(file);
  const cleared = withoutBackground(pixels);
  return { address: addressOf(pixels, sprite), cleared: cleared && addressOf(cleared, sprite) };
}
