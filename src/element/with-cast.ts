import { addCast } from './cast.js';
import { OWN_CAST } from './own-cast.js';
import { RunnerGame as Game } from './runner-game.js';

addCast(OWN_CAST);

// Not a re-export, past which a bundler would look. This way it keeps the file just where the class is used.
export const RunnerGame: typeof Game = Game;
export type RunnerGame = Game;
