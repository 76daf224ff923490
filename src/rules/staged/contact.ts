import { overlaps } from '../../engine/geometry.js';
import { OBSTACLE_INSET, RUNNER_INSET } from '../endless/tuning.js';
import type { Item } from './item.js';
import { BACK, FRONT, type Runner } from './runner.js';
import { NEAR } from './tuning.js';

/** What an obstacle does to the runner in this tick. Notes how closely it is being passed. */
export function contact(runner: Runner, item: Item): 'stomp' | 'hit' | 'near-miss' | undefined {
  const { x, y, w, h, touch, kind, pose } = item;
  if (touch === 'pit' || (kind === 'queen' && pose !== 'sweep' && pose !== 'dazed')) return;
  const feet = runner.y + runner.h;
  // Doubt favours the player: a stomp is judged by the whole pictures and a hit by less, and
  // nothing soft hurts a runner on the way down.
  if (touch === 'soft' && runner.dy > 0 && overlaps(runner, item)) {
    return feet - runner.dy < y + h ? 'stomp' : undefined;
  }

  if (x + OBSTACLE_INSET.side >= FRONT) return;
  if (x + w - OBSTACLE_INSET.side <= BACK) {
    const wasNear = item.clearance >= 0 && item.clearance < NEAR;
    item.clearance = -1;
    return wasNear ? 'near-miss' : undefined;
  }
  if (runner.y + RUNNER_INSET.top >= y + h - OBSTACLE_INSET.bottom) return;
  const clearance = y + OBSTACLE_INSET.top - feet + RUNNER_INSET.bottom;
  if (clearance < 0) {
    item.clearance = -1;
    return 'hit';
  }
  if (!runner.standing) item.clearance = Math.min(item.clearance, clearance);
  return undefined;
}
