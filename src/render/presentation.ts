import type { Reach } from './camera.js';
import type { BurstKind } from './effects.js';
import type { Figures } from './figures.js';
import type { Appearance } from './scene.js';
import type { Room } from './scoreboard.js';
import type { Frame } from './frame.js';

/** A mode's own drawing, in one look. */
export interface ModeRenderer {
  /** For kinds of thing that a look does not know, by `kind` or by `kind pose`. */
  readonly figures?: Figures;
  /** Draws over the scenery and under the things. */
  under?(frame: Frame): void;
  /** Draws over everything. */
  over?(frame: Frame, room: Room): void;
  runnerOpacity?(frame: Frame): number;
}

/** How a mode is shown. */
export interface Presentation extends Reach {
  /** The burst for each type of happening. */
  readonly bursts: Record<string, BurstKind>;
  /** The types of happening that shake the picture. Default: a crash. */
  readonly jolts?: readonly string[];
  /** Its milestones come too often for the score to blink at each. */
  readonly steadyScore?: boolean;
  /** What the ready screen shows of what is to come. `x` counts from the right edge. */
  readonly poster: readonly (readonly [kind: string, x: number, y: number])[];
  /** `figures` are the look's, with the world's and the page's own in their places. */
  createRenderer?(appearance: Appearance, figures: Figures): ModeRenderer;
}
