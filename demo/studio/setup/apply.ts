import type { RunnerGame } from 'runner-game';
import { COLORS, type Values } from './values.js';

function setGoalText(game: RunnerGame, text: string): void {
  game.querySelector('[slot=goal]')?.remove();
  if (!text) return;
  game.append(Object.assign(document.createElement('p'), { slot: 'goal', textContent: text }));
}

/** Gives a game the values that differ from those it had. */
export function apply(game: RunnerGame, values: Values, before: Values = {}): void {
  for (const name of Object.keys({ ...before, ...values })) {
    const value = values[name];
    if (value === before[name]) continue;
    const text = typeof value === 'string' ? value : '';
    if (COLORS.includes(name)) game.style.setProperty(`--runner-${name}`, text);
    else if (name === 'goal-text') setGoalText(game, text);
    else if (value) game.setAttribute(name, text);
    else game.removeAttribute(name);
  }
}
