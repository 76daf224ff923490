import { html, svg, type TemplateResult } from 'lit';
import type { SpriteName } from 'runner-game';
import { readFrames, traceRows, type Colors, type Rows } from 'runner-game/engine';
import * as pixels from './sheets.js';
import { MAX_SIDE } from '../../src/art/sprite.js';

/** The sprites that have a box to draw in. */
export type FigureName = Exclude<SpriteName, 'skyline' | 'ground'>;

export const spriteText = (frames: Rows[]): string =>
  frames.map((rows) => rows.join('/')).join(',');

/** Two side by side, if a sprite has room for them. */
export const doubled = (rows: Rows): Rows =>
  rows[0]!.length * 2 < MAX_SIDE ? rows.map((row) => `${row}.${row}`) : rows;

const bug = readFrames(pixels.BUG);

/** The pixel look's own pictures: where a drawing starts from. */
export const BUILT_IN = {
  // One frame, so that a first stroke shows all the time and does not flicker.
  runner: readFrames(pixels.STANDING),
  jump: readFrames(pixels.JUMPING),
  duck: readFrames(pixels.DUCKING),
  crash: readFrames(pixels.CRASHED),
  bug,
  'two-bugs': bug.map(doubled),
  'tall-bug': readFrames(pixels.TALL_BUG),
  flyer: readFrames(pixels.FLYER),
  packet: readFrames(pixels.PACKET),
  cloud: readFrames(pixels.CLOUD),
  moon: readFrames(pixels.MOON),
} as Record<FigureName, Rows[]>;

/** One frame as a decoration in the text colour. */
export const picture = (rows: Rows, colors: Colors = {}): TemplateResult => html`
  <svg
    class="picture"
    viewBox="0 0 ${rows[0]!.length} ${rows.length}"
    style="--columns: ${rows[0]!.length}"
    aria-hidden="true"
  >
    <path d=${traceRows(rows, '#')} />
    <path class="dark" d=${traceRows(rows, 'k')} />
    ${Object.entries(colors).map(([mark, color]) => svg`<path fill=${color} d=${traceRows(rows, mark)} />`)}
  </svg>
`;
