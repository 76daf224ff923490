import { TICKS_PER_SECOND } from '../../field.js';
import type { Course } from '../course.js';
import type { Fight } from '../fight.js';
import { createItem, RUNNER_MIDDLE } from '../item.js';
import { KINDS } from '../kinds.js';
import type { Part } from '../parts.js';
import { HORIZON_X, PLACING_X } from '../tuning.js';
import type { Entry, Timeline } from './composer.js';
import type { LettersDue } from './letters.js';
import { between, type Range } from './levels.js';

/** The speed takes at least this long to cover its range. */
const SHORTEST_RISE_TICKS = 5400;

/** A place for a letter holds this when no letter is due. */
const asPacket = ({ at, altitude }: Part): Part => ({
  kind: 'packet',
  at,
  altitude: altitude + (KINDS.letter.h - KINDS.packet.h) / 2,
});

/** Keeps a quest's clock, and lays its timeline so that each thing arrives on its tick. */
export class Layout {
  /** Ticks of the timeline that have been run. It stands still for a fight. */
  clock = 0;
  /** Ticks until the clock goes on. */
  wait = 0;
  packetsLaid = 0;
  /** Those that take a move to pass. */
  obstaclesLaid = 0;
  /** The index of the next letter to lay. It goes back by one for each that is missed. */
  nextLetter = 0;
  /** How many of the timeline's playlist and ends have been laid, and its fights begun. */
  laid = 0;
  ends = 0;
  fights = 0;
  readonly timeline: Timeline;
  readonly lettersDue: LettersDue;
  readonly speeds: Range;
  /** From the start to the finish line. */
  readonly ticks: number;

  constructor(timeline: Timeline, lettersDue: LettersDue, speeds: Range) {
    this.timeline = timeline;
    this.lettersDue = lettersDue;
    this.speeds = speeds;
    this.ticks = timeline.ends.at(-1)!;
  }

  get speed(): number {
    return this.#paceAt(this.clock) * TICKS_PER_SECOND;
  }

  /** Plays one tick. Returns the fight that begins in it, if any. */
  advance(course: Course, pace: number): Fight | undefined {
    if (this.wait) this.wait--;
    else this.clock++;

    const { playlist, ends, fights } = this.timeline;
    const fight = this.fights < fights.length ? fights[this.fights] : undefined;
    // Nobody knows how long a fight will take, so nothing beyond one is laid.
    const until = Math.min(this.clock - this.wait + PLACING_X / pace, fight?.at ?? Infinity);
    while (this.laid < playlist.length && playlist[this.laid]!.at < until) {
      this.#lay(course, playlist[this.laid]!);
      this.laid++;
    }
    if (this.ends < ends.length && ends[this.ends]! < until) {
      const kind = this.ends < ends.length - 1 ? 'gate' : 'finish';
      course.add(createItem(kind, this.#xAt(ends[this.ends]!), 0));
      this.ends++;
    }

    if (this.clock !== fight?.at) return undefined;
    this.fights++;
    this.wait = Infinity;
    return fight.fight;
  }

  /** The clock goes on once what follows the fight has had time to come from out of view. */
  endFight(): void {
    this.wait = Math.ceil((HORIZON_X - RUNNER_MIDDLE) / this.#paceAt(this.clock));
  }

  clone(): Layout {
    return Object.assign(new Layout(this.timeline, this.lettersDue, this.speeds), this);
  }

  #paceAt(tick: number): number {
    const share = tick / Math.max(this.ticks, SHORTEST_RISE_TICKS);
    return between(this.speeds, share) / TICKS_PER_SECOND;
  }

  /** Where a thing must be now, to meet the runner at this tick. */
  #xAt(tick: number): number {
    const { clock, wait } = this;
    const meanPace = this.#paceAt((clock + tick - 1) / 2);
    return RUNNER_MIDDLE + wait * this.#paceAt(clock) + (tick - clock) * meanPace;
  }

  #lay(course: Course, { at, block }: Entry): void {
    const pace = this.#paceAt(at);
    for (const planned of block.piece) {
      const tick = at + planned.at;
      const isEmpty = planned.kind === 'letter' && !this.#isLetterDue(tick);
      const part = isEmpty ? asPacket(planned) : planned;
      const item = course.place(part, this.#xAt(tick), pace);
      if (part.kind === 'packet') this.packetsLaid++;
      else if (part.kind === 'letter') {
        item.letter = this.nextLetter;
        this.nextLetter++;
      } else if (part.action) this.obstaclesLaid++;
    }
  }

  #isLetterDue(tick: number): boolean {
    return this.nextLetter < (this.lettersDue.get(tick) ?? 0);
  }
}
