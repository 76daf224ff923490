import { KINDS } from '../rules/staged/kinds.js';
import {
  figure,
  LIKE_BUG,
  type Figure,
  type Options,
  type StagedName,
} from './common-catalogue.js';

const LIKE_FLYER: Options = { standIn: 'flyer' };
const TERRAIN: Options = { tone: 'fg' };

/** The figures that only the journey and quests have. */
export const STAGED_FIGURES: Record<StagedName, Figure> = {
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
