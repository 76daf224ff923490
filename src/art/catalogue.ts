// What each figure is. Its pictures are in figures/, and choose-art.ts decides which it gets.

import { OBSTACLES, PACKET } from '../rules/endless/tuning.js';
import { DUCK_HEIGHT, RUNNER_SIZE } from '../rules/field.js';
import { KINDS } from '../rules/staged/kinds.js';
import type { Palette } from './palette.js';

/** What a figure is to the player. A soft one can be stomped, and a sharp one always hurts. */
export type Role = 'hero' | 'soft' | 'sharp' | 'prize' | 'prop' | 'scenery';

/** In logical pixels. A width of 0 is as long as the course makes it, and is drawn in tiles. */
interface Size {
  readonly w: number;
  readonly h: number;
}

interface Options {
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

function figure(role: Role, { w, h }: Size, meaning: string, options?: Options): Figure {
  return { w, h, role, meaning, ...options };
}

const UPRIGHT = { w: RUNNER_SIZE, h: RUNNER_SIZE };
const LOW = { w: RUNNER_SIZE, h: DUCK_HEIGHT };
const LIKE_RUNNER: Options = { standIn: 'runner' };
const LIKE_BUG: Options = { standIn: 'bug' };
const LIKE_FLYER: Options = { standIn: 'flyer' };
const TERRAIN: Options = { tone: 'fg' };

/** A page can replace each by its attribute `sprite-NAME`. A thing has the name of its kind. */
export const FIGURES = {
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
  hopper: figure('soft', KINDS.hopper, 'The bug that leaps over the hero.', LIKE_BUG),
  swooper: figure('soft', KINDS.swooper, 'The flyer that dives at the hero.', LIKE_FLYER),
  spiky: figure('sharp', KINDS.spiky, 'The bug that cannot be stomped.', LIKE_BUG),
  charger: figure('sharp', KINDS.charger, 'The bug that charges.', LIKE_BUG),
  icicle: figure('sharp', KINDS.icicle, 'The icicle that falls.', LIKE_BUG),
  snowball: figure('sharp', KINDS.snowball, 'The spiked ball that rolls.', LIKE_BUG),
  boss: figure('sharp', KINDS.queen, 'The boss, who is the Queen by default.'),
  queen: figure('sharp', KINDS.queen, 'The boss, under her name in the rules.', LIKE_BUG),
  thorns: figure('sharp', KINDS.thorns, 'A bed of spikes.'),
  roof: figure('sharp', KINDS.roof, 'A spiked ceiling.'),
  beam: figure('sharp', KINDS.beam, 'A live wire at head height.'),
  pit: figure('sharp', KINDS.pit, 'A gap in the ground.', TERRAIN),
  platform: figure('prop', KINDS.platform, 'A platform.', TERRAIN),
  crumble: figure('prop', KINDS.crumble, 'A platform that gives way.', TERRAIN),
  spring: figure('prop', KINDS.spring, 'A spring.'),
  ring: figure('prop', KINDS.ring, 'A hoop to fly through.'),
  shield: figure('prop', KINDS.shield, 'The power-up that smashes what would hurt.'),
  magnet: figure('prop', KINDS.magnet, 'The power-up that pulls packets in.'),
  jet: figure('prop', KINDS.jet, 'The power-up that flies.'),
  heart: figure('prop', KINDS.heart, 'A heart to win back.', { tone: 'hazard' }),
  gate: figure('prop', KINDS.gate, 'The flag where the next stage begins.'),
  finish: figure('prop', KINDS.finish, 'The finish line of a quest.'),
  letter: figure('prize', KINDS.letter, 'What each letter of the word is written on.'),
  crowd: figure('prop', { w: 27, h: 27 }, 'Each of the crowd that cheers after a win.'),
};

export type FigureName = keyof typeof FIGURES;
export const FIGURE_NAMES = Object.keys(FIGURES) as FigureName[];

/** The public name of `FigureName`. */
export type SpriteName = FigureName;
export const SPRITE_NAMES = FIGURE_NAMES;

export const isSpriteName = (name: string): name is SpriteName => Object.hasOwn(FIGURES, name);

const TONES: Record<Role, keyof Palette> = {
  hero: 'accent',
  soft: 'hazard',
  sharp: 'hazard',
  prize: 'prize',
  prop: 'accent',
  scenery: 'fg',
};

/** The colour of the palette that a figure is drawn in. */
export function toneOf(name: FigureName): keyof Palette {
  const { role, tone } = FIGURES[name];
  return tone ?? TONES[role];
}
