import { clamp, overlaps } from '../../engine/geometry.js';
import { TICKS_PER_SECOND } from '../field.js';
import { Random } from '../random.js';
import type { Happening, Rules, Simulation, Thing } from '../rules.js';
import { hits } from './collision.js';
import { Course } from './course.js';
import { Runner } from './runner.js';
import {
  PACKET_POINTS,
  PIXELS_PER_POINT,
  START_SPEED,
  TOP_SPEED,
  TOP_SPEED_TICK,
} from './tuning.js';

// These change what is seen and heard, never a score.
const MILESTONE_POINTS = 100;
const NIGHT_POINTS = 700;
const NIGHT_TICKS = 12 * TICKS_PER_SECOND;
const DUSK_TICKS = 45;

/** A packet can carry the score past a multiple without landing on it. */
const crosses = (from: number, to: number, every: number): boolean =>
  Math.floor(to / every) > Math.floor(from / every);

class Endless implements Simulation {
  tick = 0;
  speed = START_SPEED;
  travelled = 0;
  score = 0;
  collected = 0;
  hearts = 1;
  over = false;
  nightTicksLeft = 0;
  happened: Happening[] = [];
  readonly stage = 0;
  readonly won = false;
  readonly props = [];
  readonly runner = new Runner();
  readonly #course: Course;

  constructor(course: Course) {
    this.#course = course;
  }

  get obstacles(): Thing[] {
    return this.#course.obstacles;
  }

  get packets(): Thing[] {
    return this.#course.packets;
  }

  get darkness(): number {
    const left = this.nightTicksLeft;
    return clamp(Math.min(left, NIGHT_TICKS - left) / DUSK_TICKS, 0, 1);
  }

  step(jump: boolean, duck: boolean): void {
    if (this.happened.length) this.happened = [];
    this.tick++;
    const progress = Math.min(this.tick / TOP_SPEED_TICK, 1);
    this.speed = START_SPEED + (TOP_SPEED - START_SPEED) * progress;
    this.travelled += this.speed / TICKS_PER_SECOND;
    this.#course.advance(this.speed);
    const move = this.runner.move(jump, duck);
    if (move) this.#report(move);
    this.#collect();
    this.#updateScore();

    for (const obstacle of this.obstacles) this.over ||= hits(this.runner, obstacle);
    if (this.over) {
      this.hearts = 0;
      this.#report('crash');
    }
  }

  clone(): Endless {
    const runner = Object.assign(new Runner(), this.runner);
    return Object.assign(new Endless(this.#course.clone()), this, { runner });
  }

  /** Unless a place is given, it happened at the runner's feet. */
  #report(type: string, x = this.runner.x + 18, y = this.runner.y + this.runner.h - 3): void {
    this.happened.push({ type, x, y });
  }

  #collect(): void {
    for (let i = this.packets.length - 1; i >= 0; i--) {
      const packet = this.packets[i]!;
      if (!overlaps(this.runner, packet)) continue;
      this.packets.splice(i, 1);
      this.collected++;
      this.#report('packet', packet.x, packet.y + 6);
    }
  }

  #updateScore(): void {
    const before = this.score;
    this.score = Math.floor(this.travelled / PIXELS_PER_POINT) + this.collected * PACKET_POINTS;
    if (crosses(before, this.score, MILESTONE_POINTS)) this.#report('milestone');
    if (crosses(before, this.score, NIGHT_POINTS)) this.nightTicksLeft = NIGHT_TICKS;
    else if (this.nightTicksLeft) this.nightTicksLeft--;
  }
}

export const endless: Rules = {
  mode: 'endless',
  version: 1,
  begin: (seed) => new Endless(new Course(new Random(seed))),
};
