import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRun } from 'runner-game/game';
import { cue } from '../../../dist/sound/staged/cues.js';
import { createItem } from '../../../dist/rules/staged/item.js';
import { journey } from '../../../dist/rules/staged/journey/run.js';
import { createCarefulBot, generator } from './bots.js';

const PACE = 5.5;
const MIDDLE = 83.5;

/** The clear start of a run, with things added that arrive in so many ticks. */
function scene(...things) {
  const now = journey.begin('');
  for (const [kind, ticks, altitude = 0, w] of things) {
    const item = createItem(kind, MIDDLE + ticks * PACE, altitude, undefined, w);
    ({ packet: now.packets, prop: now.props })[item.touch]?.push(item) ?? now.obstacles.push(item);
    if (kind === 'pit') now.gaps.push(item);
  }
  return now;
}

/** Holds jump and duck over the spans of ticks given. Returns what happened. */
function act(now, ticks, { jump = [], duck = [] } = {}) {
  const happened = [];
  for (let tick = 0; tick < ticks && !now.over; tick++) {
    const isIn = ([from, to]) => tick >= from && tick < to;
    now.step(isIn(jump), isIn(duck));
    happened.push(...now.happened);
  }
  return happened;
}

const types = (happened) => happened.map(({ type }) => type).join(' ');
const pointsFor = (type, happened) =>
  happened.filter((each) => each.type === type).map(({ points }) => points);

/** Plays with a bot until `isDone`. Returns what happened. */
function follow(now, bot, isDone) {
  const happened = [];
  while (!now.over && !isDone()) {
    const { jump, duck } = bot(now);
    now.step(jump, duck);
    happened.push(...now.happened);
  }
  return happened;
}

test('on level ground the runner moves as in the endless mode', () => {
  for (let seed = 0; seed < 50; seed++) {
    const random = generator(seed);
    const runs = ['endless', 'journey'].map((mode) => createRun({ mode }));
    let input = {};
    for (let tick = 0; tick < 180; tick++) {
      if (random() < 0.15) input = { jump: random() < 0.5, duck: random() < 0.25 };
      for (const run of runs) run.step(input);
      const [a, b] = runs.map(({ runner }) => runner);
      assert.ok(Math.abs(a.y - b.y) < 1e-6 && a.h === b.h, `seed ${seed}, tick ${tick}`);
    }
  }
});

test('landing on a bug squashes it, and landing on a spiky one hurts', () => {
  const soft = scene(['bug', 33]);
  assert.equal(types(act(soft, 80, { jump: [0, 30] })), 'jump stomp land');
  assert.deepEqual([soft.hearts, soft.obstacles.filter(({ x }) => x < 200)], [3, []]);
  assert.equal(types(act(scene(['spiky', 33]), 80, { jump: [0, 30] })), 'jump hit land');
});

test('a chain keeps its step however it began, and each stomp is worth more', () => {
  for (let late = -4; late <= 4; late++) {
    const now = scene(...[37, 65, 93, 121].map((at) => ['bug', at]));
    const happened = act(now, 130, { jump: [4 + late, 30] });
    assert.deepEqual(pointsFor('stomp', happened), [10, 20, 30, 80], `${late} late`);
  }
});

test('a dive stomps a bug that the jump would have cleared', () => {
  assert.equal(types(act(scene(['bug', 22]), 60, { jump: [0, 30] })), 'jump land');
  const dived = act(scene(['bug', 22]), 60, { jump: [0, 30], duck: [15, 20] });
  assert.equal(types(dived), 'jump dive stomp land');
});

test('a hit costs a heart and the combo, and is followed by safety', () => {
  const now = scene(...[10, 20, 30].map((at) => ['ring', at]), ['spiky', 50], ['spiky', 90]);
  assert.equal(types(act(now, 120)), 'ring ring ring combo combo-lost hit');
  assert.deepEqual([now.hearts, now.multiplier], [2, 1]);
});

test('the last heart ends the run with its only crash', () => {
  const now = journey.begin('');
  assert.match(
    types(act(now, 2000).filter(({ type }) => /hit|crash/.test(type))),
    /^hit hit hit crash$/,
  );
  assert.deepEqual([now.hearts, now.over], [0, true]);
});

test('a fall costs one heart, and puts the runner beyond the pit', () => {
  for (const w of [90, 180, 270]) {
    const now = scene(['pit', 40, -48, w]);
    assert.equal(types(act(now, 130)), 'fall rescue land');
    assert.deepEqual([now.hearts, now.runner.y], [2, 129]);
  }
});

test('a jump still works for 5 ticks past an edge, and is a near miss', () => {
  const pit = () => scene(['pit', 40, -48, 144]);
  const walker = pit();
  let edge = 0;
  for (; walker.runner.pose !== 'jump'; edge++) walker.step(false, false);
  assert.equal(types(act(pit(), 90, { jump: [edge + 4, 90] })), 'jump near-miss land');
  assert.match(types(act(pit(), 90, { jump: [edge + 5, 90] })), /^fall/);
});

test('feet up to 12 below the far edge of a pit still catch it', () => {
  const heartsFrom = (depth) => {
    const now = scene(['pit', -10, -48, 144]);
    Object.assign(now.runner, { altitude: -depth, standing: false });
    act(now, 30);
    return now.hearts;
  };
  assert.deepEqual([12, 12.5].map(heartsFrom), [3, 2]);
});

