import { GROUND_Y, TICKS_PER_SECOND } from '../field.js';
import type { Random } from '../random.js';
import { HEAD_HEIGHT } from './behaviours.js';
import { keepInOrder, type Course } from './course.js';
import { createItem, moveBy, type Item } from './item.js';
import { KINDS, type Action, type Kind, type QueenPose } from './kinds.js';
import type { Report } from './report.js';
import { CLEAR_TICKS, TILE } from './tuning.js';

/** One thing that she does. It ends by letting go of what she `throws`. */
interface Move {
  readonly pose: QueenPose;
  readonly ticks: number;
  readonly throws?: Kind;
  readonly action?: Action;
}

const WIND_UP_TICKS = 18;
const hover = (ticks: number): Move => ({ pose: 'hover', ticks });
/** Lets go `ticks` after the move before. */
const toss = (throws: Kind, ticks: number): Move[] => [
  hover(ticks - WIND_UP_TICKS),
  { pose: 'throw', ticks: WIND_UP_TICKS, throws },
];
const SWEEP: Move[] = [
  hover(24),
  { pose: 'warn', ticks: 36 },
  { pose: 'sweep', ticks: 70, action: 'duck' },
  { pose: 'rise', ticks: 44 },
];
const TIRE: Move[] = [
  hover(52),
  { pose: 'drop', ticks: 20 },
  { pose: 'dazed', ticks: 70, action: 'stomp' },
  { pose: 'rise', ticks: 50 },
];
/** She lands under the top of the spring's flight. */
const TIRE_BY_SPRING: Move[] = [
  ...toss('spring', 70),
  { pose: 'drop', ticks: 26 },
  { pose: 'dazed', ticks: 70, action: 'dive' },
  { pose: 'rise', ticks: 50 },
];
const ENTER = [hover(CLEAR_TICKS - 30)];
const REEL: Move[] = [{ pose: 'hurt', ticks: 56 }];
const TUMBLE: Move[] = [{ pose: 'beaten', ticks: 150 }];

const round = (...moves: Move[][]): Move[] => moves.flat();

/** For each phase, the rounds that the seed picks from. Each ends with a chance to stomp her. */
const PHASES = [
  [
    round(toss('bug', 30), toss('spiky', 62), toss('bug', 54), TIRE),
    round(toss('spiky', 30), toss('two-bugs', 54), toss('spiky', 62), TIRE),
  ],
  [
    round(toss('flyer', 30), toss('thorns', 48), SWEEP, toss('bug', 24), TIRE),
    round(toss('spiky', 30), SWEEP, toss('thorns', 24), toss('flyer', 56), TIRE),
  ],
  [
    round(
      toss('snowball', 30),
      toss('flyer', 44),
      toss('thorns', 44),
      toss('thorns', 44),
      SWEEP,
      TIRE_BY_SPRING,
    ),
    round(SWEEP, toss('thorns', 20), toss('snowball', 52), toss('thorns', 36), TIRE_BY_SPRING),
  ],
];

const HITS_A_PHASE = 2;
export const QUEEN_HEALTH = PHASES.length * HITS_A_PHASE;
const HOVER_ALTITUDE = 72;
const THORNS_WIDTH = 8 * TILE;
const OFF_STAGE_X = 980;
/** As far right as a phone shows the whole of her. */
const homeX = (pace: number): number => 118 + pace * TICKS_PER_SECOND * 0.69;

/** The fight. Her body is an obstacle of the course. */
export class Queen {
  health = QUEEN_HEALTH;
  /** A chance was missed. Nothing scores until she is next hit, so that stalling does not pay. */
  isStalled = false;
  moves: readonly Move[] = ENTER;
  index = 0;
  ticks = 0;
  /** Which of a phase's rounds comes next. */
  turn: number;
  body: Item;

  constructor(turn: number, body: Item) {
    this.turn = turn;
    this.body = body;
  }

  static enter(course: Course, random: Random): Queen {
    const body = createItem('queen', OFF_STAGE_X, HOVER_ALTITUDE);
    course.add(body);
    return new Queen(Math.floor(random.next() * 8), body);
  }

  /** From 1 to 3. */
  get phase(): number {
    return Math.min(Math.floor((QUEEN_HEALTH - this.health) / HITS_A_PHASE) + 1, PHASES.length);
  }

  /** Returns whether she is still there. */
  step(pace: number, course: Course, report: Report): boolean {
    const move = this.moves[this.index]!;
    const { body } = this;
    body.pose = move.pose;
    body.action = move.action;
    body.touch = move.pose === 'dazed' ? 'soft' : 'sharp';
    if (!this.ticks && move.pose === 'warn') report('warn', body);
    if (!this.ticks && move.pose === 'dazed') report('thud', body);
    this.#fly(move, pace);
    keepInOrder(course.obstacles);
    if (++this.ticks < move.ticks) return true;

    if (move.throws) this.#throw(move.throws, course, report);
    if (move.pose === 'dazed') this.isStalled = true;
    this.ticks = 0;
    if (++this.index < this.moves.length) return true;
    // Each bit of `turn` orders one phase's two rounds.
    const { phase } = this;
    this.#begin(PHASES[phase - 1]![((this.turn >> (phase - 1)) ^ this.health) & 1]!);
    return this.health > 0;
  }

  takeHit(): void {
    this.isStalled = false;
    this.#begin(--this.health ? REEL : TUMBLE);
    this.body.pose = this.moves[0]!.pose;
    this.body.action = undefined;
  }

  /** `course` is the copy that the new one is to live in. */
  clone(course: Course): Queen {
    const body = course.obstacles.find(({ kind }) => kind === 'queen')!;
    return Object.assign(new Queen(0, body), this, { body });
  }

  #begin(moves: readonly Move[]): void {
    this.moves = moves;
    this.index = this.ticks = 0;
  }

  #fly({ pose, ticks }: Move, pace: number): void {
    const { body } = this;
    if (pose === 'sweep' || pose === 'dazed') return moveBy(body, 0, 0);
    if (pose === 'beaten') return moveBy(body, pace + 3, this.ticks / 16 - 3);
    const altitude = pose === 'drop' ? 0 : pose === 'warn' ? HEAD_HEIGHT : HOVER_ALTITUDE;
    const left = ticks - this.ticks;
    // She slows to a stop as the move ends, except in a drop, which gathers speed.
    const share = 2 / (left + 1);
    const dropShare = (2 * this.ticks + 1) / (ticks * ticks - this.ticks * this.ticks);
    const dy = (GROUND_Y - altitude - body.h - body.y) * (pose === 'drop' ? dropShare : share);
    moveBy(body, pace + (homeX(pace) - body.x - pace) * share, dy);
  }

  #throw(kind: Kind, course: Course, report: Report): void {
    const { x, w } = this.body;
    const action = kind === 'spring' ? undefined : kind === 'flyer' ? 'duck' : 'jump';
    const width = KINDS[kind].w || THORNS_WIDTH;
    const item = createItem(kind, x + (w + width) / 2, HOVER_ALTITUDE, action, width);
    item.pose = 'thrown';
    course.add(item);
    report('throw', item);
  }
}
