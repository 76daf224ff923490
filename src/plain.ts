// The game's plain script, which has no room for the code for a page's own cast.

import { addCast } from './element/cast.js';
import { RunnerGame } from './element/runner-game.js';

// A page may load the package twice; the first copy serves every tag.
if (!customElements.get('runner-game')) {
  Object.assign(RunnerGame, { addCast });
  customElements.define('runner-game', RunnerGame);
}
