import type { StagedKey } from '../../settings/strings.js';
import type { Scenery } from '../../rules/staged/plan.js';
import type { Journey } from '../../rules/staged/simulation.js';

/** Each card is short enough for the pixel look's headline, and uses only letters that it has. */
export const STRINGS: Record<StagedKey, string> = {
  journeyDescription:
    'Stomp the round bugs, clear the spiky ones, and win the packets back from the Queen.',
  journeyCues: 'Audio cues (high: jump, double: hop, low: duck)',
  stageMeadow: 'Clover Meadow',
  stageDesert: 'Sunset Dunes',
  stageCave: 'Crystal Cave',
  stageSnow: 'Frosty Pass',
  stageCity: 'Neon City',
  stageQueen: 'The Queen',
  delivered: 'All delivered!',
  nextLap: 'Faster now!',
};

export const CARDS: Record<Scenery, StagedKey> = {
  meadow: 'stageMeadow',
  desert: 'stageDesert',
  cave: 'stageCave',
  snow: 'stageSnow',
  city: 'stageCity',
  lair: 'stageQueen',
};
/** A card is gone before a stage's first thing is near. */
const CARD = { from: 12, to: 105 };

export const isCardDue = ({ stageTicks }: Journey): boolean =>
  stageTicks >= CARD.from && stageTicks <= CARD.to;
