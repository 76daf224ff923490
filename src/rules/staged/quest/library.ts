// Every piece that a quest can be made of, measured once so that choosing among them is quick.

import {
  arc,
  bug,
  onto,
  piece,
  powerUp,
  ring,
  row,
  wave,
  type Part,
  type Piece,
} from '../parts.js';
import { CAVE, CITY, DESERT, MEADOW, MEND, SNOW } from '../pieces.js';
import { FORMS, ideasOf, spot, spotArc, type IdeaSet, type Lesson } from './ideas.js';

export interface Block {
  readonly piece: Piece;
  readonly ticks: number;
  /** What a player must have met before it. */
  readonly ideas: IdeaSet;
  /** In ticks: the longest jump that it asks for, and the least time between two of its moves. */
  readonly longestJump: number;
  readonly closestMoves: number;
  /** When the places for a letter come. */
  readonly spots: readonly number[];
}

/** Thorns are as hard to clear as a pit that is this much longer. */
const THORNS_EXTRA_TICKS = 10;

const jumpTicks = ({ kind, length = 0 }: Part): number =>
  kind === 'thorns' ? length + THORNS_EXTRA_TICKS : length;

/** A move goes on for at least this long after the middle of its thing. */
const FOLLOW_THROUGH_TICKS = 8;

const endOf = ({ at, length = 0, action }: Part): number =>
  at + Math.max(length / 2, action ? FOLLOW_THROUGH_TICKS : 0);

function measure(parts: Piece): Block {
  const moves = parts.filter(({ action }) => action).sort((a, b) => a.at - b.at);
  const jumps = moves.filter(({ action }) => action === 'jump');
  return {
    piece: parts,
    ticks: Math.ceil(Math.max(...parts.map(endOf))),
    ideas: parts.reduce((set, part) => set | ideasOf(part), 0),
    longestJump: Math.max(0, ...jumps.map(jumpTicks)),
    closestMoves: Math.min(...moves.slice(1).map(({ at }, i) => at - moves[i]!.at)),
    spots: parts.filter(({ kind }) => kind === 'letter').map(({ at }) => at),
  };
}

const JOURNEY = [MEADOW, DESERT, CAVE, SNOW, CITY];

export const SIMPLE = Object.fromEntries(
  Object.entries(FORMS).map(([idea, forms]) => [idea, forms.map(measure)]),
) as Record<Lesson, Block[]>;

export const SET_PIECES = JOURNEY.flatMap(({ chapters }) => chapters)
  .flatMap(({ pieces }) => pieces)
  .map(measure);

/** A letter here needs a jump of its own. */
const freeArc = (at: number): Piece =>
  spotArc(at).map((part) => (part.kind === 'letter' ? { ...part, action: 'jump' } : part));

/** Something to jump for, with nothing to fear. */
export const PRIZES = [
  freeArc(12),
  piece(row(0, 12), ...freeArc(36)),
  piece(arc(12).slice(0, 2), ring(12), arc(12).slice(3)),
  piece(ring(12), ...freeArc(62)),
].map(measure);

/** A breather between two chapters. */
export const TREATS = [
  ...JOURNEY.map(({ gift }) => gift),
  piece(powerUp('shield', 12), row(40, 52), onto(100), bug(100), row(130, 142)),
  piece(...freeArc(12), ring(62), arc(112)),
  piece(powerUp('magnet', 12), row(40, 112, 60), row(43, 109, 102)),
  piece(powerUp('jet', 12), wave(40, 262, 20, 110, 72)),
].map(measure);

/** Its first jump, over nothing. */
export const WARM_UP = measure(freeArc(12));
export const HEART = measure(MEND);
/** Each stage begins and ends with one, so that even the shortest quest has room for any word. */
export const TRAIL = measure([0, 10, 20, 30, 40, 50].map((at) => spot(at)));
