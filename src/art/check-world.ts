import { FIGURE_NAMES } from './common-catalogue.js';
import { readSprite } from './sprite-source.js';
import type { World, WorldShape } from './world.js';

/** docs/worlds.md states these. Shapes and paths are totals for the whole world. */
const LIMITS = { layers: 64, shapes: 10_000, pathLength: 500_000, sounds: 64, tones: 64 };
const MAX_COLOR_LENGTH = 200;
/** A background may hold a picture. */
const MAX_BACKGROUND_LENGTH = 2_000_000;
const PATH_DATA = /^\s*(m[\d\s,.+eachlmqstvz-]*)?$/i;

/** Throws if it cannot use the value. `field` is where that is in the world. */
type Check = (value: unknown, field: string) => void;

function fail(field: string, expected: string): never {
  throw new TypeError(`${field} must be ${expected}.`);
}

const maybe =
  (check: Check): Check =>
  (value, field) => {
    if (value !== undefined) check(value, field);
  };

const within =
  (least: number, most: number): Check =>
  (value, field) => {
    const isWithin = typeof value === 'number' && value >= least && value <= most;
    if (!isWithin) fail(field, `a number from ${least} to ${most}`);
  };

const textUpTo =
  (most: number): Check =>
  (value, field) => {
    if (typeof value !== 'string') fail(field, 'text');
    if (value.length > most) fail(field, `at most ${most} characters long`);
  };

const listOf =
  (check: Check, most: number, least = 0): Check =>
  (value, field) => {
    if (!Array.isArray(value)) fail(field, 'a list');
    if (value.length > most) fail(field, `a list of at most ${most}`);
    if (value.length < least) fail(field, `a list of at least ${least}`);
    for (const index of value.keys()) check(value[index], `${field}[${index}]`);
  };

function asObject(value: unknown, field: string): Record<string, unknown> {
  if (!value || typeof value !== 'object') fail(field, 'an object');
  return value as Record<string, unknown>;
}

const fields =
  (checks: Record<string, Check>): Check =>
  (value, field) => {
    const object = asObject(value, field);
    for (const [key, check] of Object.entries(checks)) check(object[key], `${field}.${key}`);
  };

/** An object whose every key is one of `names`. */
const named =
  (names: readonly string[], check: Check): Check =>
  (value, field) => {
    for (const [key, each] of Object.entries(asObject(value, field))) {
      if (!names.includes(key))
        fail(`${field}.${key.slice(0, 40)}`, `named one of ${names.join(', ')}`);
      maybe(check)(each, `${field}.${key}`);
    }
  };

const NUMBER = maybe(within(-9999, 9999));
const COLOR = textUpTo(MAX_COLOR_LENGTH);
const BACKGROUND = textUpTo(MAX_BACKGROUND_LENGTH);
const TONES = listOf(fields({ hz: within(1, 20000), seconds: within(0, 10) }), LIMITS.tones);

const SOUNDS: Check = (value, field) => {
  const names = Object.keys(asObject(value, field));
  if (names.length > LIMITS.sounds) fail(field, `at most ${LIMITS.sounds} sounds`);
  named(names, TONES)(value, field);
};

const PATH: Check = (value, field) => {
  textUpTo(LIMITS.pathLength)(value, field);
  if (!PATH_DATA.test(value as string)) fail(field, 'SVG path data, such as M0 0h9v9z');
};

const SHAPE = fields({
  path: PATH,
  color: maybe(COLOR),
  stroke: NUMBER,
  at: maybe(listOf(listOf(NUMBER, 3, 2), LIMITS.shapes)),
});

function checkSpriteText(text: string, field: string): void {
  // A server that renders the page has no way to judge a colour.
  const source = typeof CSS === 'undefined' ? readSprite(text, () => true) : readSprite(text);
  if (!source.ok) fail(field, `a sprite with ${source.reason}`);
  if (source.value.addresses) fail(field, 'rows, emoji or shapes, because a world loads no files');
}

/** Checks the lists of shapes of one world, and keeps count across them. */
function createShapesCheck(): Check {
  let shapes = 0;
  let pathLength = 0;
  const countedShape: Check = (value, field) => {
    SHAPE(value, field);
    const { path, at } = value as WorldShape;
    shapes += at?.length || 1;
    pathLength += path.length;
    if (shapes > LIMITS.shapes) fail(field, `within the world's ${LIMITS.shapes} shapes`);
    if (pathLength > LIMITS.pathLength) {
      fail(field, `within the world's ${LIMITS.pathLength} characters of paths`);
    }
  };
  return listOf(countedShape, LIMITS.shapes);
}

function checkFields(world: unknown): void {
  const shapes = createShapesCheck();
  const layer = fields({
    // A larger picture would pass a canvas's limits on a large screen.
    width: within(3, 1440),
    height: within(1, 480),
    shapes,
    every: maybe(within(3, 9999)),
    haze: maybe(COLOR),
    parallax: NUMBER,
    drift: NUMBER,
    fall: NUMBER,
    left: NUMBER,
    lift: NUMBER,
    hang: NUMBER,
    when: maybe((value, field) => {
      if (value !== 'day' && value !== 'night') fail(field, 'day or night');
    }),
  });
  const figure: Check = (value, field) => {
    if (typeof value === 'string') checkSpriteText(value, field);
    else shapes(value, field);
  };
  fields({
    sky: fields({ day: BACKGROUND, night: BACKGROUND }),
    nightTint: maybe(COLOR),
    layers: listOf(layer, LIMITS.layers),
    ground: layer,
    soil: BACKGROUND,
    colors: maybe(named(['accent', 'prize', 'hazard', 'fg'], COLOR)),
    materials: maybe(named(['solid', 'liquid'], listOf(COLOR, 3, 3))),
    figures: maybe(named(['pixel', 'classic'], named(FIGURE_NAMES, figure))),
    tones: maybe(SOUNDS),
  })(world, 'world');
}

/** Refuses, while the caller can still be told, what could not be drawn later. Returns a copy. */
export function checkWorld(world: World): World {
  // Before the copy, which would take long for a world that is far too large.
  checkFields(world);
  const copy = JSON.parse(JSON.stringify(world)) as World;
  // A copy lacks what was inherited.
  checkFields(copy);
  return copy;
}
