import type { Reach } from './camera.js';
import type { EffectTriggers } from './effects.js';
import type { Figures, ModeArt } from './figures.js';
import type { Frame } from './frame.js';
import type { Room } from './scoreboard.js';
import type { Style } from './style.js';

/** A mode's own drawing, in one look. */
export interface ModeRenderer {
  /** The kinds of thing that it draws itself, and the scene leaves out. */
  readonly kinds?: ReadonlySet<string>;
  /** Draws over the scenery and the scores, and under the things. */
  under?(frame: Frame, room: Room): void;
  /** Draws over everything. */
  over?(frame: Frame): void;
  runnerOpacity?(frame: Frame): number;
}

/** How a mode is shown. */
export interface Presentation extends Reach, EffectTriggers, ModeArt {
  /** Its milestones come too often for the score to blink at each. */
  readonly steadyScore?: boolean;
  /** What the ready screen shows of what is to come. `x` counts from the right edge. */
  readonly poster: readonly (readonly [kind: string, x: number, y: number])[];
  createRenderer?(style: Style, figures: Figures): ModeRenderer;
}
