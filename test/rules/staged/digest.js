import { createHash } from 'node:crypto';
import { journey } from '../../../dist/rules/staged/journey/run.js';
import { Playthrough } from '../../../dist/rules/playthrough.js';
import { readReplay } from '../../../dist/rules/replay-format.js';
import { playBack } from '../../../dist/rules/tape.js';
import { createCarefulBot, generator } from './bots.js';

/** The first runs go on into the fifth lap, where the journey stops getting harder. */
const longestTicks = (index) => (index < 2 ? 60_000 : 16_000);

/**
 * Takes the safe way, more or less well. Most also jump for power-ups, fly the jet, dive at bugs
 * and fidget where it is clear.
 */
export function createPlayer(index) {
  const random = generator(index);
  const bot = createCarefulBot({ slack: [0, 2, 3, 5, 7, 9][index % 6], seed: index });
  let whim = {};
  return (run) => {
    const careful = bot(run);
    if (!index) return careful;
    if (random() < 0.12) whim = { jump: random() < 0.55, duck: random() < 0.2 };
    const isClear = run.things.every(
      ({ kind, x, w }) =>
        /packet|ring|magnet|shield|jet|gate|platform|crumble/.test(kind) ||
        x + w < 40 ||
        x > 100 + run.speed,
    );
    const isOverBug = run.obstacles.some(({ kind, x }) => kind === 'bug' && x > 85 && x < 105);
    if (index % 2 && index > 1 && isOverBug) return { duck: true };
    return isClear ? whim : careful;
  };
}

/** A hash of every tick of one seeded run of the journey, and of its replay. */
export function digestOf(createRun, index) {
  const seed = [`seed ${index}`, ` “It’s  É${index}” `][index % 2];
  const run = createRun({ seed, mode: 'journey' });
  const play = createPlayer(index);
  const hash = createHash('sha256');
  let numbers = [];
  while (!run.over && run.tick < longestTicks(index)) {
    run.step(play(run));
    numbers.push(run.speed, run.score, run.hearts, run.stage, +run.won, +run.over);
    for (const { x, y, w, h } of [run.runner, ...run.things]) numbers.push(x, y, w, h);
    if (numbers.length < 10_000) continue;
    hash.update(new Float64Array(numbers));
    numbers = [];
  }
  hash.update(new Float64Array(numbers)).update(run.replay());
  return `${run.tick} ${run.score} ${hash.digest('hex').slice(0, 12)}`;
}

/** A hash of what a `Run` does not show, in every tick of a replay: timers and happenings. */
export function traceOf(replay) {
  const { seed, tape } = readReplay(replay, [journey]).value;
  const run = new Playthrough(journey, seed);
  const hash = createHash('sha256');
  for (const input of playBack(tape)) {
    run.step(input);
    const { safeTicks, powerTicks, comboTicks, darkness, happened } = run.now;
    hash.update(
      `${[safeTicks, powerTicks, comboTicks, darkness, happened.map(({ type }) => type)]};`,
    );
  }
  return hash.digest('hex').slice(0, 12);
}
