// Plays replays in other threads, so that the main one only answers requests.
import { availableParallelism } from 'node:os';
import Tinypool from 'tinypool';

/** @import { RunOptions, Verdict } from 'runner-game/game' */
/** @typedef {ReturnType<typeof createChecker>} Checker */

/** Ten minutes. A longer run waits in a line of its own, and holds up no ordinary one. */
const LONG_TICKS = 36_000;
const MOST_THREADS = 4;
const IDLE_MS = 60_000;

export function createChecker() {
  const filename = new URL('checker-thread.js', import.meta.url).href;
  /** @param {number} maxThreads */
  const poolOf = (maxThreads) =>
    new Tinypool({ filename, minThreads: 0, maxThreads, idleTimeout: IDLE_MS });
  const ordinary = poolOf(Math.min(availableParallelism(), MOST_THREADS));
  const long = poolOf(1);

  return {
    /** @type {(replay: string, ticks: number) => Promise<Verdict>} */
    verify: (replay, ticks) =>
      (ticks > LONG_TICKS ? long : ordinary).run(replay, { name: 'verifyReplay' }),
    /** @type {(options: RunOptions) => Promise<string>} */
    playDemo: (options) => long.run(options, { name: 'playDemo' }),
    close: () => Promise.all([ordinary.destroy(), long.destroy()]),
  };
}
