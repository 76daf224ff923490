import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRun } from 'runner-game/game';
import { createBot, playFor, playThenCrash } from '../support/bot.js';

test('the score grows by about 10 a second at the start', () => {
  assert.equal(playFor(createRun(), 120).score, 20);
});

test('a packet is worth 5, and a well-timed jump takes a whole arc', () => {
  const run = createRun({ seed: 'packets' });
  const bot = createBot();
  let distance = 0;
  let taken = 0;
  let inThisJump = 0;
  let inBestJump = 0;
  while (run.tick < 3600) {
    const before = [...run.packets];
    run.step(bot(run));
    distance += run.speed / 60;
    const now = before.filter((packet) => packet.x > 0 && !run.packets.includes(packet)).length;
    taken += now;
    inThisJump = run.runner.y < 129 ? inThisJump + now : 0;
    inBestJump = Math.max(inBestJump, inThisJump);
  }
  assert.equal(run.score, Math.floor(distance / 30) + 5 * taken);
  assert.equal(inBestJump, 5);
});

test('a run that is over stays as it ended', () => {
  const run = playThenCrash(createRun(), 300);
  const ended = [run.tick, run.score, run.replay()];
  run.step({ jump: true });
  assert.deepEqual([run.tick, run.score, run.replay()], ended);
});