test('a roof admits a press of up to 9 ticks, and a bounce, but no held jump', () => {
  const roof = ['roof', 50, 123, 540];
  for (let hold = 1; hold <= 20; hold++) {
    assert.equal(types(act(scene(roof), 90, { jump: [10, 10 + hold] })).includes('hit'), hold > 9);
  }
  assert.equal(types(act(scene(roof, ['bug', 32]), 90, { jump: [10, 16] })), 'jump stomp land');
});

test('a platform is run under or stood on, and one that crumbles gives way', () => {
  const feetAfter = (kind, input) => {
    const now = scene([kind, 50, 39, 360]);
    act(now, 75, input);
    return now.runner.y + now.runner.h;
  };
  assert.equal(feetAfter('platform'), 168);
  assert.equal(feetAfter('platform', { jump: [0, 20] }), 120);
  assert.equal(feetAfter('crumble', { jump: [0, 20] }), 168);
});

test('a spring carries the runner over a pit too wide to jump', () => {
  assert.equal(types(act(scene(['spring', 10], ['pit', 36, -48, 234]), 90)), 'spring land');
});

test('only a close pass is a near miss', () => {
  assert.equal(types(act(scene(['spiky', 18]), 50, { jump: [0, 30] })), 'jump land');
  assert.equal(types(act(scene(['spiky', 8]), 50, { jump: [0, 30] })), 'jump near-miss land');
});

test('a shield smashes, a magnet pulls and a jet flies', () => {
  const shielded = scene(['shield', 5], ['spiky', 30]);
  assert.equal(types(act(shielded, 60)), 'power-up smash');
  assert.equal(types(act(scene(['packet', 40, 120]), 80)), '');
  assert.equal(types(act(scene(['magnet', 5], ['packet', 40, 120]), 80)), 'power-up packet');
  const flying = scene(['jet', 5]);
  act(flying, 120, { jump: [10, 120] });
  assert.equal(Math.round(flying.runner.y), 12);
  assert.match(types(act(flying, 170)), /land.*power-down/);
  assert.equal(flying.power, undefined);
});

test('a heart mends, or scores if none is missing', () => {
  const hurt = scene(['spiky', 10], ['heart', 30]);
  assert.deepEqual([pointsFor('heart', act(hurt, 50)), hurt.hearts], [[0], 3]);
  const whole = scene(['heart', 30]);
  assert.deepEqual([pointsFor('heart', act(whole, 50)), whole.hearts], [[50], 3]);
});

test('six stomps in three phases beat the Queen, and an ending leads to the next lap', () => {
  const now = journey.begin('queen');
  const bot = createCarefulBot();
  const fight = follow(now, bot, () => now.won).filter(({ type }) => /queen|phase|win/.test(type));
  assert.equal(types(fight), 'queen-hit queen-hit phase '.repeat(2) + 'queen-hit queen-hit win');
  let ticks = 0;
  follow(now, bot, () => !now.ending || !++ticks);
  assert.ok(ticks > 6 * 60 && ticks < 8 * 60);
  assert.deepEqual([now.lap, now.stage, now.won, now.queenPhase], [1, 0, true, 0]);
});

test('letting the Queen live earns nothing', () => {
  const now = journey.begin('queen');
  const bot = createCarefulBot();
  // Jumps over her where it should stomp.
  const spare = () =>
    bot({
      speed: now.speed,
      obstacles: now.obstacles.map((thing) =>
        thing.pose === 'dazed' ? Object.assign(thing, { action: 'jump' }) : thing,
      ),
    });
  follow(now, spare, () => now.stage === 5 && now.stageTicks === 600);
  const { score } = now;
  follow(now, spare, () => now.stageTicks === 3000);
  assert.deepEqual([now.score, now.queenHealth, now.over], [score, 6, false]);
  follow(now, bot, () => now.won);
  assert.ok(now.won && now.score > score);
});

test('a cue is one object for as long as it lasts, and never comes back', () => {
  const now = journey.begin('cues');
  const heard = [];
  follow(now, createCarefulBot(), () => {
    const thing = cue(now, 0.3);
    assert.equal(cue(now, 0.3), thing);
    if (thing && thing !== heard.at(-1)) heard.push(thing);
    return now.won;
  });
  assert.equal(new Set(heard).size, heard.length);
  assert.deepEqual(new Set(heard.map(({ action }) => action)), new Set(['jump', 'hop', 'duck']));
});

test('however two runs are played, they have gone as far at each tick until the Queen falls', () => {
  const [a, b] = [0, 1].map(() => journey.begin('ghost'));
  const [careful, sloppy] = [0, 6].map((slack) => createCarefulBot({ slack }));
  const lists = [a.runner, a.obstacles, a.packets, a.props];
  while (!a.won && !b.won) {
    for (const [now, bot] of [
      [a, careful],
      [b, sloppy],
    ]) {
      const { jump, duck } = bot(now);
      now.step(jump, duck);
    }
    assert.ok(a.travelled === b.travelled && a.stage === b.stage);
  }
  assert.notEqual(a.score, b.score);
  assert.ok([a.runner, a.obstacles, a.packets, a.props].every((list, i) => list === lists[i]));
});
