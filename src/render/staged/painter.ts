import { paintRows, readFrames } from '../../engine/pictures.js';
import { MARK, type Context, type Paint, type Shape } from '../../art/look.js';
import type { Appearance } from '../scene.js';
import { framesOf, paintShapes } from '../../art/shapes.js';
import type { Picture } from '../blitter.js';
import type { Drawing } from '../../art/drawing.js';
import type { Material } from '../../art/world.js';

/** Enough for an outline round something that stands a mark or two out of its box. */
const MARGIN = 8;
/** For wings, which must not be taken for spikes. */
const GAUZE = '#94a4e8';

/** A colour of the palette at some opacity, in whatever form the page gave it. */
const faint = (color: string, percent: number): string =>
  `color-mix(in srgb, ${color} ${percent}%, transparent)`;

/** Turns drawings into pictures, in one look and one set of colours. */
export class Painter {
  /** What platforms, roofs and springs are made of. */
  readonly solid: Material;

  readonly #pixelated: boolean;
  readonly #colors: Record<string, string>;

  constructor({ look, palette, quiet }: Appearance, solid: Material) {
    const { fg: f, accent: a, prize: p, hazard: h } = palette;
    this.solid = quiet ? [f, faint(f, 22), faint(f, 42)] : solid;
    this.#pixelated = look.pixelated;
    this.#colors = { f, a, p, h, w: '#fff', d: '#141830', g: quiet ? faint(f, 45) : GAUZE };
  }

  /** The frames of some drawings, laid over each other from back to front. */
  frames(shape: Shape, drawings: readonly Drawing[], [top, body, shade] = this.solid): Picture[] {
    const colors = { ...this.#colors, 1: top, 2: body, 3: shade };
    const parts = drawings.map((drawing) => this.#paints(drawing, colors));
    const longest = parts.reduce((most, part) => (part.length > most.length ? part : most));
    return longest.map((_, frame) => ({
      shape,
      margin: Math.max(...drawings.map(({ margin = MARGIN }) => margin)),
      paint(context, ...rest) {
        for (const paints of parts) {
          context.save();
          paints[frame % paints.length]!(context, ...rest);
          context.restore();
        }
      },
    }));
  }

  #paints(drawing: Drawing, colors: Record<string, string | undefined>): Paint[] {
    const { pixel, classic, at: [x, y] = [0, 0] } = drawing;
    if (!this.#pixelated) {
      const colored = classic.map((each) => ({
        ...each,
        color: colors[each.color!] ?? each.color,
      }));
      return framesOf(colored).map(paintShapes);
    }
    return readFrames(pixel).map((rows) => (context, _w, _h, detail) => {
      const marks = { ...colors, '#': context.fillStyle as string, k: detail };
      context.translate(x * MARK, y * MARK);
      paintRows(context, rows, marks, rows[0]!.length * MARK, rows.length * MARK);
    });
  }
}

/** The same picture, moved, turned or stretched before it is painted. */
export const altered = (
  picture: Picture,
  alter: (context: Context, w: number, h: number) => void,
): Picture => ({
  ...picture,
  paint(context, w, h, detail) {
    alter(context, w, h);
    picture.paint(context, w, h, detail);
  },
});

export const scaled = (picture: Picture, x: number, y = x): Picture => {
  const [w, h, tone] = picture.shape;
  return {
    ...picture,
    shape: [w * x, h * y, tone],
    paint(context, _w, _h, detail) {
      context.scale(x, y);
      picture.paint(context, w, h, detail);
    },
  };
};

export const upsideDown = (picture: Picture): Picture =>
  altered(picture, (context, _w, h) => context.transform(1, 0, 0, -1, 0, h));

/** Makes each value once. A picture is painted again unless it is the same object. */
export function cached<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key)!;
}
