import { TICKS_PER_SECOND } from '../field.js';
import type { Random } from '../random.js';
import { behave } from './behaviours.js';
import { copyItem, createItem, RUNNER_MIDDLE, type Item } from './item.js';
import type { Piece } from './parts.js';
import { planStage, type Entry } from './playlist.js';
import type { Report } from './report.js';
import * as tuning from './tuning.js';

export const speedOf = (stage: number, lap: number): number =>
  Math.min(tuning.SPEEDS[stage]! + lap * tuning.LAP_SPEED, tuning.TOP_SPEED);

/** A wide view shows this far to the left of the field. */
const LEFT_EDGE = -60;

/** Things overtake each other, but seldom, so an insertion sort has almost nothing to do. */
export function keepInOrder(items: Item[]): void {
  for (let i = 1; i < items.length; i++) {
    for (let j = i; j && items[j - 1]!.x > items[j]!.x; j--) {
      const item = items[j]!;
      items[j] = items[j - 1]!;
      items[j - 1] = item;
    }
  }
}

const isGone = (item?: Item): boolean =>
  !!item && item.x + item.w < LEFT_EDGE && item.kind !== 'queen';

const ignore = (): void => {};

/** Lays the pieces that the seed picks, ahead of the view. The player's moves never change them. */
export class Course {
  readonly obstacles: Item[] = [];
  readonly packets: Item[] = [];
  readonly props: Item[] = [];
  readonly gaps: Item[] = [];

  readonly #random: Random;
  /** The stage being laid, which is ahead of the one being run. */
  #stage = 0;
  #lap = 0;
  #plan?: readonly Entry[];
  #laid = 0;
  #nextX = RUNNER_MIDDLE + (tuning.CLEAR_TICKS * speedOf(0, 0)) / TICKS_PER_SECOND;

  constructor(random: Random) {
    this.#random = random;
  }

  /** Goes by `pace` pixels. */
  advance(pace: number, report: Report): void {
    const { obstacles, packets, props, gaps } = this;
    for (const packet of packets) packet.x -= pace;
    for (const prop of props) {
      prop.x -= pace;
      if (prop.pose) behave(prop, pace, report);
    }
    for (const obstacle of obstacles) {
      obstacle.x -= pace;
      behave(obstacle, pace, report);
    }
    while (isGone(packets[0])) packets.shift();
    while (isGone(props[0])) props.shift();
    while (isGone(obstacles[0])) obstacles.shift();
    while (isGone(gaps[0])) gaps.shift();

    this.#nextX -= pace;
    if (this.#nextX < tuning.PLACING_X && this.#stage < tuning.QUEEN_STAGE) this.#extend();
    keepInOrder(obstacles);
  }

  add(item: Item): void {
    const { touch } = item;
    const list = touch === 'packet' ? this.packets : touch === 'prop' ? this.props : this.obstacles;
    list.push(item);
    keepInOrder(list);
    if (touch === 'pit') this.gaps.push(item);
  }

  remove(item: Item): void {
    const { touch } = item;
    const list = touch === 'packet' ? this.packets : touch === 'prop' ? this.props : this.obstacles;
    list.splice(list.indexOf(item), 1);
  }

  /** Lays `ending`, and a gate to the next lap that is reached as the ending's ticks run out. */
  beginLap(ending: Piece): void {
    const pace = this.#pace;
    this.#nextX = 920;
    this.#lay(ending);
    this.#lap++;
    this.#openGate(0, RUNNER_MIDDLE + tuning.ENDING_TICKS * pace);
  }

  clone(): Course {
    const copy = new Course(this.#random.clone());
    for (const packet of this.packets) copy.packets.push(copyItem(packet));
    for (const prop of this.props) copy.props.push(copyItem(prop));
    for (const obstacle of this.obstacles) copy.obstacles.push(copyItem(obstacle));
    copy.gaps.push(...copy.obstacles.filter(({ touch }) => touch === 'pit'));
    copy.#stage = this.#stage;
    copy.#lap = this.#lap;
    copy.#plan = this.#plan;
    copy.#laid = this.#laid;
    copy.#nextX = this.#nextX;
    return copy;
  }

  get #pace(): number {
    return speedOf(this.#stage, this.#lap) / TICKS_PER_SECOND;
  }

  #extend(): void {
    this.#plan ??= planStage(this.#stage, this.#lap, this.#random);
    const { piece, rest } = this.#plan[this.#laid++]!;
    const endX = this.#lay(piece);
    if (this.#laid < this.#plan.length) this.#nextX = endX + rest * this.#pace;
    else this.#openGate(this.#stage + 1, endX + tuning.CLEAR_TICKS * this.#pace);
  }

  #openGate(stage: number, x: number): void {
    this.add(createItem('gate', x, 0));
    this.#stage = stage;
    this.#plan = undefined;
    this.#laid = 0;
    this.#nextX = x + tuning.CLEAR_TICKS * this.#pace;
  }

  /** Returns the x at which it ends. */
  #lay(piece: Piece): number {
    const pace = this.#pace;
    const widening = Math.min(this.#lap, tuning.RESTS.length - 1) * tuning.LAP_PIT_TICKS;
    let end = 0;
    for (const { kind, at, altitude, action, length = 0 } of piece) {
      const ticks = length + (kind === 'pit' && action === 'jump' ? widening : 0);
      const w = Math.round((ticks * pace) / tuning.TILE) * tuning.TILE || undefined;
      const item = createItem(kind, this.#nextX + at * pace, altitude, action, w);
      behave(item, pace, ignore);
      item.dx = item.dy = 0;
      this.add(item);
      end = Math.max(end, at + length / 2);
    }
    return this.#nextX + end * pace;
  }
}
