import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRun } from 'runner-game/game';
import { playFor, playThenCrash } from '../support/bot.js';

test('an endless run has one heart until its crash, one stage, and no win', () => {
  const run = playFor(createRun(), 600);
  assert.deepEqual([run.hearts, run.stage, run.won], [1, 0, false]);
  assert.deepEqual([playThenCrash(run, 0).hearts, run.stage, run.won], [0, 0, false]);
});

test('things are the obstacles and the packets, from left to right', () => {
  const { things, obstacles, packets } = playFor(createRun({ seed: 'abc' }), 200);
  assert.ok(obstacles.length && packets.length);
  assert.deepEqual(new Set(things), new Set([...obstacles, ...packets]));
  assert.ok(things.every(({ kind, x }, i) => kind && x >= (things[i - 1]?.x ?? -Infinity)));
});

test('a clone goes its own way, and leaves the run as it was', () => {
  const run = playFor(createRun({ seed: 'abc' }), 1000);
  const crashed = playThenCrash(run.clone(), 0);
  const twin = run.clone();
  assert.deepEqual([crashed.over, run.over, run.tick], [true, false, 1000]);
  const stateOf = (each) => [playFor(each, 4000).replay(), each.score, each.things];
  assert.deepEqual(stateOf(twin), stateOf(run));
  assert.equal(run.score, playFor(createRun({ seed: 'abc' }), 4000).score);
});

test('a mode is named as people type it, and an unknown one is refused', () => {
  assert.match(createRun({ mode: ' Endless ' }).replay(), /^r1\./);
  assert.throws(() => createRun({ mode: 'sprint' }), /mode must be endless/);
});
