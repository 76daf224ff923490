// How things move by themselves. Each move is timed by the ticks left until it meets the runner,
// so that it reads the same at any speed.

import { clamp } from '../../engine/geometry.js';
import { GROUND_Y } from '../field.js';
import { moveBy, RUNNER_MIDDLE, ticksTo, type Item } from './item.js';
import type { Pose } from './kinds.js';
import type { Report } from './report.js';

export const HEAD_HEIGHT = 27;
/** Just in view on a phone. */
const WARNING_TICKS = 54;
const LEAP = { ticks: 24, height: 60 };
const SWOOP = { from: 36, to: 14, height: 84 };
const ICICLE = { from: 38, to: 24, height: 114 };
const CHARGE = { paws: 62, from: 26, gain: 0.55, retreat: 0.85 };
const ROLL_GAIN = 0.06;
const CRUMBLE_TICKS = 22;
const THROWN_FALL = 9;

/** From 0 at `from` ticks away to 1 at `to`. */
const progress = (ticks: number, { from, to }: { from: number; to: number }): number =>
  clamp((from - ticks) / (from - to), 0, 1);

function act(item: Item, pose: Pose | undefined, altitude: number, offset = 0): void {
  item.pose = pose;
  moveBy(item, offset - item.offset, GROUND_Y - altitude - item.h - item.y);
  item.offset = offset;
}

function leap(item: Item, ticks: number): void {
  const phase = ticks / LEAP.ticks;
  if (Math.abs(phase) < 1) act(item, 'leap', LEAP.height * (1 - phase * phase));
  else act(item, ticks > 0 && ticks < WARNING_TICKS ? 'crouch' : undefined, 0);
}

function swoop(item: Item, ticks: number): void {
  const left = 1 - progress(ticks, SWOOP);
  const waiting = ticks < WARNING_TICKS ? 'aim' : 'hover';
  act(item, left < 1 ? 'swoop' : waiting, HEAD_HEIGHT + SWOOP.height * left * left);
}

function drop(item: Item, ticks: number): void {
  const done = progress(ticks, ICICLE);
  const waiting = ticks < WARNING_TICKS ? 'shake' : 'hang';
  const dropped = done < 1 ? 'fall' : 'stuck';
  act(item, done ? dropped : waiting, ICICLE.height * (1 - done * done));
}

function charge(item: Item, ticks: number, pace: number): void {
  const { paws, from, gain, retreat } = CHARGE;
  const ahead = Math.min(ticks, from) * gain - (clamp(ticks, from, paws) - from) * retreat;
  const waiting = ticks < paws ? 'paw' : undefined;
  act(item, ticks < from ? 'charge' : waiting, 0, ahead * pace);
}

function roll(item: Item, pace: number): void {
  if (ticksTo(item, pace) > WARNING_TICKS) return;
  moveBy(item, -pace * ROLL_GAIN, 0);
  item.offset = ((item.x + item.w / 2 - RUNNER_MIDDLE) * ROLL_GAIN) / (1 + ROLL_GAIN);
}

/** Falls from the Queen to where its kind belongs. */
function settle(item: Item): void {
  const left = GROUND_Y - (item.action === 'duck' ? HEAD_HEIGHT : 0) - item.h - item.y;
  moveBy(item, 0, Math.min(left, THROWN_FALL));
  if (left <= 0) item.pose = undefined;
}

function crumble(item: Item, report: Report): void {
  if (!item.pose) return;
  item.age++;
  if (item.age === CRUMBLE_TICKS) {
    item.pose = 'fall';
    report('crumble', item);
  }
  if (item.pose === 'fall') moveBy(item, 0, item.dy + 0.5);
}

/** Plays one tick of a thing's own movement. */
export function behave(item: Item, pace: number, report: Report): void {
  const { kind, pose } = item;
  if (pose === 'thrown') settle(item);
  else if (kind === 'crumble') crumble(item, report);
  else if (kind === 'hopper') leap(item, ticksTo(item, pace));
  else if (kind === 'swooper') swoop(item, ticksTo(item, pace));
  else if (kind === 'icicle') drop(item, ticksTo(item, pace));
  else if (kind === 'charger') charge(item, ticksTo(item, pace), pace);
  else if (kind === 'snowball') roll(item, pace);

  const next = item.pose;
  if (next === pose) return;
  if (next === 'stuck') report('thud', item);
  if (next === 'crouch' || next === 'aim' || next === 'shake' || next === 'paw') {
    report('warn', item);
  }
}
