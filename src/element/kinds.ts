// The kinds of setting. Each cleans what it is given, or says what it expected.

import type { Sprites } from './controllers/pictures.js';
import { MAX_SEED_LENGTH, NEEDS_SCRIPT, SEED_LIMIT } from '../rules/replay-format.js';
import { fold, unquote } from '../rules/text.js';
import { scoreReplay } from '../rules/verify.js';
import { FIGURES, type SpriteName } from '../art/catalogue.js';
import { readSprite } from '../art/sprite-source.js';
import { knownRules } from './additions.js';

export type Refuse = (name: string, given: unknown, why: string) => undefined;

export interface Kind<Value> {
  readonly fallback: Value;
  /** Gives the cleaned value, or nothing for the fallback. `name` is the attribute's. */
  read(given: unknown, name: string, refuse: Refuse): Value | undefined;
}

type ReadText<Value> = (text: string, expect: (what: string) => undefined) => Value | undefined;

export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** A kind that is written as text. An empty one gives the fallback. */
const written = <Value>(fallback: Value, read: ReadText<Value>): Kind<Value> => ({
  fallback,
  read(given, name, refuse) {
    const expect = (what: string): undefined => refuse(name, given, `expected ${what}`);
    if (typeof given === 'object') return expect('text');
    const text = unquote(String(given));
    return text ? read(text, expect) : undefined;
  },
});

export const FLAG: Kind<boolean> = {
  fallback: false,
  read(given, name, refuse) {
    const word = typeof given === 'object' ? 'object' : fold(String(given));
    if (['', 'true', '1', 'yes', 'on', name].includes(word)) return true;
    if (['false', '0', 'no', 'off'].includes(word)) return false;
    return refuse(name, given, 'expected true or false');
  },
};

export const TEXT = written('', (text, expect) =>
  text.length > MAX_SEED_LENGTH ? expect(`at most ${SEED_LIMIT}`) : text,
);

const IN_QUOTES = /^["'«‘“”„][^"“”]*["'»’“”]$/;

/** Text that keeps its own quotes and apostrophes, as in Runnin’. Only a pair round all of it goes. */
export const TITLE: Kind<string> = {
  fallback: '',
  read(given, name, refuse) {
    const text = typeof given === 'string' ? given.trim() : '';
    const standsAsItIs = text && text.length <= MAX_SEED_LENGTH && !IN_QUOTES.test(text);
    return standsAsItIs ? text : TEXT.read(given, name, refuse);
  },
};

/** Text in which letter case makes no difference. */
export const WORD: Kind<string> = {
  fallback: '',
  read: (...given) => fold(TEXT.read(...given) ?? ''),
};

export const LOOK = written('pixel', (text, expect) =>
  ['pixel', 'classic'].includes(fold(text)) ? fold(text) : expect('pixel or classic'),
);

/** Names with spaces or commas between them, read back with single spaces. */
export const wordList = (fallback: string, allowed: () => string[]): Kind<string> =>
  written(fallback, (text, expect) => {
    const words = [...new Set(fold(text).split(/[ ,]+/).filter(Boolean))];
    const isAllowed = words[0] && words.every((word) => allowed().includes(word));
    return isAllowed ? words.join(' ') : expect(`any of ${allowed().join(', ')}`);
  });

export const RATE = written(0, (text, expect) =>
  +text >= 1 || +text === 0 ? +text : expect('a number from 1 up, or 0 for no cap'),
);

/** A score is whole, so a comma, dot or space before three digits can only part thousands. */
export const SCORE = written(0, (text, expect) => {
  const digits = text.replace(/[\s,.'](?=\d{3}\b)/g, '');
  return /^\d{1,7}$/.test(digits) ? +digits : expect('a whole number of at most 7 digits');
});

/** One whose mode is yet to be loaded is kept. */
export const REPLAY: Kind<string> = {
  fallback: '',
  read(given, name, refuse) {
    const text = written('', String).read(given, name, refuse);
    if (!text) return text;
    const replay = scoreReplay(text, knownRules());
    return replay.ok || replay.reason.startsWith(NEEDS_SCRIPT)
      ? text
      : refuse(name, text, replay.reason);
  },
};

export const OBJECT: Kind<object> = {
  fallback: {},
  read: (given, name, refuse) =>
    typeof given === 'object' ? given! : refuse(name, given, 'expected an object'),
};

/** What a sprite should have been, if it is not. */
function faultOf(name: SpriteName, sprite: unknown): string | false {
  if (!Object.hasOwn(FIGURES, name)) return `one of the names ${Object.keys(FIGURES)}`;
  if (typeof sprite !== 'string') {
    const isImage = /HTMLImageElement|ImageBitmap/.test(Object.prototype.toString.call(sprite));
    return !isImage && 'text, an image or a bitmap';
  }
  const source = readSprite(sprite);
  if (!source.ok) return source.reason;
  return (
    !!source.value.none && FIGURES[name].role !== 'scenery' && 'a picture: only scenery can be none'
  );
}

export const SPRITES: Kind<Sprites> = {
  fallback: {},
  read(given, name, refuse) {
    const sprites: Sprites = {};
    for (const [key, sprite] of Object.entries(OBJECT.read(given, name, refuse) ?? {})) {
      if (!sprite) continue;
      const figure = attributeOf(key) as SpriteName;
      const fault = faultOf(figure, sprite);
      if (fault) refuse(`sprite-${figure}`, sprite, `expected ${fault}`);
      else sprites[figure] = sprite;
    }
    return sprites;
  },
};

/** On or off as a flag is, or an address on the web, which may be relative. */
export const FLAG_OR_ADDRESS: Kind<boolean | string> = {
  fallback: false,
  read: (given, name, refuse) =>
    FLAG.read(given, name, () => undefined) ??
    written('', (text, expect) => {
      const { protocol } = Object.assign(document.createElement('a'), { href: text });
      return /^https?:/.test(protocol) ? text : expect('an address that begins with https:');
    }).read(given, name, refuse),
};
