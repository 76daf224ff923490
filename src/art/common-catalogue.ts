// What a figure is, and the figures of every mode. Of the others, the game's own script knows only the names.

import { OBSTACLES, PACKET } from '../rules/endless/tuning.js';
import { DUCK_HEIGHT, RUNNER_SIZE } from '../rules/field.js';
import type { Palette } from './palette.js';

/** What a figure is to the player. A soft one can be stomped, and a sharp one always hurts. */
export type Role = 'hero' | 'soft' | 'sharp' | 'prize' | 'prop' | 'scenery';

/** In logical pixels. A width of 0 is as long as the course makes it, and is drawn in tiles. */
interface Size {
  readonly w: number;
  readonly h: number;
}

export interface Options {
  /** The figure whose art it can borrow. */
  readonly standIn?: 'runner' | 'bug' | 'flyer';
  /** Its colour, where that is not its role's. */
  readonly tone?: keyof Palette;
}

export interface Figure extends Size, Options {
  readonly role: Role;
  /** For the reference and for editors. */
  readonly meaning: string;
}

/* @__NO_SIDE_EFFECTS__ */
export function figure(role: Role, { w, h }: Size, meaning: string, options?: Options): Figure {
  return { w, h, role, meaning, ...options };
}

const UPRIGHT = { w: RUNNER_SIZE, h: RUNNER_SIZE };
const LOW = { w: RUNNER_SIZE, h: DUCK_HEIGHT };
const LIKE_RUNNER: Options = { standIn: 'runner' };
export const LIKE_BUG: Options = { standIn: 'bug' };

export const COMMON_FIGURES = {
  runner: figure(
    'hero',
    UPRIGHT,
    'The running hero. Also its other poses, unless they have their own.',
  ),
  jump: figure('hero', UPRIGHT, 'The hero in the air. The frames span one jump.', LIKE_RUNNER),
  duck: figure('hero', LOW, 'The ducking hero.', LIKE_RUNNER),
  crash: figure('hero', UPRIGHT, 'The hero after a crash.', LIKE_RUNNER),
  face: figure('hero', UPRIGHT, 'A photo, cut round, as the head of the hero.'),
  bug: figure(
    'soft',
    OBSTACLES.bug,
    'The small bug. Every other creature is made from it, unless it has its own.',
  ),
  'two-bugs': figure('soft', OBSTACLES['two-bugs'], 'The pair of bugs.', LIKE_BUG),
  'tall-bug': figure('soft', OBSTACLES['tall-bug'], 'The tall bug.', LIKE_BUG),
  flyer: figure('soft', OBSTACLES.flyer, 'The flyer.', LIKE_BUG),
  packet: figure('prize', PACKET, 'A packet.'),
  cloud: figure('scenery', { w: 54, h: 18 }, 'A cloud.'),
  moon: figure('scenery', { w: 24, h: 24 }, 'The moon.'),
  skyline: figure('scenery', { w: 720, h: 72 }, 'The far layer, repeated sideways.'),
  ground: figure('scenery', { w: 720, h: 15 }, 'The ground, repeated sideways.'),
};

const STAGED_NAMES = [
  'hopper',
  'swooper',
  'spiky',
  'charger',
  'icicle',
  'snowball',
  'boss',
  'queen',
  'thorns',
  'roof',
  'beam',
  'pit',
  'platform',
  'crumble',
  'spring',
  'ring',
  'shield',
  'magnet',
  'jet',
  'heart',
  'gate',
  'finish',
  'letter',
  'crowd',
] as const;
export type StagedName = (typeof STAGED_NAMES)[number];

/** A page can replace each figure by its attribute `sprite-NAME`. A thing has the name of its kind. */
export type FigureName = keyof typeof COMMON_FIGURES | StagedName;
export const FIGURE_NAMES = /* @__PURE__ */ [
  /* @__PURE__ */ Object.keys(COMMON_FIGURES),
  STAGED_NAMES,
].flat() as FigureName[];

export type Catalogue = Partial<Record<FigureName, Figure>>;

export const isScenery = (name: FigureName): boolean =>
  (COMMON_FIGURES as Catalogue)[name]?.role === 'scenery';

const TONES: Record<Role, keyof Palette> = {
  hero: 'accent',
  soft: 'hazard',
  sharp: 'hazard',
  prize: 'prize',
  prop: 'accent',
  scenery: 'fg',
};

/** The colour of the palette that a figure is drawn in. */
export const toneOfFigure = ({ role, tone }: Figure): keyof Palette => tone ?? TONES[role];
