import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRun } from 'runner-game/game';

const altitude = ({ runner }) => 168 - runner.y - runner.h;

/** Plays from the next tick until the runner lands. */
function fly(run, inputAt) {
  let peak = 0;
  let ticks = 0;
  do {
    run.step(inputAt(ticks++));
    peak = Math.max(peak, altitude(run));
  } while (altitude(run) > 0);
  return { peak: peak.toFixed(1), ticks };
}

test('the runner starts on the ground', () => {
  assert.deepEqual(createRun().runner, { x: 64, y: 129, w: 39, h: 39 });
});

test('a held jump peaks at 102.0 px and takes 35 ticks', () => {
  assert.deepEqual(
    fly(createRun(), () => ({ jump: true })),
    { peak: '102.0', ticks: 35 },
  );
});

test('a jump let go from its first tick peaks at 51.0 px and takes 18 ticks', () => {
  // Only a tap just before landing is already over when its jump begins.
  const run = createRun();
  for (let tick = 1; tick <= 35; tick++) run.step({ jump: tick !== 34 });
  assert.deepEqual(
    fly(run, () => ({})),
    { peak: '51.0', ticks: 18 },
  );
});

test('the longer the press, the higher the hop', () => {
  const peaks = [1, 4, 8, 12].map((held) => +fly(createRun(), (t) => ({ jump: t < held })).peak);
  assert.ok(peaks.every((peak, i) => peak > (peaks[i - 1] ?? 51) && peak < 102));
});

test('a press up to 100 ms before landing jumps on landing, and an earlier one does not', () => {
  const jumpsAgain = (early) => {
    const run = createRun();
    const { ticks } = fly(createRun(), (tick) => ({ jump: tick === 0 }));
    for (let tick = 1; tick <= ticks + 1; tick++) {
      run.step({ jump: tick === 1 || tick === ticks - early });
    }
    return altitude(run) > 0;
  };
  assert.deepEqual([0, 3, 6, 7].map(jumpsAgain), [true, true, true, false]);
});

test('holding jump does not jump again', () => {
  const run = createRun();
  for (let i = 0; i < 40; i++) run.step({ jump: true });
  assert.equal(altitude(run), 0);
});

test('ducking lowers the runner until it is let go', () => {
  const run = createRun();
  run.step({ duck: true });
  assert.deepEqual(run.runner, { x: 64, y: 144, w: 39, h: 24 });
  run.step({});
  assert.equal(run.runner.h, 39);
});

test('ducking at the top of a jump drops the runner in half the time', () => {
  const { ticks } = fly(createRun(), (tick) => ({ jump: true, duck: tick >= 17 }));
  assert.equal(ticks, 26);
});
