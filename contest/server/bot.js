/** @import { Input, Run, Thing } from 'runner-game/game' */
/** @typedef {{ run: Run<Thing>, presses: number }} Path */

/** @type {Input[]} */
const MOVES = [{}, { jump: true }, { duck: true }];
const TICKS_PER_MOVE = 6;
/** Paths whose runners are this close in height, in pixels, count as one. */
const HEIGHT_STEP = 8;

/** @param {Path} path */
const meritOf = ({ run, presses }) => run.hearts * 1e6 + run.score - presses / 100;

/**
 * Plays any mode well, until it wins or reaches `ticks`. It tries every move, and keeps the best
 * path to each height.
 * @param {Run<Thing>} start
 * @param {number} ticks
 */
export function playUntil(start, ticks) {
  let best = { run: start, presses: 0 };
  let paths = [best];
  while (!best.run.over && best.run.tick < ticks) {
    /** @type {Map<string, Path>} */
    const reached = new Map();
    for (const from of paths) {
      for (const move of MOVES) {
        const run = from.run.clone();
        for (let i = 0; i < TICKS_PER_MOVE; i++) run.step(move);
        const path = { run, presses: from.presses + Object.keys(move).length };
        const { y } = run.runner;
        const key = `${Math.round(y / HEIGHT_STEP)} ${y < from.run.runner.y} ${move.jump}`;
        const rival = reached.get(key);
        if (!rival || meritOf(path) > meritOf(rival)) reached.set(key, path);
      }
    }
    paths = [...reached.values()].sort((a, b) => meritOf(b) - meritOf(a));
    best = paths[0] ?? best;
  }
  return best.run;
}
