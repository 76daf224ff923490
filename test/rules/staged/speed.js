// Prints how fast verifyReplay plays a journey of one lap, and one of ten times the length.

import { createRun, verifyReplay } from 'runner-game/game';
import { createCarefulBot, play } from './bots.js';

const LAP_TICKS = 14_000;
const TICKS_A_SAMPLE = 1_400_000;

function ticksPerSecond(replay, ticks) {
  const before = process.cpuUsage();
  for (let played = 0; played < TICKS_A_SAMPLE; played += ticks) verifyReplay(replay);
  return (TICKS_A_SAMPLE / process.cpuUsage(before).user) * 1e6;
}

for (const ticks of [LAP_TICKS, 10 * LAP_TICKS]) {
  const run = createRun({ seed: 'speed', mode: 'journey' });
  const replay = play(run, createCarefulBot(), () => run.tick === ticks).replay();
  const samples = [1, 2, 3, 4, 5].map(() => ticksPerSecond(replay, run.tick));
  const median = samples.sort((a, b) => a - b)[2];
  console.log(`${run.tick} ticks: ${(median / 1e6).toFixed(1)} million a second of processor time`);
}
