import type { RunnerGame } from 'runner-game';
import { apply } from './setup/apply.js';
import type { Setup } from './setup/setup.js';
import { FIRST_VALUES } from './setup/values.js';

/** What can be switched inside the game as well, by attribute and property. */
const CHOICES = { slow: 'slow', muted: 'muted', 'audio-cues': 'audioCues' } as const;

/** The live game. It shows the set-up, and a race that is no part of it. */
export class Preview {
  readonly game: RunnerGame;
  readonly #setup: Setup;
  #applied = FIRST_VALUES;
  #race = '';
  #isPressed = false;

  constructor(game: RunnerGame, setup: Setup) {
    this.game = game;
    this.#setup = setup;
    setup.watch(() => this.#follow());
    for (const type of ['click', 'keydown']) {
      game.addEventListener(type, () => this.#notePress(), { capture: true });
    }
    game.addController({ hostUpdated: () => queueMicrotask(() => this.#matchChoices()) });
    this.#matchChoices();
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
    apply(this.game, (this.#applied = values), before);
    // The run on screen belongs to the old course.
    if (['seed', 'ghost', 'mode'].some((name) => values[name] !== before[name])) this.game.reset();
  }

  #notePress(): void {
    this.#isPressed = true;
    setTimeout(() => (this.#isPressed = false));
  }

  /** A choice just made in the game joins the set-up. One that the game remembers gives way to it. */
  #matchChoices(): void {
    for (const [name, property] of Object.entries(CHOICES)) {
      const isOn = this.game[property];
      if (isOn === !!this.#setup.values[name]) continue;
      if (this.#isPressed) this.#setup.set({ [name]: isOn || '' });
      else this.game[property] = !isOn;
    }
  }
}
