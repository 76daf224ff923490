import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createRun, verifyReplay } from 'runner-game/game';
import { hash } from '../../../dist/rules/random.js';
import { createCarefulBot, generator, play } from './bots.js';
import { createPlayer, digestOf, traceOf } from './digest.js';

// Never edit these two: each release must match the one that made them.
const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url)));
const [DIGESTS, REPLAYS] = ['r2-digest', 'r2'].map(fixture);

const begin = (seed) => createRun({ seed, mode: 'journey' });
const winner = play(begin('Replay'), createCarefulBot({ slack: 3 }));
const replay = winner.replay();
const reasonFor = (text) => verifyReplay(text).reason;
const sign = (text) => `${text}.${hash(text).toString(36).padStart(7, '0')}`;

test(`every tick of ${DIGESTS.length} journeys is as it was released`, () => {
  assert.deepEqual(
    DIGESTS.map((_, index) => digestOf(createRun, index)),
    DIGESTS,
  );
});

for (const { name, replay, trace, ...verdict } of REPLAYS) {
  test(`a released replay keeps its score: ${name}`, () => {
    const won = /win|third lap/.test(name);
    assert.deepEqual(verifyReplay(replay), { ok: true, mode: 'journey', won, ...verdict });
    assert.equal(traceOf(replay), trace);
  });
}

test('a win is under 2 kB, and comes back with its score however it is pasted', () => {
  assert.match(replay, /^r2\.[0-9a-z.]{1,2000}$/);
  for (const pasted of [replay, ` “${replay.toUpperCase()}”\n`]) {
    const { ok, mode, seed, score, ticks } = verifyReplay(pasted);
    assert.deepEqual(
      [ok, mode, seed, score, ticks],
      [true, 'journey', 'Replay', winner.score, winner.tick],
    );
  }
});

test('a replay that is cut short or altered is refused, with the reason', () => {
  for (let i = 3; i < replay.length - 8; i++) {
    assert.match(reasonFor(replay.slice(0, i)), /cut short/);
    assert.match(reasonFor(replay.slice(0, i) + replay.slice(i + 1)), /altered/);
  }
  assert.match(reasonFor(replay.replace('r2', 'r1')), /altered/);
});

test('a replay with a correct checksum gets only the ticks that the rules allow', () => {
  const [, body] = play(begin('idle'), () => ({}))
    .replay()
    .split('.');
  assert.ok(verifyReplay(sign(`r2.${body}`)).ok);
  assert.match(reasonFor(sign(`r2.${body}5`)), /goes on after the crash/);
  assert.match(reasonFor(sign('r2.0zzzzzzz0')), /limit of 864000 ticks/);
});

test('wild play stays on the field, and its replay has its score', () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = generator(seed);
    const run = begin(`wild ${seed}`);
    play(run, createCarefulBot(), () => run.tick === seed * 450);
    let input = {};
    play(
      run,
      ({ runner }) => {
        assert.ok(runner.x === 64 && runner.y >= -20 && runner.y < 200, `${run.seed}, ${runner.y}`);
        if (random() < 0.2) input = { jump: random() < 0.5, duck: random() < 0.3 };
        return input;
      },
      () => false,
    );
    assert.equal(verifyReplay(run.replay()).score, run.score);
  }
});

test('a copy goes on as its original does, and neither disturbs the other', () => {
  const stateOf = (run) => JSON.stringify([run, run.replay()]);
  const inputs = [];
  const player = createPlayer(1);
  const untouched = begin('copy');
  play(
    untouched,
    (run) => inputs[inputs.push(player(run)) - 1],
    () => untouched.tick === 16_000,
  );
  assert.ok(untouched.won);

  let run = begin('copy');
  for (const input of inputs) {
    if (run.tick % 97 === 0) {
      const [kept, dropped] = run.tick % 2 ? [run, run.clone()] : [run.clone(), run];
      for (let i = 0; i < 120; i++) dropped.step({ jump: i % 40 < 9 });
      run = kept;
    }
    run.step(input);
  }
  assert.equal(stateOf(run), stateOf(untouched));
});
