import { createRun } from 'runner-game/game';

const GROUND_Y = 168;
const HALF_JUMP_TICKS = 18;
const VARIANT_BITS = 16;

/**
 * A replay of `ticks` in the endless mode. Each `variant` ducks differently at the start.
 * @param {string} seed
 * @param {number} ticks
 */
export function playRun(seed, ticks, variant = 0) {
  const run = createRun({ seed });
  for (let bit = 0; bit < VARIANT_BITS; bit++) run.step({ duck: !!((variant >> bit) & 1) });
  let jumpUntil = 0;
  let jumped;
  while (!run.over && run.tick < ticks) {
    const { runner, speed } = run;
    const next = run.obstacles.find(({ x, w }) => x + w > runner.x - speed / 15);
    const gap = next ? next.x + next.w / 2 - runner.x - runner.w / 2 : Infinity;
    const isNear = next && (gap / speed) * 60 <= HALF_JUMP_TICKS;
    const clearance = isNear ? GROUND_Y - next.y - next.h : Infinity;
    if (clearance < 24 && next !== jumped) {
      jumped = next;
      jumpUntil = run.tick + 35;
    }
    run.step({ jump: run.tick < jumpUntil, duck: clearance >= 24 && clearance < 39 });
  }
  if (run.over) throw new Error(`The bot crashed on the course ${seed}.`);
  return run.replay();
}
