import { Playthrough } from './playthrough.js';
import { ALTERED, identify, readReplay, type Recording } from './replay-format.js';
import { accept, refuse, type Result } from './result.js';
import type { Rules } from './rules.js';
import { playBack } from './tape.js';

export type Verdict =
  | {
      ok: true;
      seed: string;
      score: number;
      ticks: number;
      mode: string;
      /** The same for every spelling of one run and its seed. */
      id: string;
    }
  | { ok: false; reason: string };

export interface ScoredRecording extends Recording {
  rules: Rules;
  score: number;
  ticks: number;
}

/** Plays a replay by the rules it names. Gives it with its score. */
export function scoreReplay(text: unknown, known: readonly Rules[]): Result<ScoredRecording> {
  const read = readReplay(text, known);
  if (!read.ok) return read;

  const recording = read.value;
  const rules = known.find(({ version }) => version === recording.version)!;
  const run = new Playthrough(rules, recording.seed);
  for (const input of playBack(recording.tape)) {
    if (run.over) return refuse(`${ALTERED}: it goes on after the crash`);
    run.step(input);
  }
  return accept({ ...recording, rules, score: run.now.score, ticks: run.tick });
}

export function verdictOn(replay: Result<ScoredRecording>): Verdict {
  if (!replay.ok) return replay;
  const { seed, score, ticks, rules } = replay.value;
  return { ok: true, seed, score, ticks, mode: rules.mode, id: identify(replay.value) };
}
