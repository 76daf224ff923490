import type { Loop } from '../../engine/index.js';
import { TICKS_PER_SECOND } from '../../rules/field.js';

/** A picture is late when it comes this many ticks after it was due. */
const LATE_TICKS = 0.9;
/** More than the few hitches that any device has as a run or a stage begins. */
const MOST_LATE_FRAMES = 5;
/** One late frame is forgotten in this many that come on time. */
const FORGIVING_FRAMES = 90;

/** Notices that a device cannot keep up, and remembers it until the game rests. */
export class Strain {
  isHigh = false;

  #lateFrames = 0;
  #lastTime = Infinity;

  /** Call for each picture, with the time that it shows, in ticks. Returns whether `isHigh` changed. */
  follow({ running, maxFps, timeScale }: Loop, time: number): boolean {
    const dueTicks = maxFps ? Math.max(TICKS_PER_SECOND / maxFps, 1) : 1;
    const isLate = (time - this.#lastTime) / timeScale > dueTicks + LATE_TICKS;
    const change = isLate ? 1 : -1 / FORGIVING_FRAMES;
    this.#lastTime = time;
    this.#lateFrames = running ? Math.max(this.#lateFrames + change, 0) : 0;
    const wasHigh = this.isHigh;
    this.isHigh = running && (wasHigh || this.#lateFrames > MOST_LATE_FRAMES);
    return this.isHigh !== wasHigh;
  }
}
