import type { Random } from '../../random.js';
import type { Piece } from '../parts.js';
import { MEND } from '../pieces.js';
import type { JourneyPlan } from './plan.js';

export interface Entry {
  readonly piece: Piece;
  /** The ticks of clear ground after it. */
  rest: number;
}

/** More rest on each side of a lesson. */
const LESSON_REST = 20;
const OWN_PIECES = 2;
/** How many of the latest pieces the first lap goes back to. */
const RECENT_PIECES = 12;
/** Later laps borrow pieces from this stage and those after it. */
const FIRST_LENDING_STAGE = 2;

/**
 * Picks a stage's pieces. Each chapter is its lesson, some of its own pieces and one from before.
 * Later laps have no lessons, and borrow from the later stages instead.
 */
export function pickPieces(plan: JourneyPlan, stage: number, lap: number, random: Random): Entry[] {
  const { stages, rests } = plan;
  const rest = rests[Math.min(lap, rests.length - 1)]!;
  const playlist: Entry[] = [];
  const isUnused = (piece: Piece): boolean => playlist.every((entry) => entry.piece !== piece);
  const draw = (from: readonly Piece[]): void => {
    const piece = random.pick(from.filter(isUnused));
    if (piece) playlist.push({ piece, rest });
  };
  const lenders = lap ? stages.slice(FIRST_LENDING_STAGE) : stages.slice(0, stage);
  const known = lenders
    .flatMap(({ pieces }) => pieces?.chapters ?? [])
    .flatMap(({ pieces }) => pieces);

  const { chapters, gift } = stages[stage]!.pieces!;
  chapters.forEach(({ lesson, pieces }, index) => {
    if (lap) draw(known);
    else {
      if (index) playlist.at(-1)!.rest += LESSON_REST;
      playlist.push({ piece: lesson, rest: rest + LESSON_REST });
    }
    for (let i = 0; i < OWN_PIECES; i++) draw(pieces);
    if (index === 1) playlist.push({ piece: gift, rest });
    else draw(lap ? known : known.slice(-RECENT_PIECES));
    known.push(...pieces);
  });
  if (!lap && stages[stage]!.mends) playlist.push({ piece: MEND, rest });
  return playlist;
}
