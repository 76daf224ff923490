import { GROUND_Y } from '../../rules/field.js';
import type { Item } from '../../rules/staged/item.js';
import { KINDS, type Kind } from '../../rules/staged/kinds.js';
import { TILE } from '../../rules/staged/tuning.js';
import { frameAt } from '../figures.js';
import { MARK } from '../../art/look.js';
import type { Palette } from '../../art/palette.js';
import type { Appearance } from '../scene.js';
import { CYCLE_TICKS, opacityOf, xOf, yOf } from '../frame.js';
import type { Picture } from '../blitter.js';
import * as tiles from '../../art/staged/tiles.js';
import type { Drawing } from '../../art/drawing.js';
import { altered, cached, type Painter } from './painter.js';
import type { Material } from '../../art/world.js';
import type { StagedFrame } from './frame.js';

const PIT_SHADE = '#0a0818';
/** How far down the spikes of a plain pit begin. */
const PLAIN_PIT_FLOOR = 12;

/** A tile repeated to a length, as one picture, with `end` at each end. */
const row = (tile: Picture, length: number, end?: Picture): Picture => ({
  ...tile,
  shape: [length, tile.shape[1], tile.shape[2]],
  paint(context, _w, h, detail) {
    const paintAt = ({ paint }: Picture, x: number): void => {
      context.save();
      context.translate(x, 0);
      paint(context, TILE, h, detail);
      context.restore();
    };
    for (let x = 0; x < length; x += TILE) paintAt(tile, x);
    if (end) for (const x of [0, length - MARK]) paintAt(end, x);
  },
});

/** Draws the things that are as long as the course makes them. */
export class Terrain {
  readonly #rows: Partial<Record<Kind, (length: number) => Picture[]>>;
  readonly #quiet: boolean;
  readonly #cable: string;

  constructor(painter: Painter, { palette, quiet, calm }: Appearance, liquid: Material) {
    const { solid } = painter;
    const tile = (kind: Kind, tone: keyof Palette, drawing: Drawing, material = solid): Picture[] =>
      painter.frames([TILE, KINDS[kind].h, tone], [drawing], material).slice(0, calm ? 1 : 2);
    const rows = (frames: Picture[], end?: Picture): ((length: number) => Picture[]) =>
      cached((length) => frames.map((frame) => row(frame, length, end)));

    const wall: Picture = {
      shape: [MARK, KINDS.pit.h, 'fg'],
      paint(context, _w, h) {
        context.fillStyle = solid[quiet ? 2 : 1];
        context.fillRect(0, 0, MARK, h);
      },
    };
    const floor = quiet
      ? tile('pit', 'fg', tiles.THORNS).map((spikes) =>
          altered(spikes, (context) => {
            context.translate(0, PLAIN_PIT_FLOOR);
            context.fillStyle = palette.hazard;
          }),
        )
      : tile('pit', 'fg', tiles.POOL, liquid).map((pool): Picture => ({
          ...pool,
          paint: (context, w, h) => pool.paint(context, w, h, PIT_SHADE),
        }));
    this.#quiet = quiet;
    this.#cable = solid[2];
    this.#rows = {
      platform: rows(tile('platform', 'fg', tiles.PLATFORM)),
      crumble: rows(tile('crumble', 'fg', tiles.CRUMBLE)),
      thorns: rows(tile('thorns', 'hazard', tiles.THORNS)),
      roof: rows(tile('roof', 'hazard', tiles.ROOF)),
      beam: rows(tile('beam', 'hazard', tiles.BEAM), tile('beam', 'fg', tiles.COIL)[0]),
      pit: rows(
        floor.map((each) => ({ ...each, bare: true, margin: 0 })),
        wall,
      ),
    };
  }

  draw(frame: StagedFrame): void {
    for (const prop of frame.now.props) this.#drawOne(frame, prop);
    for (const obstacle of frame.now.obstacles) this.#drawOne(frame, obstacle);
  }

  #drawOne(frame: StagedFrame, item: Item): void {
    const { field, time, calm } = frame;
    const { kind, pose, w, h } = item;
    const rows = this.#rows[kind];
    const opacity = rows ? opacityOf(frame, item) : 0;
    if (!rows || !opacity) return;
    const x = xOf(frame, item);
    const y = yOf(frame, item) + (pose === 'shake' && !calm ? (time & 2) - 1 : 0);
    if (kind === 'pit' && this.#quiet)
      field.sketch((context) => context.clearRect(x, GROUND_Y - 0.5, w, h));
    if (kind === 'roof' || kind === 'beam') this.#hang(frame, x, y, w, opacity);
    const isLoose = pose === 'shake' || pose === 'fall';
    field.put(frameAt(rows(w), time / CYCLE_TICKS), x, y, isLoose ? opacity * 0.8 : opacity);
  }

  /** Draws two cables up to the top of the sky, however high that is. */
  #hang({ field }: StagedFrame, x: number, y: number, w: number, opacity: number): void {
    field.sketch((context) => {
      const { d: scale, f: origin } = context.getTransform();
      const top = -origin / scale;
      context.fillStyle = this.#cable;
      context.globalAlpha = opacity;
      for (const left of y > top ? [x, x + w - MARK] : [])
        context.fillRect(left, top, MARK, y - top);
    });
  }
}
