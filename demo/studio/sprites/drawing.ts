// A sprite as the editor sees it, and as text again.

import type { SpriteName } from 'runner-game';
import type { Rows } from 'runner-game/engine';
import { ATTRIBUTES, readSprite, writeOptions, type SpriteSource } from 'runner-game/settings';
import { builtIn, doubled, spriteText, type Drawing } from '../art.js';
import type { Values } from '../setup/values.js';
import { MARKS, type Point } from './pixel-grid.js';

export const SPRITES = ATTRIBUTES.filter(({ property }) => property === 'sprites').map(
  ({ entry }) => entry as SpriteName,
);

/** A pose is named after the hero, which the table calls the runner. */
const HERO_LABELS: Partial<Record<SpriteName, string>> = {
  runner: 'Hero',
  jump: 'Hero, jumping',
  duck: 'Hero, ducking',
  crash: 'Hero, crashed',
};

export const labelOf = (attribute: string): string => {
  const row = ATTRIBUTES.find(({ name }) => name === attribute);
  return HERO_LABELS[row?.entry as SpriteName] ?? row?.label ?? attribute;
};

const OWN_MARKS = [...'abcdefghijlmnopqrstuvwxyz0123456789'];
export const MAX_COLORS = OWN_MARKS.length;
const DUCK_SHARE = 8 / 13;

const firstFrame = (frames: Rows[]): Rows[] => frames.slice(0, 1);

function squashed(rows: Rows): Rows {
  const length = Math.max(1, Math.round(rows.length * DUCK_SHARE));
  return Array.from({ length }, (_, y) => rows[Math.floor(((y + 0.5) * rows.length) / length)]!);
}

/** What the game makes a missing sprite from, and how. */
const BORROWS: Partial<Record<SpriteName, [from: SpriteName, (frames: Rows[]) => Rows[]]>> = {
  jump: ['runner', firstFrame],
  crash: ['runner', firstFrame],
  duck: ['runner', (frames) => frames.map(squashed)],
  'two-bugs': ['bug', (frames) => frames.map(doubled)],
};

const flipped = (frames: Rows[]): Rows[] =>
  frames.map((rows) => rows.map((row) => [...row].reverse().join('')));

/** What the game shows for a sprite: its own, the one that it borrows, or the built-in one. */
export function sourceOf(name: SpriteName, values: Values): SpriteSource {
  const text = values[`sprite-${name}`];
  const own = text && readSprite(`${text}`).value;
  if (own) {
    return own.rows && own.mirror ? { rows: flipped(own.rows), colors: own.colors } : own;
  }
  const [from, adapt] = BORROWS[name] ?? [];
  if (!from || !values[`sprite-${from}`]) return builtIn(name);
  const source = sourceOf(from, values);
  return { ...source, rows: source.rows && adapt!(source.rows) };
}

export function textOf({ rows, colors = {}, emoji, addresses, ...options }: SpriteSource): string {
  if (rows) {
    const marks = spriteText(rows);
    const used = Object.entries(colors).filter(([mark]) => marks.includes(mark));
    return used.map(([mark, color]) => `${mark}=${color}; `).join('') + marks;
  }
  const wrap = (address: string): string => (/^data:/.test(address) ? address : `url(${address})`);
  const picture = (emoji ?? addresses?.map(wrap))?.join(', ') ?? 'none';
  return `${picture} ${writeOptions(options)}`.trim();
}

export const mirrored = (source: SpriteSource): SpriteSource =>
  source.rows ? { ...source, rows: flipped(source.rows) } : { ...source, mirror: !source.mirror };

/** The drawing with one more mark, or nothing if it has no room for another colour. */
export function painted(
  { rows: frames, colors }: Drawing,
  frame: number,
  [x, y]: Point,
  brush: string,
): Drawing | undefined {
  const isStandard = Object.hasOwn(MARKS, brush);
  const mark = isStandard
    ? brush
    : (OWN_MARKS.find((each) => colors[each] === brush) ?? OWN_MARKS.find((each) => !colors[each]));
  if (!mark) return;
  const rows = frames[frame]!;
  return {
    rows: frames.with(frame, rows.with(y, [...rows[y]!].with(x, mark).join(''))),
    colors: isStandard ? colors : { ...colors, [mark]: brush },
  };
}
