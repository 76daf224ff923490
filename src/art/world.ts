import type { Tone } from '../engine/index.js';
import type { SpriteName } from './catalogue.js';
import type { LookName } from './look.js';

/** One filled or stroked outline. Lengths are logical pixels, of which the runner is 39 high. */
export interface WorldShape {
  /** SVG path data. */
  path: string;
  /** A CSS colour, or in a figure `detail` for eyes. Default: its own, which the page may set. */
  color?: string;
  /** Draws the path as a line this wide, instead of filling it. */
  stroke?: number;
  /** Draws it at each of these places, at each one's size. Default: once, at (0, 0). */
  at?: readonly (readonly [x: number, y: number, size?: number])[];
  /** Shows it in only one of two alternating frames. */
  frame?: 0 | 1;
}

/** A picture that repeats sideways. Where copies touch, shapes may cross from one to the next. */
export interface WorldLayer {
  width: number;
  height: number;
  /** From back to front. */
  shapes: readonly WorldShape[];
  /** Its share of the runner's speed: 0 is still, and 1 is the ground. Default 0. */
  parallax?: number;
  /** Its own speed to the left, in pixels a second. */
  drift?: number;
  /** Its own speed downward. From the ground it goes back to the top of the sky. */
  fall?: number;
  /** Where its left edge is as a run begins. Default 0. */
  left?: number;
  /** How far its foot is above the ground. Default 0. */
  lift?: number;
  /** Hangs it in the sky instead, with its top this share of the way down. */
  hang?: number;
  /** The distance from one copy to the next, for something small. Default: its width. */
  every?: number;
  /** Shows it only by day, or only by night and undimmed. */
  when?: 'day' | 'night';
  /** A CSS colour that it fades into toward its foot, as far things do. */
  haze?: string;
  /** The page's sprite of this name takes its place. */
  kind?: 'cloud' | 'moon';
}

/** CSS colours, from the lit top down. */
export type Material = readonly [top: string, body: string, shade: string];

/** A place to run through, as plain data. */
export interface World {
  /** CSS backgrounds. */
  sky: { day: string; night: string };
  /** The CSS colour of the night's light, by which the layers and the ground are multiplied. */
  nightTint?: string;
  /** From far to near. */
  layers: readonly WorldLayer[];
  /** From the ground line down, at most 32 high. `lift` lets grass reach above the line. */
  ground: WorldLayer;
  /** The CSS background below that. Text on it is light. */
  soil: string;
  /** Light colours for the runner, the packets and the bugs, which all get a dark edge. */
  colors?: { accent?: string; prize?: string; hazard?: string };
  /** In stages: what platforms and roofs are made of, and what lies in pits. */
  materials?: { solid?: Material; liquid?: Material };
  /** For each look, figures as sprite text or as shapes. */
  figures?: Partial<Record<LookName, Partial<Record<SpriteName, string | readonly WorldShape[]>>>>;
  /** Sounds in place of `jump`, `packet`, `milestone` or `crash`. */
  tones?: Readonly<Record<string, readonly Tone[]>>;
}

type Check = (value: never, path: string) => void;

const must =
  (expected: string, holds: (value: never) => unknown): Check =>
  (value, path) => {
    if (!holds(value)) throw new TypeError(`${path} must be ${expected}.`);
  };
const maybe =
  (check: Check): Check =>
  (value, path) =>
    value === undefined || check(value, path);
const within = (least: number, most: number): Check =>
  must(
    `a number from ${least} to ${most}`,
    (value) => typeof value === 'number' && value >= least && value <= most,
  );
const fields =
  (checks: Record<string, Check>): Check =>
  (value, path) => {
    must('an object', () => value && typeof value === 'object')(value, path);
    for (const key of Object.keys(checks)) checks[key]!(value[key], `${path}.${key}`);
  };
const listOf =
  (check: Check): Check =>
  (value: never[], path) => {
    must('a list', Array.isArray)(value as never, path);
    for (const index of value.keys()) check(value[index]!, `${path}[${index}]`);
  };
const eachOf =
  (check: Check): Check =>
  (value, path) =>
    fields(Object.fromEntries(Object.keys(value ?? {}).map((key) => [key, check])))(value, path);

const TEXT = must('text', (value) => typeof value === 'string');
const NUMBER = maybe(within(-9999, 9999));
const SHAPES = listOf(
  fields({ path: TEXT, color: maybe(TEXT), stroke: NUMBER, at: maybe(listOf(listOf(NUMBER))) }),
);
const LAYER = fields({
  // A larger picture would pass a canvas's limits on a large screen.
  width: within(3, 1440),
  height: within(1, 480),
  shapes: SHAPES,
  every: maybe(within(3, 9999)),
  haze: maybe(TEXT),
  ...Object.fromEntries(
    ['parallax', 'drift', 'fall', 'left', 'lift', 'hang'].map((key) => [key, NUMBER]),
  ),
});
const WORLD = fields({
  sky: fields({ day: TEXT, night: TEXT }),
  nightTint: maybe(TEXT),
  layers: listOf(LAYER),
  ground: LAYER,
  soil: TEXT,
  colors: maybe(eachOf(TEXT)),
  figures: maybe(eachOf(eachOf((value, path) => typeof value === 'string' || SHAPES(value, path)))),
  tones: maybe(eachOf(listOf(fields({ hz: within(1, 20000), seconds: within(0, 10) })))),
});

/** Refuses, while the caller can still be told, what could not be drawn later. */
export function checkWorld(world: World): World {
  // A copy, so that what was checked stays true.
  const copy = JSON.parse(JSON.stringify(world) ?? 'null') as never;
  WORLD(copy, 'world');
  return copy;
}
