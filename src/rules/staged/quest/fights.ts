import type { Random } from '../../random.js';
import { hover, round, SWEEP, TIRE, toss, type Fight, type Round } from '../fight.js';
import { ideaSet, type IdeaSet } from './ideas.js';
import type { Level } from './levels.js';

const THROWN = ['spiky', 'two-bugs', 'flyer', 'snowball'] as const;
const DUCKED = ideaSet(['flyer', 'swooper', 'beam']);
const ENTRANCE = [hover(90)];
const FIRST_THROW_TICKS = 30;
const MOST_PHASES = 3;
/** How many chances to stomp her may be missed before she flies away. */
const SPARE_CHANCES = 1;

/** A fight in which the Queen uses only what the player has met. */
export function composeFight({ boss }: Level, known: IdeaSet, random: Random): Fight {
  const kinds = ['bug' as const, ...THROWN.filter((kind) => known & ideaSet([kind]))];
  const composeRound = (phase: number): Round => {
    const sweeps = boss.sweeps && phase > 0 && known & DUCKED;
    const moves = sweeps ? [SWEEP] : [];
    moves.push(toss(random.pick(kinds)!, FIRST_THROW_TICKS));
    while (moves.length < boss.throws) moves.push(toss(random.pick(kinds)!, boss.gap));
    // The last thing thrown is well past before she drops.
    return round(...moves, [hover(boss.gap / 2)], TIRE);
  };
  const phases: [Round, Round][] = [];
  for (let phase = 0; phase < Math.min(boss.health, MOST_PHASES); phase++) {
    phases.push([composeRound(phase), composeRound(phase)]);
  }
  return { health: boss.health, entrance: ENTRANCE, phases, chances: boss.health + SPARE_CHANCES };
}
