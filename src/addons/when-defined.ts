import type { RunnerGame } from '../element/runner-game.js';

/**
 * Hands the game's class to a world or a mode: at once if the tag is defined, so that a page can
 * start straight after its imports, and else when it is. Outside a browser it does nothing.
 */
export function whenDefined(add: (game: typeof RunnerGame) => void): void {
  const hand = (game: CustomElementConstructor): void => add(game as typeof RunnerGame);
  const game = globalThis.customElements?.get('runner-game');
  if (game) hand(game);
  else void globalThis.customElements?.whenDefined('runner-game').then(hand);
}
