export type { Sprites } from './controllers/pictures.js';
export type { SpriteName } from '../art/catalogue.js';
export type { LookName } from '../art/look.js';
export type { World, WorldLayer, WorldShape } from '../art/world.js';
export type { State } from '../match/match.js';
export type {
  RunnerEventMap,
  RunnerGoalDetail,
  RunnerMuteDetail,
  RunnerOverDetail,
  RunnerPointDetail,
} from './events.js';
export { RunnerGame } from './runner-game.js';
export type { Strings } from './strings.js';
