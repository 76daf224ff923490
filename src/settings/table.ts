// Every setting of the game. The element, its types, the reference, the studio, WordPress and the
// contest all read this table or are generated from it.

import { DIFFICULTIES, QUEST_DEFAULTS, QUEST_LIMITS } from '../rules/quest-limits.js';
import { NEEDS_SCRIPT } from '../rules/replay-format.js';
import { accept } from '../rules/result.js';
import { scoreReplay } from '../rules/verify.js';
import {
  anyOf,
  FLAG,
  FLAG_OR_ADDRESS,
  NAME,
  oneOf,
  RATE,
  TEXT,
  TITLE,
  wholeNumber,
  written,
  type Kind,
} from './kinds.js';
import { SOUNDS, SPRITES, STAGES, STRINGS } from './records.js';

export interface Setting<Value = unknown> {
  readonly kind: Kind<Value>;
  readonly default: Value;
  /** What editors call it. */
  readonly label: string;
  readonly meaning: string;
  /** The kind of add-on that its value names, whose script the page must load too. */
  readonly needs?: 'modes' | 'world' | 'replay';
  /** The only mode in which it does anything. */
  readonly mode?: 'quest';
}

/** One whose mode is yet to be loaded is kept. */
const REPLAY = written({ control: 'text' }, (text, { rules }) => {
  const replay = scoreReplay(text, rules);
  return replay.ok || replay.reason.startsWith(NEEDS_SCRIPT) ? accept(text) : replay;
});

/** The quest's script reads it, so until that is loaded it is only kept. */
const DURATION = written(
  { control: 'text', limits: QUEST_LIMITS.duration },
  (text, { rules }) =>
    rules.find(({ readDuration }) => readDuration)?.readDuration!(text) ??
    accept(text as unknown as number),
);

