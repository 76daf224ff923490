// Prints how fast verifyReplay plays short and long runs of the journey and of quests.

import { createRun, verifyReplay } from 'runner-game/game';
import { createCarefulBot, play } from './bots.js';

const TICKS_A_SAMPLE = 1_400_000;

function ticksPerSecond(replay, ticks) {
  const before = process.cpuUsage();
  for (let played = 0; played < TICKS_A_SAMPLE; played += ticks) verifyReplay(replay);
  return (TICKS_A_SAMPLE / process.cpuUsage(before).user) * 1e6;
}

for (const [options, ticks] of [
  [{ mode: 'journey' }, 14_000],
  [{ mode: 'journey' }, 140_000],
  [{ mode: 'quest', duration: 30, letters: 4 }, 1800],
  [{ mode: 'quest', duration: 60, letters: 4 }, 3600],
  [{ mode: 'quest', duration: 300, letters: 4 }, 18_000],
  [{ mode: 'quest', duration: 300, letters: 4, difficulty: 'hard' }, 18_000],
]) {
  const run = createRun({ seed: 'speed', ...options });
  const replay = play(run, createCarefulBot(), () => run.tick === ticks).replay();
  const samples = [1, 2, 3, 4, 5].map(() => ticksPerSecond(replay, run.tick));
  const median = samples.sort((a, b) => a - b)[2];
  console.log(
    `${options.mode}, ${run.tick} ticks: ${(median / 1e6).toFixed(1)} million a second of processor time`,
  );
}
