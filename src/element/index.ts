export type { Sounds, Sprites, Stage } from '../settings/records.js';
export type { SpriteName } from '../art/catalogue.js';
export type { LookName } from '../art/look.js';
export type { World, WorldLayer, WorldShape } from '../art/world.js';
export type { State } from '../match/match.js';
export type {
  RunnerChoiceDetail,
  RunnerEventMap,
  RunnerGoalDetail,
  RunnerMuteDetail,
  RunnerOverDetail,
  RunnerPointDetail,
  RunnerStageDetail,
  RunnerStartDetail,
} from './events.js';
export { RunnerGame } from './with-cast.js';
export type { Strings } from '../settings/strings.js';
