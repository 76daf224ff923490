import { TICKS_PER_SECOND } from '../rules/field.js';
import type { Simulation } from '../rules/rules.js';
import type { Input } from '../rules/tape.js';

/** A duck is under way for a flyer that is at most this many seconds off. */
const DUCK_SECONDS = 0.7;

const isDuckNeeded = ({ obstacles, runner, speed }: Simulation): boolean =>
  obstacles.some(
    ({ action, x, w }) =>
      action === 'duck' && x + w > runner.x && x < runner.x + speed * DUCK_SECONDS,
  );

/**
 * Makes going on after a pause fair. The run holds for a beat, and then the move that was under
 * way finishes, whether or not its key is still down.
 */
export class Steering {
  /** The run holds while this is above 0. */
  beatTicks = 0;
  /** What the run was last given. */
  readonly last: Input = {};

  #carried: Input = {};
  #jumpWasLetGo = false;

  getReady(): void {
    this.beatTicks = TICKS_PER_SECOND;
    this.#carried = { ...this.last };
  }

  /** The input for the next tick, or nothing during the beat. */
  next(held: Input, now: Simulation): Input | undefined {
    if (this.beatTicks) {
      this.beatTicks--;
      this.#jumpWasLetGo ||= !held.jump;
      return;
    }
    const { last } = this;
    const carried = this.#carried;
    const isInAir = now.runner.pose === 'jump';
    carried.jump &&= isInAir;
    carried.duck &&= !held.jump && isDuckNeeded(now);
    // The rules see a new press only after a tick without one.
    const owesRelease = this.#jumpWasLetGo && last.jump && !isInAir;
    this.#jumpWasLetGo = false;
    last.jump = !owesRelease && (held.jump || carried.jump);
    last.duck = held.duck || carried.duck;
    return last;
  }
}
