import assert from 'node:assert/strict';
import { test } from 'node:test';
import { signFor } from '../../dist/render/staged/advice.js';
import { journey } from '../../dist/rules/staged/journey/run.js';
import { createCarefulBot } from '../rules/staged/bots.js';

const SEEDS = Array.from({ length: 20 }, (_, i) => `sign ${i}`);
/** About 0.3 s, in which a player can see a sign and press. */
const REACTION_TICKS = 18;

/** Wins a journey, and calls `look` in each tick with the signs that show, by their obstacles. */
function play(seed, look) {
  const now = journey.begin(seed);
  const bot = createCarefulBot();
  while (!now.won && !now.over) {
    const { jump, duck } = bot(now);
    now.step(jump, duck);
    const signs = now.obstacles.map((item) => [item, signFor(item, now, false)]);
    look(
      now,
      signs.filter(([, sign]) => sign),
    );
  }
  assert.ok(now.won, seed);
}

test('a sign shows only the next right action', () => {
  const seen = new Set();
  for (const seed of SEEDS) {
    play(seed, ({ obstacles, runner }, signs) => {
      for (const [item, sign] of signs) {
        const where = `${seed}: ${sign} at the ${item.kind}`;
        const action = item.pose === 'warn' ? 'duck' : item.action;
        const nearer = obstacles.filter(
          ({ x, w }) => x + w > runner.x && x < item.x - item.offset && x < item.x,
        );
        const wrong = nearer.find((other) => other.action && other.action !== action);
        assert.equal(wrong?.kind, undefined, where);
        assert.ok(item.x + item.w > runner.x, `${where}, which is passed`);
        if (action === 'dive') assert.equal(runner.pose, 'jump', `${where}, on the ground`);
        if (sign === 'stomp') assert.match(action, /jump|stomp/, where);
        seen.add(sign);
      }
    });
  }
  assert.deepEqual([...seen].sort(), ['charges', 'drops', 'duck', 'rises', 'stomp']);
});

test('the Queen’s sign still shows in time for each sweep and each stomp', () => {
  for (const seed of SEEDS) {
    let shownTicks = 0;
    play(seed, ({ obstacles, runner }, signs) => {
      const queen = obstacles.find(({ kind }) => kind === 'queen');
      shownTicks = signs.some(([item]) => item === queen) ? shownTicks + 1 : 0;
      const isArriving = queen?.action && Math.abs(queen.x - runner.x - runner.w) < 5;
      if (isArriving)
        assert.ok(shownTicks >= REACTION_TICKS, `${seed}: ${queen.action} ${shownTicks}`);
    });
  }
});
