// For scripts/docs/, which is type-checked.
import type { Input, Run, Thing } from '../../../dist/game/index.js';

type Bot = (run: Run<Thing>) => Input;

export function createCarefulBot(options?: { slack?: number; seed?: number; misses?: number }): Bot;
export function createDaringBot(options?: {
  width?: number;
  horizon?: number;
  commit?: number;
}): Bot;
export function play<Played extends Run<Thing>>(
  run: Played,
  bot: Bot,
  isDone?: () => boolean,
): Played;
