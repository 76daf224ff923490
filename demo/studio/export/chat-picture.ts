// The picture that a chat shows for a link: the game's start, with its name in large letters.

import type { RunnerGame } from 'runner-game';
import { gameName } from '../languages.js';
import { apply } from '../setup/apply.js';
import { localValues } from '../setup/remote.js';
import { withoutBlanks, type Values } from '../setup/values.js';
import { drawTitleCard } from './title-card.js';

export const PICTURE = { name: 'preview.jpg', width: 1200, height: 630 };
/** WhatsApp leaves out a larger picture. */
const MAX_BYTES = 300_000;
const QUALITIES = [0.9, 0.75, 0.5, 0.2];

const BARE: Values = {
  hide: 'toolbar help best score map',
  'storage-key': 'none',
  autofocus: '',
  ghost: '',
  'show-fps': '',
  'start-text': '',
  'start-link': '',
};

async function loadImage(address: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  return image;
}

/** A canvas cannot paint a CSS background, but it can draw an SVG that has one. */
function imageOf(background: string, width: number, height: number): Promise<HTMLImageElement> {
  const box = document.createElement('div');
  Object.assign(box.style, { background, height: `${height}px` });
  const markup = new XMLSerializer().serializeToString(box);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><foreignObject width="100%" height="100%">${markup}</foreignObject></svg>`;
  return loadImage(`data:image/svg+xml,${encodeURIComponent(svg)}`);
}

async function untilPainted(game: RunnerGame): Promise<void> {
  await game.whenPainted();
  // The game asks for its font as it first paints, and paints again with it.
  await document.fonts.ready;
  await game.whenPainted();
}

/** The sky and the soil are CSS backgrounds behind the game's canvas. */
async function drawField(context: CanvasRenderingContext2D, root: ShadowRoot): Promise<void> {
  const { width, height } = PICTURE;
  const field = root.querySelector('[part~=stage]')!;
  const canvas = field.querySelector('canvas')!;
  const layers = [
    getComputedStyle(root.querySelector('[part~=frame]')!),
    getComputedStyle(field, '::before'),
    getComputedStyle(field.querySelector('.sky')!, '::before'),
    getComputedStyle(field, '::after'),
  ];
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  for (const layer of layers) {
    const image = await imageOf(layer.background, width, parseFloat(layer.height));
    context.globalAlpha = +layer.opacity;
    context.drawImage(image, 0, parseFloat(layer.top) || 0);
  }
  context.globalAlpha = 1;
  context.imageSmoothingEnabled = canvas.style.imageRendering !== 'pixelated';
  context.drawImage(canvas, 0, 0, width, canvas.offsetHeight);
  context.imageSmoothingEnabled = true;
}

async function encode(canvas: HTMLCanvasElement): Promise<Uint8Array> {
  for (const quality of QUALITIES) {
    const blob = await new Promise<Blob | null>((done) =>
      canvas.toBlob(done, 'image/jpeg', quality),
    );
    if (blob && blob.size < MAX_BYTES) return new Uint8Array(await blob.arrayBuffer());
  }
  throw new Error('The picture cannot be made small enough.');
}

/** Leaves out pictures from other sites, since a canvas that has drawn one cannot be read. */
export async function chatPicture(given: Values): Promise<Uint8Array> {
  const { width, height } = PICTURE;
  const values = withoutBlanks({ ...localValues(given), ...BARE });
  const game = document.createElement('runner-game');
  apply(game, values);
  game.style.height = `${height}px`;
  // The game paints only within the viewport. The shadow root keeps the studio's styles from it.
  const holder = Object.assign(document.createElement('div'), { inert: true });
  holder.style.cssText = `position: fixed; top: 0; left: 0; width: ${width}px; opacity: 0; color: #141830`;
  holder.attachShadow({ mode: 'closed' }).append(game);
  // Without this, a phone would widen its page to fit the game.
  const clip = document.createElement('div');
  clip.style.cssText = 'position: fixed; inset: 0; contain: strict; pointer-events: none';
  clip.append(holder);
  document.body.append(clip);
  try {
    await untilPainted(game);
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d')!;
    await drawField(context, game.shadowRoot!);
    drawTitleCard(context, gameName(values), game.shadowRoot!.querySelector('[part~=card]')!);
    return await encode(canvas);
  } finally {
    clip.remove();
  }
}
