import type { CastKey, StringKey } from './strings.js';

/** For a page with its own cast. */
export const CAST_STRINGS: Record<CastKey, string> = {
  ownName: 'Runner',
  ownDescription: 'Dodge what is in your way, and collect what you can.',
  ownPackets: 'Collected {count}',
  ownBoss: 'The boss',
};

/** The strings that speak of our robot, bugs, packets or Queen, each with the key of one that does not. */
const REWORDS: Partial<Record<StringKey, StringKey>> = {
  name: 'ownName',
  description: 'ownDescription',
  packets: 'ownPackets',
  starPackets: 'ownPackets',
  stageQueen: 'ownBoss',
};

const CAST = ['runner', 'face', 'bug', 'packet', 'boss', 'queen'];

/** The key that takes the place of another in a game with these sprites, if any does. */
export const keyForCast = (key: StringKey, sprites: object): StringKey | undefined =>
  CAST.some((figure) => figure in sprites) ? REWORDS[key] : undefined;
