import { OBSTACLES, PACKET } from '../rules/endless/tuning.js';
import { DUCK_HEIGHT, RUNNER_SIZE } from '../rules/field.js';
import type { Palette } from './palette.js';

/** What a figure is to the player. A soft one can be stomped, and a sharp one always hurts. */
export type Role = 'hero' | 'soft' | 'sharp' | 'prize' | 'prop' | 'scenery';

export interface Figure {
  /** Its box, in logical pixels. */
  readonly w: number;
  readonly h: number;
  readonly role: Role;
  /** For the reference and for editors. */
  readonly meaning: string;
}

const figure = (role: Role, { w, h }: { w: number; h: number }, meaning: string): Figure => ({
  w,
  h,
  role,
  meaning,
});

const UPRIGHT = { w: RUNNER_SIZE, h: RUNNER_SIZE };

/** Every figure that the game draws. */
export const FIGURES = {
  runner: figure(
    'hero',
    UPRIGHT,
    'The running hero. Also its other poses, unless they have their own.',
  ),
  jump: figure('hero', UPRIGHT, 'The hero in the air. The frames span one jump.'),
  duck: figure('hero', { w: RUNNER_SIZE, h: DUCK_HEIGHT }, 'The ducking hero.'),
  crash: figure('hero', UPRIGHT, 'The hero after a crash.'),
  bug: figure(
    'soft',
    OBSTACLES.bug,
    'The small bug. Also each of the two bugs, unless they have their own.',
  ),
  'two-bugs': figure('soft', OBSTACLES['two-bugs'], 'The pair of bugs.'),
  'tall-bug': figure('soft', OBSTACLES['tall-bug'], 'The tall bug.'),
  flyer: figure('soft', OBSTACLES.flyer, 'The flyer.'),
  packet: figure('prize', PACKET, 'A packet.'),
  cloud: figure('scenery', { w: 54, h: 18 }, 'A cloud.'),
  moon: figure('scenery', { w: 24, h: 24 }, 'The moon.'),
  skyline: figure('scenery', { w: 720, h: 72 }, 'The far layer, repeated sideways.'),
  ground: figure('scenery', { w: 720, h: 15 }, 'The ground, repeated sideways.'),
};

/** The figures that a page can replace, each by its attribute `sprite-NAME`. */
export type SpriteName = keyof typeof FIGURES;
export const SPRITE_NAMES = Object.keys(FIGURES) as SpriteName[];

const TONES: Record<Role, keyof Palette> = {
  hero: 'accent',
  soft: 'hazard',
  sharp: 'hazard',
  prize: 'prize',
  prop: 'accent',
  scenery: 'fg',
};

/** The colour of the palette that a figure is drawn in. */
export const toneOf = (name: SpriteName): keyof Palette => TONES[FIGURES[name].role];
