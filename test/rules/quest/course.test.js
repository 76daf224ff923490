import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCarefulBot, createTappingBot, phoneEdge } from '../staged/bots.js';
import { COURSES, DIFFICULTIES, follow, idle, randomPlan, simulate, times } from './support.js';

/** Notes when each obstacle was laid, shown on a phone and met. */
function survey(plan, seed, bot = createCarefulBot()) {
  const now = simulate(plan, seed);
  const things = new Map();
  let tick = 0;
  follow(now, () => {
    for (const thing of now.obstacles) {
      const { kind, x, pose, action } = thing;
      if (!things.has(thing)) {
        things.set(thing, {
          kind,
          action,
          laidX: x,
          progress: now.progress,
          isThrown: pose === 'thrown',
        });
      }
      const life = things.get(thing);
      if (x <= phoneEdge(now.speed)) life.shown ??= tick;
      if (x <= 103) life.met ??= tick;
    }
    tick++;
    return bot(now);
  });
  return { plan, ticks: tick, lives: [...things.values()].filter(({ kind }) => kind !== 'queen') };
}

const surveys = times(48, (index) => survey(randomPlan(index), `seed ${index}`));
const lives = surveys.flatMap((each) => each.lives);
const kindsIn = (some) => new Set(some.map(({ kind }) => kind));

test('a phone shows each obstacle for 0.75 s before it arrives', () => {
  assert.ok(lives.length > 1000);
  assert.deepEqual(
    lives.filter(({ shown, met }) => met - shown < 45),
    [],
  );
});

test('no obstacle appears in view, unless the Queen throws it', () => {
  assert.deepEqual(
    lives.filter(({ laidX, isThrown }) => laidX < 900 && !isThrown),
    [],
  );
});

test('the first 3 s are clear, and so is the run to the line', () => {
  for (const { lives, ticks } of surveys) {
    assert.deepEqual(
      lives.filter(({ met }) => met < 180 || met > ticks - 105),
      [],
    );
  }
});

test('each kind of obstacle is first met with no other within 0.7 s', () => {
  for (const { lives } of surveys) {
    for (const kind of kindsIn(lives)) {
      const first = lives.find((life) => life.kind === kind);
      const near = lives.filter((life) => life !== first && Math.abs(life.met - first.met) < 42);
      assert.deepEqual(near, [], kind);
    }
  }
});

test('gentle asks for nothing but jumps, and has no pits', () => {
  const gentle = surveys
    .filter(({ plan }) => plan.difficulty === 'gentle')
    .flatMap((each) => each.lives);
  assert.deepEqual(new Set(gentle.map(({ action }) => action)), new Set(['jump', undefined]));
  assert.ok(!kindsIn(gentle).has('pit'));
});

test('15 s holds bugs and the first idea of its course', () => {
  const kinds = COURSES.map((course) => [
    ...kindsIn(survey({ duration: 15, stages: [{ course }] }).lives),
  ]);
  assert.deepEqual(
    kinds,
    ['spiky', 'thorns', 'flyer', 'icicle', 'beam'].map((kind) => ['bug', kind]),
  );
});

test('300 s of one course brings new kinds past its middle, and never repeats a stretch', () => {
  for (const [index, course] of COURSES.entries()) {
    const difficulty = DIFFICULTIES[index % 4];
    const { lives } = survey({ difficulty, duration: 300, stages: [{ course }] });
    assert.ok(kindsIn(lives).size > kindsIn(lives.filter(({ met }) => met < 9000)).size, course);
    const beats = lives.map(
      ({ kind, met }, i) => `${kind} ${Math.round((met - lives[i - 1]?.met) / 6)}`,
    );
    const stretches = beats.slice(10).map((_, i) => beats.slice(i, i + 10).join());
    assert.equal(new Set(stretches).size, stretches.length, course);
  }
});

test('a quest gets busier toward its end, and with each difficulty', () => {
  const counts = DIFFICULTIES.map((difficulty) => {
    const met = times(6, (seed) => survey({ difficulty }, `${seed}`).lives).flat();
    const within = (from, to) => met.filter((life) => life.met >= from * 60 && life.met < to * 60);
    assert.ok(within(48, 58).length > (1.2 * within(20, 45).length) / 2.5, difficulty);
    return met.length;
  });
  assert.deepEqual(
    counts,
    counts.toSorted((a, b) => a - b),
  );
});

test("the seed changes the obstacles, and the player's moves, hearts and word do not", () => {
  const plan = { difficulty: 'gentle', stages: [{ boss: true }, {}] };
  const courseOf = (...given) =>
    survey(...given)
      .lives.filter(({ isThrown }) => !isThrown)
      .map(({ kind, progress }) => [kind, progress]);
  const course = courseOf(plan, 'a');
  assert.deepEqual(courseOf({ ...plan, letters: 9, hearts: 1 }, 'a', idle), course);
  assert.deepEqual(courseOf(plan, 'a', createTappingBot(1)), course);
  assert.notDeepEqual(courseOf(plan, 'b'), course);
});
