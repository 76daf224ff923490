import type { QuestPlan } from './quest-limits.js';
import { ALTERED, identify, readReplay, type Recording } from './replay-format.js';
import { accept, refuse, type Result } from './result.js';
import type { Rules } from './rules.js';
import { foldSeed } from './seed.js';
import { spanInput, spanTicks } from './tape.js';

export type Verdict =
  | {
      ok: true;
      seed: string;
      score: number;
      ticks: number;
      mode: string;
      /** Whether it beat the journey's Queen, or crossed a quest's finish line. */
      won: boolean;
      /** Only for a quest. Check it, because a player can choose an easier one. */
      plan?: QuestPlan;
      /** The same for every spelling of one run and its seed. */
      id: string;
    }
  | { ok: false; reason: string };

export interface ScoredRecording extends Recording {
  score: number;
  won: boolean;
  ticks: number;
}

/** Plays a replay by the rules it names. Gives it with its score. */
export function scoreReplay(text: unknown, known: readonly Rules[]): Result<ScoredRecording> {
  const read = readReplay(text, known);
  if (!read.ok) return read;

  const recording = read.value;
  const now = recording.rules.begin(foldSeed(recording.seed));
  let ticks = 0;
  for (const span of recording.tape) {
    const { jump = false, duck = false } = spanInput(span);
    for (const end = ticks + spanTicks(span); ticks < end; ticks++) {
      if (now.over)
        return refuse(`${ALTERED}: it goes on after the ${now.hearts ? 'finish' : 'crash'}`);
      now.step(jump, duck);
    }
  }
  return accept({ ...recording, score: now.score, won: now.won, ticks });
}

export function verdictOn(replay: Result<ScoredRecording>): Verdict {
  if (!replay.ok) return replay;
  const { seed, score, ticks, won, rules } = replay.value;
  const { mode, plan } = rules;
  const id = identify(replay.value);
  return { ok: true, seed, score, ticks, mode, won, ...(plan && { plan }), id };
}