export const SETTINGS = {
  mode: {
    kind: anyOf(['endless', 'journey', 'quest'], ({ rules }) => rules.map(({ mode }) => mode)),
    default: 'endless',
    needs: 'modes',
    label: 'Mode',
    meaning:
      '`endless`, or `quest` or `journey`, which each need their own script. With several, the first is played and the visitor may switch.',
  },
  world: {
    kind: NAME,
    default: '',
    needs: 'world',
    label: 'World',
    meaning: 'The name of a world that the page has loaded. The journey has its own.',
  },
  name: {
    kind: TITLE,
    default: '',
    label: 'Name',
    meaning:
      "The game's name, shown and spoken. It keeps its own quotes, but for a pair round all of it.",
  },
  goal: {
    kind: wholeNumber({ min: 0, max: 9_999_999 }),
    default: 0,
    label: 'Goal',
    meaning: 'A score to reach. 0 is none.',
  },
  duration: {
    kind: DURATION,
    default: QUEST_DEFAULTS.duration,
    mode: 'quest',
    label: 'Length',
    meaning:
      "The seconds to a quest's finish line. `90`, `90s`, `1:30` and `2 min` are understood.",
  },
  difficulty: {
    kind: oneOf(DIFFICULTIES),
    default: QUEST_DEFAULTS.difficulty,
    mode: 'quest',
    label: 'Difficulty',
    meaning: 'How hard a quest is. A `gentle` one cannot be lost.',
  },
  hearts: {
    kind: wholeNumber(QUEST_LIMITS.hearts),
    default: QUEST_DEFAULTS.hearts,
    mode: 'quest',
    label: 'Hearts',
    meaning: 'How many hits end a quest.',
  },
  word: {
    kind: TEXT,
    default: '',
    mode: 'quest',
    label: 'Word',
    meaning: 'Up to 12 letters or emoji to collect on the way through a quest.',
  },
  boss: {
    kind: FLAG,
    default: false,
    mode: 'quest',
    label: 'Boss',
    meaning: "A short fight before a quest's finish line.",
  },
  stages: {
    kind: STAGES,
    default: [],
    mode: 'quest',
    label: 'Stages',
    meaning: "A quest's stages, in place of `<runner-stage>` children.",
  },
  look: {
    kind: oneOf(['pixel', 'classic']),
    default: 'pixel',
    label: 'Look',
    meaning: 'The style of drawing.',
  },
  frameless: {
    kind: FLAG,
    default: false,
    label: 'Frameless',
    meaning: "No window: a transparent background and the page's text colour.",
  },
  muted: {
    kind: FLAG,
    default: false,
    label: 'Muted',
    meaning: "Starts silent. The visitor's own saved choice wins over it.",
  },
  autofocus: {
    kind: FLAG,
    default: false,
    label: 'Autofocus',
    meaning:
      'Takes the focus when it appears, unless the visitor is typing. It still waits for a key.',
  },
  loading: {
    kind: oneOf(['lazy', 'eager', 'press']),
    default: 'lazy',
    label: 'Loading',
    meaning:
      'When the loader fetches the game: as it nears the view, at once, or on a press of its poster. Other scripts ignore it.',
  },
  storageKey: {
    kind: NAME,
    default: '',
    label: 'Storage key',
    meaning: 'Separates the saved data of different games. `none` stores nothing.',
  },
  maxFps: {
    kind: RATE,
    default: 0,
    label: 'Max fps',
    meaning: 'Caps drawing, never the rules. 0 is no cap.',
  },
  showFps: {
    kind: FLAG,
    default: false,
    label: 'Show fps',
    meaning: 'Shows the measured frame rate in the toolbar.',
  },
  seed: {
    kind: TEXT,
    default: '',
    label: 'Seed',
    meaning:
      'Any text gives a fixed course, `daily` one course per UTC date, and none a new course each run.',
  },
  ghost: {
    kind: REPLAY,
    default: '',
    needs: 'replay',
    label: 'Ghost',
    meaning: 'A replay: play its course beside a faint copy of that run. Wins over `seed`.',
  },
  slow: {
    kind: FLAG,
    default: false,
    label: 'Slow',
    meaning: 'The same rules at 0.7 × time, with a best score of its own.',
  },
  audioCues: {
    kind: FLAG,
    default: false,
    label: 'Audio cues',
    meaning: 'Warning tones that make the game playable without sight: high to jump, low to duck.',
  },
  share: {
    kind: FLAG_OR_ADDRESS,
    default: false,
    label: 'Share button',
    meaning:
      'Offers a challenge link, and opens one. Its value, if any, is the address to link to.',
  },
  lock: {
    kind: anyOf(['slow', 'muted', 'audio-cues', 'music', 'mode']),
    default: '',
    label: 'Lock',
    meaning: 'Choices that the visitor cannot change here.',
  },
  hide: {
    kind: anyOf(['toolbar', 'about', 'expand', 'help', 'best', 'race', 'map']),
    default: '',
    label: 'Hide',
    meaning:
      'Controls and texts to leave out. A touch screen always keeps buttons to pause and to mute.',
  },
  sprites: {
    kind: SPRITES,
    default: {},
    label: 'Pictures',
    meaning:
      'Own pictures by name, as the `sprite-*` attributes give them, or as image elements or bitmaps.',
  },
  sounds: {
    kind: SOUNDS,
    default: {},
    label: 'Sounds',
    meaning: 'Own sounds by name, as the `sound-*` attributes give them.',
  },
  strings: {
    kind: STRINGS,
    default: {},
    label: 'Words',
    meaning: 'Replaces any of the visible and spoken strings. As an attribute it is JSON.',
  },
} satisfies Record<string, Setting>;

export type SettingName = keyof typeof SETTINGS;

type ValueOf<Entry> = Entry extends { kind: Kind<infer Value> } ? Value : never;

/** Each setting as it reads back: cleaned, or else its default. */
export type Settings = { [Name in SettingName]: ValueOf<(typeof SETTINGS)[Name]> };
