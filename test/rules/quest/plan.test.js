import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verifyReplay } from 'runner-game/game';
import { quest } from '../../../dist/rules/staged/quest/rules.js';
import { begin, randomPlan, times } from './support.js';

const planOf = (options) => verifyReplay(begin(options).replay()).plan;
const stagesOf = (options, field) => planOf(options).stages.map((stage) => stage[field]);

test('the default plan', () => {
  assert.deepEqual(planOf({}), {
    duration: 60,
    difficulty: 'normal',
    hearts: 3,
    letters: 0,
    stages: [
      { course: 'meadow', duration: 30, boss: false },
      { course: 'desert', duration: 30, boss: false },
    ],
  });
  assert.deepEqual(planOf({ duration: '', difficulty: ' ', hearts: null, stages: [] }), quest.plan);
});

test('a duration is read as people write it', () => {
  for (const duration of [
    90,
    89.6,
    '90',
    ' 90S ',
    '“90 seconds”',
    '90 sec.',
    '1:30',
    '01:30 min',
    '1.5 min',
    '1,5 Minutes',
    '1m30s',
    '1 min 30',
    '９０',
  ]) {
    assert.equal(planOf({ duration }).duration, 90, duration);
  }
});

test('other values forgive letter case, spaces and quotes', () => {
  assert.deepEqual(
    planOf({
      difficulty: ' Easy',
      hearts: '“5”',
      letters: ' 4',
      stages: [{ course: 'CAVE ', boss: 'Yes' }],
    }),
    planOf({ difficulty: 'easy', hearts: 5, letters: 4, stages: [{ course: 'cave' }], boss: true }),
  );
});

test('a plan outside the limits is refused, with the cause', () => {
  for (const [options, message] of [
    ...[14, 301, -60, NaN, '1:75', '6 0', 'soon', {}, '9'.repeat(1e6)].map((duration) => [
      { duration },
      /^duration: expected 15 to 300 seconds/,
    ]),
    ...[0, 10, 2.5, 'few'].map((hearts) => [{ hearts }, /^hearts: .* 1 to 9/]),
    [{ letters: 13 }, /^letters: .* 0 to 12/],
    [{ difficulty: 'brutal' }, /^difficulty: .*gentle, easy, normal, hard/],
    [{ boss: 'maybe' }, /^boss: expected true or false/],
    [{ stages: 'cave' }, /^stages: expected a list/],
    [{ stages: [null] }, /^stage 1: expected an object/],
    [{ stages: times(7, () => ({})) }, /at most 6, not 7/],
    [{ stages: [{}, { course: 'moon' }] }, /^course of stage 2: .*meadow/],
    [{ stages: [{ duration: 4 }, {}] }, /^duration of stage 1: expected 5 to 300/],
    [{ stages: [{ duration: 200 }, { duration: '2 min' }] }, /add up to 320 seconds.*15 to 300/],
    [{ stages: [{ duration: 10 }] }, /add up to 10 seconds/],
    [{ duration: 15, stages: [{}, {}, {}, {}] }, /4 stages need at least 20 seconds/],
  ]) {
    assert.throws(() => begin(options), { name: 'RangeError', message });
  }
});

test("stages' own durations win, and the others share what is left", () => {
  assert.deepEqual(
    stagesOf({ duration: 61, stages: [{}, { duration: 20 }, {}] }, 'duration'),
    [20, 20, 21],
  );
  assert.equal(
    planOf({ duration: 200, stages: [{ duration: 20 }, { duration: 20 }] }).duration,
    40,
  );
  assert.deepEqual(stagesOf({ duration: 30, stages: [{ duration: 40 }, {}] }, 'duration'), [40, 5]);
});

test('a stage without a course takes the next, and a longer quest passes through more', () => {
  assert.deepEqual(stagesOf({ stages: [{}, { course: 'snow' }, {}, {}] }, 'course'), [
    'meadow',
    'snow',
    'city',
    'meadow',
  ]);
  assert.deepEqual(
    [15, 45, 60, 120, 300].map((duration) => planOf({ duration }).stages.length),
    [1, 1, 2, 4, 5],
  );
});

test('`boss` ends the last stage', () => {
  assert.deepEqual(stagesOf({ duration: 90, boss: true }, 'boss'), [false, false, true]);
});

test('a resolved plan resolves to itself, and only equal plans share a key', () => {
  const plans = new Map();
  for (const rules of times(200, (index) => quest.withPlan(randomPlan(index)).value)) {
    const again = quest.withPlan(rules.plan).value;
    assert.deepEqual([again.plan, again.planKey], [rules.plan, rules.planKey]);
    assert.deepEqual(plans.get(rules.planKey) ?? rules.plan, rules.plan);
    plans.set(rules.planKey, rules.plan);
  }
  // Saved bests are kept under it.
  assert.equal(quest.planKey, '2-3-0-0-30-0-1-30-0');
});
