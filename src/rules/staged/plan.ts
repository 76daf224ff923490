import type { CourseName } from '../quest-limits.js';

export type Scenery = CourseName | 'lair';

export interface StagePlan {
  /** The name of the place that it is drawn in, unless the page gives another. */
  readonly scenery: Scenery;
  readonly night: boolean;
  /** Whether the Queen is fought in it. */
  readonly boss: boolean;
}

/** What the staged rules are given to play. The journey is one plan, and each quest another. */
export interface Plan {
  readonly stages: readonly StagePlan[];
  /** At the start, and at most. */
  readonly hearts: number;
  /** How many stomps beat the Queen. */
  readonly bossHealth: number;
  /** The length of the word to collect, or 0. */
  readonly letters: number;
}
