import { ENDLESS_SOUNDS, type SoundSet } from '../sound/effects.js';
import { endless } from '../rules/endless/simulation.js';
import type { Rules, Simulation } from '../rules/rules.js';
import { FULL_VIEW } from '../render/camera.js';
import type { Presentation } from '../render/presentation.js';
import type { World } from '../art/world.js';
import type { Strings } from './strings.js';

/** A way to play: its rules, and how they are seen and heard. */
export interface Mode {
  readonly rules: Rules;
  readonly presentation: Presentation;
  readonly soundSet: SoundSet;
  /** Its own strings in English. */
  readonly strings?: Partial<Strings>;
  /** Strings that it words differently, each with the key of its own wording. */
  readonly rewords?: Partial<Record<keyof Strings, keyof Strings>>;
  /** The world that a run is in, for a mode that chooses its own. */
  worldAt?(now: Simulation): World | undefined;
  /** The string to show, and to speak, over a run at this moment. */
  captionAt?(now: Simulation): keyof Strings | undefined;
}

export const ENDLESS: Mode = {
  rules: endless,
  soundSet: ENDLESS_SOUNDS,
  presentation: {
    ceiling: 12,
    horizon: FULL_VIEW + 40,
    bursts: { land: 'puff', packet: 'sparkle' },
    poster: [
      ['packet', -183, 111],
      ['packet', -150, 93],
      ['packet', -117, 111],
      ['bug', -156, 138],
      ['flyer', -57, 69],
    ],
  },
};
