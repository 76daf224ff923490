import { createHash } from 'node:crypto';
import { Playthrough } from '../../../dist/rules/playthrough.js';
import { quest } from '../../../dist/rules/staged/quest/rules.js';
import { createCarefulBot, createCasualBot, createTappingBot } from '../staged/bots.js';
import { COURSES, DIFFICULTIES, randomPlan } from './support.js';

const BOTS = [(seed) => createCarefulBot({ slack: 3, seed }), createCasualBot, createTappingBot];
/** The first runs are each course at each difficulty, at full length. */
const FULL_RUNS = COURSES.length * DIFFICULTIES.length;

function caseOf(index) {
  if (index >= FULL_RUNS) return [randomPlan(index), BOTS[index % 3](index)];
  const stages = [{ course: COURSES[index % 5], boss: true }];
  return [
    { difficulty: DIFFICULTIES[index % 4], duration: 300, letters: 7, stages },
    BOTS[0](index),
  ];
}

/** A hash of every tick of one seeded quest, and of its replay. */
export function digestOf(index) {
  const [plan, bot] = caseOf(index);
  const run = new Playthrough(quest.withPlan(plan).value, `seed ${index}`);
  const { now } = run;
  const hash = createHash('sha256');
  let numbers = [];
  while (!run.over) {
    run.step(bot(now));
    numbers.push(now.speed, now.score, now.hearts, now.stage, now.progress, now.lettersTaken);
    for (const things of [[now.runner], now.obstacles, now.packets, now.props]) {
      for (const { x, y, w, letter = -1 } of things) numbers.push(x, y, w, letter);
    }
    if (numbers.length < 10_000) continue;
    hash.update(new Float64Array(numbers));
    numbers = [];
  }
  hash.update(new Float64Array(numbers)).update(run.replay());
  return `${run.tick} ${now.score} ${now.stars} ${hash.digest('hex').slice(0, 12)}`;
}
