import { RunnerGame } from './element/index.js';

export * from './element/index.js';
// What is exported here keeps its property names in the plain scripts, which must agree on them.
export type { CastTaker } from './element/cast.js';

// A page may load the package twice; the first copy serves every tag.
if (!customElements.get('runner-game')) customElements.define('runner-game', RunnerGame);
