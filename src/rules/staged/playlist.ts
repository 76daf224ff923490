import type { Random } from '../random.js';
import type { Piece } from './parts.js';
import { MEND, STAGES } from './stages.js';
import { LESSON_REST, RESTS } from './tuning.js';

export interface Entry {
  readonly piece: Piece;
  /** The ticks of clear ground after it. */
  rest: number;
}

const OWN_PIECES = 2;
/** So many stages end with a heart in the runner's path. After them, hearts have to be dared for. */
const MENDED_STAGES = 2;
/** How many of the latest pieces the first lap goes back to. */
const RECENT_PIECES = 12;

/**
 * Picks a stage's pieces. Each chapter is its lesson, some of its own pieces and one from before.
 * Later laps have no lessons, and borrow from the last three stages instead.
 */
export function planStage(stage: number, lap: number, random: Random): Entry[] {
  const rest = RESTS[Math.min(lap, RESTS.length - 1)]!;
  const plan: Entry[] = [];
  const add = (piece: Piece): void => void plan.push({ piece, rest });
  const draw = (from: readonly Piece[]): void => {
    const piece = random.pick(from.filter((each) => plan.every((entry) => entry.piece !== each)));
    if (piece) add(piece);
  };
  const known = (lap ? STAGES.slice(2) : STAGES.slice(0, stage)).flatMap(({ chapters }) =>
    chapters.flatMap(({ pieces }) => pieces),
  );

  const { chapters, gift } = STAGES[stage]!;
  chapters.forEach(({ lesson, pieces }, index) => {
    if (lap) draw(known);
    else {
      if (index) plan.at(-1)!.rest += LESSON_REST;
      plan.push({ piece: lesson, rest: rest + LESSON_REST });
    }
    for (let i = 0; i < OWN_PIECES; i++) draw(pieces);
    if (index === 1) add(gift);
    else draw(lap ? known : known.slice(-RECENT_PIECES));
    known.push(...pieces);
  });
  if (!lap && stage < MENDED_STAGES) add(MEND);
  return plan;
}
