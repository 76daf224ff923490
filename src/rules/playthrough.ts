import { MAX_SEED_LENGTH, MAX_TICKS, SEED_TOO_LONG, writeReplay } from './replay-format.js';
import type { Rules, Simulation } from './rules.js';
import { foldSeed } from './seed.js';
import { record, unwind, type Input, type Spool } from './tape.js';

/** A simulation of any mode, with the seed and the inputs that led to it. */
export class Playthrough {
  readonly rules: Rules;
  readonly seed: string;
  readonly now: Simulation;
  tick = 0;
  #spool?: Spool;

  constructor(rules: Rules, seed: string, now?: Simulation) {
    if (seed.length > MAX_SEED_LENGTH) throw new RangeError(SEED_TOO_LONG);
    this.rules = rules;
    this.seed = seed;
    this.now = now ?? rules.begin(foldSeed(seed));
  }

  /** The rules ended it, or it is as long as a replay can be. */
  get over(): boolean {
    return this.now.over || this.tick >= MAX_TICKS;
  }

  step(input?: Input): void {
    if (this.over) return;
    const jump = !!input?.jump;
    const duck = !!input?.duck;
    this.#spool = record(this.#spool, jump, duck);
    this.tick++;
    this.now.step(jump, duck);
  }

  replay(): string {
    return writeReplay({ rules: this.rules, seed: this.seed, tape: unwind(this.#spool) });
  }

  clone(): Playthrough {
    const copy = new Playthrough(this.rules, this.seed, this.now.clone());
    copy.tick = this.tick;
    copy.#spool = this.#spool;
    return copy;
  }
}
