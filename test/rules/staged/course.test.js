import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRun } from 'runner-game/game';
import { createCarefulBot, phoneEdge, play } from './bots.js';

const begin = (seed) => createRun({ seed, mode: 'journey' });
const FIVE_LAPS = 66_000;

/** Plays five laps, which reach the top speed, and notes what became of each thing. */
function survey(seed) {
  const run = begin(seed);
  const things = new Map();
  const gates = [0];
  const speeds = [];
  const stages = [0];
  let isInOrder = true;
  play(run, createCarefulBot(), () => {
    const { tick, speed, stage, obstacles, packets } = run;
    speeds.push(speed);
    if (stage !== stages.at(-1)) {
      stages.push(stage);
      gates.push(tick);
    }
    for (const list of [obstacles, packets]) {
      isInOrder &&= list.every(({ x }, i) => !i || list[i - 1].x <= x + 1e-6);
    }
    for (const thing of obstacles) {
      const { kind, x, w, pose } = thing;
      if (!things.has(thing)) things.set(thing, { kind, placed: { tick, x, pose }, poses: [] });
      const life = things.get(thing);
      if (x > phoneEdge(speed)) continue;
      life.shown ??= tick;
      if (x <= 103) life.met ??= tick;
      if (x + w > 64) life.left = tick;
      if (pose && !life.met && pose !== life.poses.at(-1)?.pose) life.poses.push({ pose, tick });
    }
    return tick >= FIVE_LAPS;
  });
  const lives = [...things.values()].filter(({ met }) => met);
  return { run, lives, gates, speeds, stages, isInOrder };
}

const surveys = ['one', 'two'].map(survey);
const lives = surveys.flatMap((each) => each.lives);

test('the stages come in order, lap after lap, and a win stays won', () => {
  for (const { run, stages } of surveys) {
    assert.ok(stages.length > 26 && run.won);
    assert.deepEqual(
      stages,
      stages.map((_, i) => i % 6),
    );
  }
});

test('the speed stays within 300 to 640, and changes gently', () => {
  for (const { speeds } of surveys) {
    assert.ok(
      speeds.every(
        (speed, i) => speed >= 300 && speed <= 640 && !(Math.abs(speed - speeds[i - 1]) > 1),
      ),
    );
    assert.ok(speeds.includes(640));
  }
});

test('each lap brings more to meet in a minute than the one before', () => {
  for (const { lives, gates } of surveys) {
    const rates = [0, 1, 2].map((lap) => {
      const [from, to] = [gates[lap * 6], gates[lap * 6 + 5]];
      return lives.filter(({ met }) => met > from && met < to).length / (to - from);
    });
    assert.ok(rates[0] < rates[1] && rates[1] < rates[2], `${rates}`);
  }
});

test('a phone shows each obstacle for 0.75 s before it arrives', () => {
  assert.deepEqual(
    lives.filter(({ shown, met }) => met - shown < 45),
    [],
  );
});

test('nothing appears in view, unless the Queen throws it', () => {
  assert.deepEqual(
    lives.filter(({ placed }) => placed.x < 900 && placed.pose !== 'thrown'),
    [],
  );
});

test('lists run from left to right', () => {
  assert.ok(surveys.every(({ isInOrder }) => isInOrder));
});

for (const [kind, warning, deed] of [
  ['hopper', 'crouch', 'leap'],
  ['swooper', 'aim', 'swoop'],
  ['icicle', 'shake', 'fall'],
  ['charger', 'paw', 'charge'],
]) {
  test(`a phone shows a ${kind}'s ${warning} for 0.2 s before its ${deed}`, () => {
    const notices = lives
      .filter((life) => life.kind === kind)
      .map(({ poses }) => {
        const at = (name) => poses.find(({ pose }) => pose === name).tick;
        return at(deed) - at(warning);
      });
    assert.ok(notices.length > 10 && Math.min(...notices) >= 12, `${Math.min(...notices)} ticks`);
  });
}

test('nothing has to be passed within 2.3 s of a gate', () => {
  for (const { lives, gates } of surveys) {
    const isNear = ({ kind, met, left }) =>
      kind !== 'queen' && gates.some((tick) => met < tick + 138 && left > tick - 138);
    assert.deepEqual(lives.filter(isNear), []);
  }
});

test('each kind of obstacle is first met with no other within 0.7 s', () => {
  for (const { lives } of surveys) {
    const met = lives.filter(({ kind }) => kind !== 'queen');
    for (const kind of new Set(met.map((life) => life.kind))) {
      const first = met.find((life) => life.kind === kind);
      const near = met.filter((life) => life !== first && Math.abs(life.met - first.met) < 42);
      assert.deepEqual(near, [], kind);
    }
  }
});

test('seeds give different courses, and spellings of a seed the same one', () => {
  const course = (seed) => {
    const run = begin(seed);
    return (
      JSON.stringify(play(run, createCarefulBot(), () => run.tick === 3000).things) + run.score
    );
  };
  assert.equal(course(' “It’s  A” '), course('"it\'s a"'));
  assert.equal(new Set([...'abcdef'].map(course)).size, 6);
});
