import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createRun, verifyReplay } from 'runner-game/game';
import { endless } from '../../../dist/rules/endless/simulation.js';
import { writeReplay } from '../../../dist/rules/replay-format.js';
import { scoreReplay } from '../../../dist/rules/verify.js';
import { createCarefulBot, createCasualBot, play } from '../staged/bots.js';
import { digestOf } from './digest.js';
import { begin, idle, randomPlan } from './support.js';

// Never edit these two: each release must match the one that made them.
const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url)));
const [DIGESTS, REPLAYS] = ['r3-digest', 'r3'].map(fixture);

/** A replay with a correct checksum, whatever it holds. */
const forge = (planNumbers, tape = [4]) =>
  writeReplay({ rules: { version: 3, planNumbers }, seed: '', tape });
const reasonFor = (text) => verifyReplay(text).reason;

test(`every tick of ${DIGESTS.length} quests is as it was released`, () => {
  assert.deepEqual(
    DIGESTS.map((_, index) => digestOf(index)),
    DIGESTS,
  );
});

for (const { name, replay, ...verdict } of REPLAYS) {
  test(`a released replay keeps its result: ${name}`, () => {
    assert.deepEqual(verifyReplay(replay), { ok: true, mode: 'quest', ...verdict });
  });
}

test('a replay gives its result, and a plan that makes the same course again', () => {
  for (let index = 0; index < 16; index++) {
    const run = play(begin(randomPlan(index)), createCasualBot(index));
    const { mode, seed, score, ticks, won, plan } = verifyReplay(
      ` “${run.replay().toUpperCase()}”\n`,
    );
    assert.deepEqual([mode, score, ticks, won], ['quest', run.score, run.tick, run.won]);
    const again = play(createRun({ mode, seed, ...plan }), createCasualBot(index));
    assert.deepEqual([again.replay(), again.score], [run.replay(), score]);
  }
});

test('a run that is lost or unfinished is not won', () => {
  const unfinished = play(begin(), createCarefulBot(), ({ tick }) => tick === 3599);
  for (const run of [unfinished, play(begin(), idle)]) {
    assert.equal(verifyReplay(run.replay()).won, false);
  }
});

test('the same moves under another plan are another run', () => {
  const [three, four] = [3, 4].map((hearts) => verifyReplay(forge([2, hearts, 0, 0, 60, 0])));
  assert.notEqual(three.id, four.id);
});

test('a replay that is cut short or altered is refused, with the reason', () => {
  const replay = play(begin({ duration: 15 }), createCarefulBot()).replay();
  assert.match(replay, /^r3\.[0-9a-z.]{1,200}$/);
  for (let i = 3; i < replay.length - 8; i++) {
    assert.match(reasonFor(replay.slice(0, i)), /cut short/);
    assert.match(reasonFor(replay.slice(0, i) + replay.slice(i + 1)), /altered/);
  }
});

test('a plan outside the limits is refused, with the cause', () => {
  for (const [numbers, reason] of [
    [[4, 3, 0, 0, 60, 0], /limits \(difficulty/],
    [[2, 99, 0, 0, 60, 0], /limits \(hearts/],
    [[2, 3, 13, 0, 60, 0], /limits \(letters/],
    [[2, 3, 0, 5, 60, 0], /limits \(course of stage 1/],
    [[2, 3, 0, 0, 1e9, 0], /limits \(duration of stage 1/],
    [[2, 3, 0, 0, 200, 0, 0, 200, 0], /add up to 400/],
    [[2, 3, 0, ...Array(30_000).fill(1)], /at most 6/],
  ]) {
    assert.match(reasonFor(forge(numbers)), reason);
  }
});

test('a plan has only one spelling', () => {
  for (const numbers of [[], [2, 3, 0], [2, 3, 0, 0, 60], [2, 3, 0, 0, 60, 2]]) {
    assert.match(reasonFor(forge(numbers)), /altered/);
  }
});

test('a replay cannot go on after the finish', () => {
  const gentle = [0, 3, 0, 0, 15, 0];
  assert.equal(verifyReplay(forge(gentle, [900 * 4])).won, true);
  assert.match(reasonFor(forge(gentle, [901 * 4])), /goes on after the finish/);
});

test('a page without quests names the script that a replay needs', () => {
  assert.match(scoreReplay(begin().replay(), [endless]).reason, /runner-game\.quest\.min\.js/);
});
