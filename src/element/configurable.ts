import { LitElement } from 'lit';
import type { Sprites } from './controllers/pictures.js';
import { MODE_NAMES } from '../rules/rules.js';
import { SPRITE_NAMES } from '../art/catalogue.js';
import type { LookName } from '../art/look.js';
import { modes } from './additions.js';
import {
  FLAG,
  FLAG_OR_ADDRESS,
  LOOK,
  OBJECT,
  RATE,
  REPLAY,
  SCORE,
  SPRITES,
  TEXT,
  TITLE,
  WORD,
  wordList,
} from './kinds.js';
import { setting } from './settings.js';
import type { Strings } from './strings.js';

const SPRITE_PREFIX = 'sprite-';
const MODES = wordList('endless', () => [
  ...new Set([...Object.values(MODE_NAMES), ...modes.keys()]),
]);
const LOCKS = wordList('', () => ['slow', 'muted', 'audio-cues', 'music', 'mode']);

/**
 * The attributes and properties of `<runner-game>`. Each reads back as its cleaned value, and none
 * is reflected, so a server-rendered tag stays as it was written.
 */
export class Configurable extends LitElement {
  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...SPRITE_NAMES.map((name) => SPRITE_PREFIX + name)];
  }

  /**
   * `endless`, or `journey`, which needs its own script. With both, the first is played and the visitor may switch.
   * @attr mode
   * @default 'endless'
   */
  @setting(MODES) mode!: string;

  /**
   * The name of a world that the page has loaded, for the endless mode. The journey has its own.
   * @attr world
   * @default ''
   */
  @setting(WORD) world!: string;

  /**
   * The game's name, shown and spoken. It keeps its own quotes, but for a pair round all of it.
   * @attr name
   * @default ''
   */
  @setting(TITLE) name!: string;

  /**
   * A score to reach. 0 is none.
   * @attr goal
   * @default 0
   */
  @setting(SCORE) goal!: number;

  /**
   * The style of drawing.
   * @attr look
   * @type {'pixel' | 'classic'}
   * @default 'pixel'
   */
  @setting(LOOK) look!: LookName;

  /**
   * No window: a transparent background and the page's text colour.
   * @attr frameless
   * @default false
   */
  @setting(FLAG) frameless!: boolean;

  /**
   * Silent. The visitor's own saved choice wins over the page's initial value.
   * @attr muted
   * @default false
   */
  @setting(FLAG) muted!: boolean;

  /**
   * Takes the focus when it appears, unless the visitor is typing. It still waits for a key.
   * @attr autofocus
   * @default false
   */
  @setting(FLAG) override autofocus!: boolean;

  /**
   * Separates the saved data of different games. `none` stores nothing.
   * @attr storage-key
   * @default ''
   */
  @setting(WORD) storageKey!: string;

  /**
   * Caps drawing, never the rules. 0 is no cap.
   * @attr max-fps
   * @default 0
   */
  @setting(RATE) maxFps!: number;

  /**
   * Shows the measured frame rate in the toolbar.
   * @attr show-fps
   * @default false
   */
  @setting(FLAG) showFps!: boolean;

  /**
   * Any text gives a fixed course, `daily` one course per UTC date, and none a new course each run.
   * @attr seed
   * @default ''
   */
  @setting(TEXT) seed!: string;

  /**
   * A replay: play its course beside a faint copy of that run. Wins over `seed`.
   * @attr ghost
   * @default ''
   */
  @setting(REPLAY) ghost!: string;

  /**
   * The same rules at 0.7 × time, with a best score of its own.
   * @attr slow
   * @default false
   */
  @setting(FLAG) slow!: boolean;

  /**
   * Warning tones that make the game playable without sight: high to jump, low to duck.
   * @attr audio-cues
   * @default false
   */
  @setting(FLAG) audioCues!: boolean;

  /**
   * Offers a challenge link, and opens one. Its value, if any, is the address to link to.
   * @attr share
   * @default false
   */
  @setting(FLAG_OR_ADDRESS) share!: boolean | string;

  /**
   * Choices that the visitor cannot change here: any of `slow`, `muted`, `audio-cues`, `music` and `mode`.
   * @attr lock
   * @default ''
   */
  @setting(LOCKS) lock!: string;

  /**
   * Own pictures by name, as the `sprite-*` attributes give them, or as image elements or bitmaps.
   * @default {}
   */
  @setting(SPRITES) sprites!: Sprites;

  /**
   * Replaces any of the visible and spoken strings.
   * @default {}
   */
  @setting(OBJECT) strings!: Partial<Strings>;

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name.startsWith(SPRITE_PREFIX)) {
      this.sprites = { ...this.sprites, [name.slice(SPRITE_PREFIX.length)]: value };
    }
  }
}
