import { ENDLESS_SOUNDS, type SoundSet } from '../sound/effects.js';
import { endless } from '../rules/endless/simulation.js';
import type { Rules, Simulation } from '../rules/rules.js';
import { FULL_VIEW } from '../render/camera.js';
import type { Presentation } from '../render/presentation.js';
import type { ArtByName } from '../art/art.js';
import type { World } from '../art/world.js';
import type { ReactiveElement } from 'lit';
import type { Store } from '../match/store.js';
import type { CheckSprite } from '../settings/quest.js';
import type { Sprites } from '../settings/records.js';
import type { StringKey, Strings, Translate } from '../settings/strings.js';
import type { Settings } from '../settings/table.js';

/** Tells the page's author that a value is not used, and why. */
export type Warn = (name: string, given: unknown, reason: string) => void;

/** A way to play: its rules, and how they are seen and heard. */
export interface Mode {
  readonly rules: Rules;
  readonly presentation: Presentation;
  readonly soundSet: SoundSet;
  /** Its own strings in English. */
  readonly strings?: Strings;
  /** Strings that it words differently, each with the key of its own wording. */
  readonly rewords?: Partial<Record<StringKey, StringKey>>;
  /** The worlds that it brings. One that the page has added under the same name wins. */
  readonly worlds?: ReadonlyMap<string, World>;
  /** The name of the world that a run is in, for a mode that chooses its own. */
  worldAt?(now: Simulation): string;
  /** For a mode whose stages have sprites of their own: all that there is to load, and what to draw now. */
  spritesWith?(page: Sprites): Sprites;
  artAt?(now: Simulation, loaded: ArtByName): ArtByName;
  /** It is played with one button, so nothing offers to duck. */
  readonly onlyJumps?: boolean;
  /** The name of the stage that a run is in, for a mode that has stages. */
  stageNameAt?(now: Simulation, t: Translate): string;
  /** The text to show, and to speak, over a run at this moment. */
  captionAt?(now: Simulation, t: Translate): string | undefined;
  /** Called with each render. `isOwn` is false for a replay, a kiosk and another's race. */
  extrasFor?(now: Simulation, t: Translate, isOwn: boolean): Extras;
  /** For a mode that the page plans: the mode as it is now. Its rules stay one object until the plan changes. */
  plannedBy?(page: Planner): Mode;
  /** The worlds that the page's plan names. */
  readonly namedWorlds?: readonly string[];
  /** Called when a run has been saved, to keep the saved value small. */
  tidy?(store: Store, rules: Rules): void;
}

/** What a mode adds to the screen. */
export interface Extras {
  /** What a result shows large, such as stars. */
  readonly trophies?: readonly Trophy[];
  /** A line under a result's figures. */
  readonly note?: string;
  /** Buttons under the ground line. */
  readonly offers?: readonly (readonly [text: string, press: () => void])[];
}

export interface Trophy {
  readonly text: string;
  /** What a screen reader says for it. */
  readonly label: string;
}

export interface Playable extends Record<'start' | 'resume' | 'finish', () => void> {
  readonly state: string;
}

/** The element, as a mode that it plans sees it. */
export interface Planner {
  readonly host: ReactiveElement & Settings & Playable;
  readonly warn: Warn;
  readonly checkSprite: CheckSprite;
  readonly store: Store;
  /** Plays a replay through, by the rules that it names among these. */
  playReplay(text: string, known: Rules[]): { readonly ok: boolean };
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
