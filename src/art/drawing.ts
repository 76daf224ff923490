// The format of every built-in picture, and how it becomes art.

import { paintRows, readFrames, type Colors } from '../engine/pictures.js';
import type { Art } from './art.js';
import type { FigureName } from './catalogue.js';
import { MARK, type Look, type Paint } from './look.js';
import { framesOf, paintShapes } from './shapes.js';
import type { WorldShape } from './world.js';

/** One picture, or one part of one, in both looks. inks.ts lists the marks that stand for colours. */
export interface Drawing {
  /** Frames of rows, side by side. `#` is the figure's own colour and `k` its detail. */
  readonly pixel: string;
  /** Shapes as a world has them, or painted frames where the motion is computed. */
  readonly classic: readonly WorldShape[] | { readonly frames: Paint[] };
  /** Where the rows begin, in marks. */
  readonly at?: readonly [x: number, y: number];
  /** How far it reaches out of its box. Every pixel of that room is copied in each frame. */
  readonly margin?: number;
  /** It is left out with reduced motion. */
  readonly flashes?: boolean;
}

/** Drawings laid over each other from back to front, and the way that their frames play. */
export interface Animation {
  readonly parts: readonly Drawing[];
  readonly motion: 'looping' | 'hurried' | 'idling' | 'trembling' | 'still';
}

/** By a figure's name, or by `name pose`. */
export type Animations = Partial<Record<FigureName | `${FigureName} ${string}`, Animation>>;

export const looping = (...parts: Drawing[]): Animation => ({ parts, motion: 'looping' });
/** Loops twice as fast. */
export const hurried = (...parts: Drawing[]): Animation => ({ parts, motion: 'hurried' });
/** Loops, but holds still with reduced motion. */
export const idling = (...parts: Drawing[]): Animation => ({ parts, motion: 'idling' });
/** Shakes its first frame from side to side, but holds still with reduced motion. */
export const trembling = (...parts: Drawing[]): Animation => ({ parts, motion: 'trembling' });
export const still = (...parts: Drawing[]): Animation => ({ parts, motion: 'still' });

/** Enough for an outline round something that stands a mark or two out of its box. */
const MARGIN = 8;
/** Enough for antennae and glows. */
export const TIGHT_MARGIN = 6;

/** What drawings are painted with. */
export interface Brush {
  readonly look: Look;
  readonly inks: Colors;
  /** The visitor asks for reduced motion. */
  readonly calm: boolean;
}

function pixelFrames({ pixel, at: [x, y] = [0, 0] }: Drawing, inks: Colors): Paint[] {
  return readFrames(pixel).map((rows) => (context, _w, _h, detail) => {
    const colors = { ...inks, '#': context.fillStyle as string, k: detail };
    context.translate(x * MARK, y * MARK);
    paintRows(context, rows, colors, rows[0]!.length * MARK, rows.length * MARK);
  });
}

function classicFrames({ classic }: Drawing, inks: Colors): Paint[] {
  if ('frames' in classic) return classic.frames;
  const shapes = classic.map((shape) => ({ ...shape, color: inks[shape.color!] ?? shape.color }));
  return framesOf(shapes).map(paintShapes);
}

/** Lays the parts' frames over each other. A part with fewer frames repeats them. */
function overlay(parts: Paint[][]): Paint[] {
  const longest = parts.reduce((most, part) => (part.length > most.length ? part : most));
  return longest.map((_, frame) => (context, ...rest) => {
    for (const paints of parts) {
      context.save();
      paints[frame % paints.length]!(context, ...rest);
      context.restore();
    }
  });
}

function play(frames: Paint[], motion: Animation['motion'], calm: boolean): Paint[] {
  const first = frames[0]!;
  if (motion === 'looping') return frames;
  if (motion === 'hurried') return [...frames, ...frames];
  if (motion === 'still' || calm) return [first];
  if (motion === 'idling') return frames;
  const shifted: Paint = (context, ...rest) => {
    context.translate(MARK, 0);
    first(context, ...rest);
  };
  return [first, shifted, first, shifted];
}

export function artOfAnimation({ parts, motion }: Animation, { look, inks, calm }: Brush): Art {
  const shown = parts.filter(({ flashes }) => !(calm && flashes));
  const framesInLook = look.pixelated ? pixelFrames : classicFrames;
  return {
    paints: play(overlay(shown.map((part) => framesInLook(part, inks))), motion, calm),
    margin: Math.max(...shown.map(({ margin = MARGIN }) => margin)),
  };
}
