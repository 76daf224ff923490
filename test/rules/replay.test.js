import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { createRun, verifyReplay as verifyWithId } from 'runner-game/game';
import { playFor, playThenCrash } from '../support/bot.js';

/** The `id` has its own tests. */
function verifyReplay(text) {
  const verdict = verifyWithId(text);
  delete verdict.id;
  return verdict;
}

const SEEDED = { seed: 1, numRuns: 300 };
const run = playThenCrash(createRun({ seed: 'Replay' }), 180 * 60);
const replay = run.replay();
const verdictOf = ({ seed, score, tick }) => ({
  ok: true,
  seed,
  score,
  ticks: tick,
  mode: 'endless',
  won: false,
});
const reasonFor = (text) => verifyReplay(text).reason;

/** A replay with a correct checksum, written from docs/formats.md alone. */
function forge(numbers) {
  const digits = (number) => [...number.toString(18)].map((digit) => parseInt(digit, 18));
  const write = (number) =>
    digits(number).map((digit, i, all) => (digit + (i < all.length - 1 ? 18 : 0)).toString(36));
  const text = `r1.${numbers.flatMap(write).join('')}`;
  const sum = [...Buffer.from(text)].reduce((h, byte) => Math.imul(h ^ byte, 16777619), 2166136261);
  return `${text}.${(sum >>> 0).toString(36).padStart(7, '0')}`;
}

// Never edit these: each release must give every one of them the score it had.
const fixtures = JSON.parse(readFileSync(new URL('fixtures/r1.json', import.meta.url), 'utf8'));
for (const { name, replay, ...verdict } of fixtures) {
  test(`a released replay keeps its score: ${name}`, () => {
    assert.deepEqual(verifyReplay(replay), { ok: true, mode: 'endless', won: false, ...verdict });
  });
}

test('three minutes are URL-safe and under 2 kB', () => {
  assert.deepEqual(verifyReplay(replay), verdictOf(run));
  assert.equal(encodeURIComponent(replay), replay);
  assert.ok(replay.length < 2000, `${replay.length} characters`);
});

test('an hour fits', () => {
  const hour = playFor(createRun({ seed: 'long' }), 216_000);
  assert.deepEqual(verifyReplay(hour.replay()), { ...verdictOf(hour), ticks: 216_000 });
});

test('any seed and inputs come back with their score', () => {
  const span = fc.tuple(fc.record({ jump: fc.boolean(), duck: fc.boolean() }), fc.nat(80));
  const seeds = fc.string({ unit: 'binary', maxLength: 128 });
  const property = fc.property(seeds, fc.array(span, { maxLength: 40 }), (seed, spans) => {
    const played = createRun({ seed });
    for (const [input, ticks] of spans) for (let i = 0; i < ticks; i++) played.step(input);
    assert.deepEqual(verifyReplay(played.replay()), verdictOf(played));
  });
  fc.assert(property, SEEDED);
});

test('spaces, line breaks, quotes and letter case from pasting are forgiven', () => {
  const wrapped = replay.replace(/.{70}/g, '$&\r\n');
  for (const pasted of [` \n${replay}\t\n`, `“${replay}”`, wrapped, replay.toUpperCase()]) {
    assert.deepEqual(verifyReplay(pasted), verdictOf(run));
  }
});

test('a replay cut at any point is refused as cut short', () => {
  for (let length = 2; length < replay.length; length++) {
    assert.match(reasonFor(replay.slice(0, length)), /cut short/);
  }
});

test('a replay with any one character changed or lost is refused as altered', () => {
  for (let i = 3; i < replay.length - 8; i++) {
    const [before, after] = [replay.slice(0, i), replay.slice(i + 1)];
    assert.match(reasonFor(before + (replay[i] === 'a' ? 'b' : 'a') + after), /altered/);
    assert.match(reasonFor(before + after), /altered/);
  }
});

test('a newer rules version is named', () => {
  assert.match(reasonFor(replay.replace('r1', 'r4')), /newer rules version \(4\)/);
});

test('each limit is named', () => {
  assert.match(reasonFor('r1.'.padEnd(1_000_001, 'a')), /limit of 1000000 characters/);
  assert.match(reasonFor(forge([0, 864_001 * 4])), /limit of 864000 ticks/);
  assert.match(reasonFor(forge([0, 2 ** 50])), /limit of 864000 ticks/);
  assert.match(reasonFor(forge([257, ...Array(257).fill(97)])), /limit of 256 characters/);
});

test('a forged replay gets only the ticks that the rules allow', () => {
  assert.deepEqual(verifyReplay(forge([1, 97, 120 * 4])), {
    ok: true,
    seed: 'a',
    score: 20,
    ticks: 120,
    mode: 'endless',
    won: false,
  });
  assert.match(reasonFor(forge([1, 97, 800_000 * 4])), /goes on after the crash/);
});

test('nothing makes verifyReplay throw', () => {
  const nearMiss = fc.stringMatching(/^r[0-9]{1,2}\.[0-9a-z]*\.[0-9a-z]{7}$/);
  const junk = fc.oneof(fc.anything(), fc.string({ unit: 'binary' }), nearMiss);
  fc.assert(
    fc.property(junk, (value) => reasonFor(value).length > 0),
    SEEDED,
  );
  const forged = fc.array(fc.oneof(fc.nat(40), fc.maxSafeNat())).map(forge);
  fc.assert(
    fc.property(forged, (text) => typeof verifyReplay(text).ok === 'boolean'),
    SEEDED,
  );
  for (const filler of 'z .') assert.ok(reasonFor(`${'r1.'.padEnd(999_990, filler)}.aaaaaaa`));
});

test('every spelling of one run and its seed has one id, and no other run has it', () => {
  const idOf = (text) => verifyWithId(text).id;
  const id = idOf(forge([1, 97, 120 * 4]));
  const spellings = [
    forge([1, 97, 120 * 4]).toUpperCase(),
    forge([3, 32, 65, 34, 120 * 4]),
    forge([1, 97, 50 * 4, 70 * 4]),
  ];
  assert.deepEqual(spellings.map(idOf), [id, id, id]);
  const others = [forge([1, 98, 120 * 4]), forge([1, 97, 121 * 4]), forge([1, 97, 120 * 4 + 2])];
  assert.equal(new Set([id, ...others.map(idOf)]).size, 4);
});

test('a run ends after four hours, so that its replay is never over the limit', () => {
  const longest = playFor(createRun({ seed: 'long' }), 900_000);
  assert.deepEqual([longest.tick, longest.over, longest.hearts], [864_000, true, 1]);
  assert.deepEqual(verifyReplay(longest.replay()), verdictOf(longest));
});

test('the limit on a seed says how it counts', () => {
  assert.throws(() => createRun({ seed: '😀'.repeat(129) }), /256 characters \(UTF-16 units/);
});
