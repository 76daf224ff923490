// The figures in docs/rules.md.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRun } from 'runner-game/game';
import { hits } from '../../dist/rules/endless/collision.js';
import * as tuning from '../../dist/rules/endless/tuning.js';
import * as field from '../../dist/rules/field.js';
import { playFor } from '../support/bot.js';

const SPEEDS = [300, 400, 500, 600, 760];
const AIR_SECONDS = (2 * tuning.JUMP_SPEED) / tuning.GRAVITY;

test('the ground is at 168, at 60 ticks a second', () => {
  assert.deepEqual([field.GROUND_Y, field.TICKS_PER_SECOND], [168, 60]);
});

test('each tick changes the speed first, then the height', () => {
  const run = createRun();
  run.step({ jump: true });
  assert.equal(run.runner.y, 168 - (720 - 2400 / 60) / 60 - 39);
});

test('the speed rises from 300 to 760, which it reaches after 90 to 120 s', () => {
  const run = createRun();
  assert.equal(run.speed, 300);
  assert.ok(playFor(run, 90 * 60).speed < 760);
  assert.equal(playFor(run, 120 * 60).speed, 760);
  assert.equal(playFor(run, 240 * 60).speed, 760);
});

test('the smallest gaps', () => {
  assert.deepEqual(SPEEDS.map(tuning.smallestGap).map(Math.round), [276, 338, 400, 462, 561]);
});

test('the distance flown in a jump is under the gap', () => {
  const flown = SPEEDS.map((speed) => Math.round(speed * AIR_SECONDS));
  assert.deepEqual(flown, [180, 240, 300, 360, 456]);
  assert.ok(SPEEDS.every((speed, i) => flown[i] < tuning.smallestGap(speed)));
});

test('the room to spare over the worst obstacle', () => {
  const { JUMP_SPEED, GRAVITY, OBSTACLES } = tuning;
  const { RUNNER_SIZE } = field;
  const room = (speed, { w, h }) =>
    (speed * 2 * Math.sqrt(JUMP_SPEED ** 2 - 2 * GRAVITY * h)) / GRAVITY - w - RUNNER_SIZE;
  const worst = (speed) => Math.min(...Object.values(OBSTACLES).map((size) => room(speed, size)));
  assert.deepEqual(SPEEDS.map(worst).map(Math.round), [45, 96, 147, 198, 280]);
});

for (const [x, up, hit] of [
  [90, 0, true],
  [100, 0, false],
  [70, 40, false],
  // The edges of the hit boxes: touching is no hit.
  [93, 0, false],
  [92.9, 0, true],
  [41, 0, false],
  [41.1, 0, true],
  [70, 25, false],
  [70, 24.9, true],
]) {
  test(`a bug at x = ${x} ${hit ? 'hits' : 'misses'} a runner ${up} px up`, () => {
    assert.equal(hits({ x: 64, y: 129 - up, w: 39, h: 39 }, { x, y: 138, w: 33, h: 30 }), hit);
  });
}

test('the top of the runner and the bottom of an obstacle forgive 4 and 3 px', () => {
  const under = (y) => hits({ x: 64, y: 129, w: 39, h: 39 }, { x: 64, y, w: 39, h: 24 });
  assert.deepEqual([under(112), under(112.1)], [false, true]);
});
