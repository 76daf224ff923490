// All that the game knows of the code for a page's own cast. Modules always have that code, and
// the game's plain script gets it from a second script, which may come at any time or never.

import type { ReactiveElement } from 'lit';
import type { Cutter } from '../art/cutout.js';
import type { Style } from '../render/style.js';
import type { Sounds } from '../settings/records.js';
import type { StringKey, Strings } from '../settings/strings.js';
import { add } from './additions.js';
import type { Warn } from './modes.js';

export type SoundHost = ReactiveElement & { readonly sounds: Sounds; readonly state: string };

export interface OwnSoundsOptions {
  isOn(choice: 'muted' | 'music' | 'audioCues'): boolean;
  warn: Warn;
}

export interface OwnSounds {
  /** The page's music, or its wish for none, takes the place of the mode's tune. */
  readonly replacesTune: boolean;
  /** Returns whether the page's file, or its silence, has taken the place of our sound. */
  playFor(happening: string): boolean;
}

/** Gives the page's art with all that is made from it, and the look in the page's font. */
export type Restyle = (style: Style) => Pick<Style, 'art' | 'look'>;

export interface Cast {
  readonly strings: Strings;
  /** The key of a string that does not speak of our own figures, where the page has replaced them. */
  keyFor(key: StringKey, sprites: object): StringKey | undefined;
  readonly cutTrimmed: Cutter;
  /** Whether a picture that the browser has refused says that it is wider or higher than this. */
  statesLargerThan(address: string, maxSide: number): Promise<boolean>;
  createRestyle(host: ReactiveElement): Restyle;
  createSounds(host: SoundHost, options: OwnSoundsOptions): OwnSounds;
}

/** The class that the game's plain script defines. */
export interface CastTaker {
  addCast(cast: Cast): void;
}

const casts = new Map<string, Cast>();

export const addCast = (cast: Cast): void => add(casts, 'cast', cast);
export const currentCast = (): Cast | undefined => casts.get('cast');
