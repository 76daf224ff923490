import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRun } from 'runner-game/game';
import { answerTo, createBot, playFor } from '../support/bot.js';

/** Each obstacle of three minutes, with the speed and the gap after it as it meets the runner. */
function survey(seed) {
  const run = createRun({ seed });
  const bot = createBot();
  const met = new Map();
  playFor(run, 180 * 60, () => {
    for (const [i, obstacle] of run.obstacles.entries()) {
      const { x, w } = obstacle;
      if (x < 103 && !met.has(obstacle)) {
        const gap = (run.obstacles[i + 1]?.x ?? Infinity) - x - w;
        met.set(obstacle, { ...obstacle, tick: run.tick, speed: run.speed, gap });
      }
    }
    return bot(run);
  });
  return [...met.values()];
}

const courses = Array.from({ length: 50 }, (_, i) => survey(`course ${i}`));
const all = courses.flat();
const smallestGap = ({ speed }) => speed * 0.62 + 90;

test('obstacles have their sizes and places', () => {
  const shapes = new Set(all.map(({ kind, y, w, h }) => `${kind} ${w}×${h} at ${y}`));
  assert.deepEqual([...shapes].sort(), [
    'bug 33×30 at 138',
    'flyer 39×24 at 117',
    'flyer 39×24 at 138',
    'flyer 39×24 at 87',
    'tall-bug 33×39 at 129',
    'two-bugs 69×30 at 138',
  ]);
});

test('there are flyers to jump, to duck under and to run under', () => {
  const answers = new Set(all.filter(({ kind }) => kind === 'flyer').map(answerTo));
  assert.deepEqual([...answers].sort(), ['duck', 'jump', 'run']);
});

test('no gap is under the smallest', () => {
  assert.ok(all.every((obstacle) => obstacle.gap >= smallestGap(obstacle)));
});

test('nothing reaches the runner in the first 3 s', () => {
  assert.ok(courses.every(([first]) => first.tick > 180));
});

test('no kind comes three times in a row', () => {
  for (const course of courses) {
    assert.doesNotMatch(` ${course.map(({ kind }) => kind).join(' ')} `, / (\S+) \1 \1 /);
  }
});

test('harder kinds appear later', () => {
  const first = (name) => Math.min(...all.filter(({ kind }) => kind === name).map((o) => o.tick));
  assert.ok(first('bug') < first('two-bugs') && first('two-bugs') < first('flyer'));
});

test('every course has clusters and breathers', () => {
  for (const course of courses) {
    assert.ok(course.filter((o) => o.gap < 1.3 * smallestGap(o)).length > 20);
    assert.ok(course.filter((o) => o.gap > 2 * smallestGap(o)).length > 20);
  }
});

test('a seed fixes the course, whatever its case, spacing and quotes', () => {
  assert.deepEqual(survey(' “Ada’s  Run” '), survey("ada's run"));
  assert.notDeepEqual(survey('a'), survey('b'));
});

test('a seed over 256 characters is refused', () => {
  assert.equal(createRun({ seed: 'x'.repeat(256) }).seed.length, 256);
  assert.throws(() => createRun({ seed: 'x'.repeat(257) }), /limit of 256 characters/);
});
