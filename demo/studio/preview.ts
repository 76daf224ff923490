import type { RunnerGame } from 'runner-game';
import { ATTRIBUTES } from 'runner-game/settings';
import { apply } from './setup/apply.js';
import type { Setup } from './setup/setup.js';
import { FIRST_VALUES } from './setup/values.js';

/** The settings that the visitor can switch inside the game as well: those that can be locked. */
const LOCKABLE = ATTRIBUTES.find(({ name }) => name === 'lock')!.options!;
const CHOICES = ATTRIBUTES.filter(
  ({ name, control }) => control === 'switch' && LOCKABLE.includes(name),
);

/** The live game. It shows the set-up, and a race that is no part of it. */
export class Preview {
  readonly game: RunnerGame;
  readonly #setup: Setup;
  #applied = FIRST_VALUES;
  #race = '';

  constructor(game: RunnerGame, setup: Setup) {
    this.game = game;
    this.#setup = setup;
    setup.watch(() => this.#follow());
    game.addEventListener('runner-choice', ({ detail: { name, value } }) => {
      if (CHOICES.some((each) => each.name === name)) setup.set({ [name]: value || '' });
    });
  }

  get race(): string {
    return this.#race;
  }

  set race(replay: string) {
    this.#race = replay;
    this.#follow();
  }

  #follow(): void {
    const [before, values] = [this.#applied, this.#setup.inEffect];
    if (this.#race) values.ghost = this.#race;
    this.#applied = values;
    apply(this.game, values, before);
    // A choice that the game remembers from another visit gives way to the set-up.
    for (const { name, property } of CHOICES) {
      const isOn = !!values[name];
      if (this.game[property] !== isOn) Object.assign(this.game, { [property]: isOn });
    }
    // The run on screen belongs to the old course.
    if (['seed', 'ghost', 'mode'].some((name) => values[name] !== before[name])) this.game.reset();
  }
}
