import { createHash } from 'node:crypto';
import { createBot } from '../support/bot.js';

const LONGEST_TICKS = 7200;

/** The tests' own generator, so that a change to the rules' cannot change the inputs as well. */
const generator = (state) => () => (state = (state * 48271) % 2147483647) / 2147483647;

/**
 * Plays well, and in the safe stretches hops, ducks, dives and presses early. Some are
 * clumsy, and some hop so as to graze the high flyers.
 */
function createPlayer(index) {
  const random = generator(7919 * (index + 1));
  const slack = index % 3 ? 2 : 9;
  const bot = createBot({ lateness: () => Math.round((random() * 2 - 1) * slack) });
  let whim = {};
  return (run) => {
    const careful = bot(run);
    if (random() < 0.15) whim = { jump: random() < 0.5, duck: random() < 0.25 };
    const high = index % 4 === 1 && run.obstacles.find(({ x, y }) => y < 100 && x > 30);
    const ticksOff = high && ((high.x - 93) / run.speed) * 60;
    if (high && ticksOff < 16 + (index % 13))
      return { jump: ticksOff > 15 + (index % 13) - (index % 9) };
    const isClear = run.obstacles.every(({ x, w }) => x + w < 40 || x > 100 + run.speed * 0.9);
    return isClear || (slack > 2 && random() < 0.02) ? whim : careful;
  };
}

/** A hash of every tick of one seeded run of the endless mode, and of its replay. */
export function digestOf(createRun, index) {
  const run = createRun({ seed: [`seed ${index}`, ` “It’s  É${index}” `][index % 2] });
  const play = createPlayer(index);
  const numbers = [];
  while (!run.over && run.tick < LONGEST_TICKS) {
    run.step(play(run));
    numbers.push(run.speed, run.score, +run.over);
    for (const list of [[run.runner], run.obstacles, run.packets]) {
      for (const { x, y, w, h } of list) numbers.push(x, y, w, h);
    }
  }
  const hash = createHash('sha256').update(new Float64Array(numbers)).update(run.replay());
  return `${run.tick} ${run.score} ${hash.digest('hex').slice(0, 12)}`;
}
