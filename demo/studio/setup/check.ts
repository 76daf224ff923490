// The game checks its own settings. This adds what only a set-up has: styles, texts and links.

import {
  ATTRIBUTES,
  checkQuest,
  checkSetting,
  COURSES,
  LANGUAGES,
  QUEST_LIMITS,
  readSprite,
  unquote,
  WORLDS,
  type Result,
} from 'runner-game/settings';
import { reasonIn } from './quest.js';
import { COLORS, SLOT_VALUE, STAGE_VALUE } from './values.js';

export type Checked = Result<string | true>;

const MAX_TEXT_LENGTH = 500;
const MAX_STYLE_LENGTH = 2000;
const MAX_LINK_LENGTH = 2000;
/** The game takes any name, since a page may add its own. The studio hands out only the package's. */
const PACKAGED: Record<string, string[]> = { world: WORLDS, lang: ['en', ...LANGUAGES] };
/** These are kept as the game spells them, since the studio and the frameworks' types read them too. */
const RESPELLED = ATTRIBUTES.filter(
  (row) => row.name === 'mode' || row.control === 'choice' || typeof row.default === 'number',
).map(({ name }) => name);
const BARE_HEX = /^([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i;
const PLAIN_CSS_FUNCTION =
  /^(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|light-dark|calc|var|(repeating-)?\w+-gradient)$/i;

const good = (value: string | true): Checked => ({ ok: true, value });
const bad = (reason: string): Checked => ({ ok: false, reason });

function checkAttribute(name: string, text: string): Checked {
  const checked = checkSetting(name, text);
  if (!checked.ok) return checked;
  const read = checked.value;
  if (typeof read === 'boolean') return good(read || '');
  return good(RESPELLED.includes(name) ? `${read || ''}` : text);
}

function checkName(text: string, names: readonly string[]): Checked {
  const name = unquote(text).toLowerCase();
  return names.includes(name) ? good(name) : bad(`expected one of ${names.join(', ')}`);
}

/** The last test fails on an unclosed bracket or quote, which would swallow the rest of a style. */
const isStyle = (property: string, text: string): boolean =>
  text.length <= MAX_STYLE_LENGTH &&
  CSS.supports(property, text) &&
  CSS.supports(`(${property}: ${text}) and (color: red)`);

function checkColor(name: string, given: string): Checked {
  const text = BARE_HEX.test(given) ? `#${given}` : given;
  if (isStyle(name === 'sky' ? 'background' : 'color', text)) return good(text);
  return bad(`expected a CSS ${name === 'sky' ? 'background' : 'colour'}, such as #5eead4 or teal`);
}

function checkFont(given: string): Checked {
  const text = given.trim().replace(/[“”„]/g, '"').replace(/[‘’]/g, "'");
  // A name such as Exo 2 counts only in quotes.
  const family = [text, `"${text}"`].find((each) => isStyle('font-family', each));
  return family && !/[;{}]/.test(text) ? good(family) : bad('expected a font, such as Georgia');
}

/** A browser takes `example.com/game` for a relative address, which makes dead links. */
function checkAddress(given: string, schemes: RegExp): Checked {
  const text = unquote(given);
  if (text.length > MAX_LINK_LENGTH) return bad(`expected at most ${MAX_LINK_LENGTH} characters`);
  if (schemes.test(text) || /^\.{0,2}\//.test(text)) return good(text);
  return bad('expected https:// at the start, or / for a page of the same site');
}

function checkShare(text: string): Checked {
  const checked = checkAttribute('share', text);
  const isAddress = checked.value && checked.value !== true;
  return isAddress ? checkAddress(text, /^https?:\/\//i) : checked;
}

function checkSlot(name: string, text: string): Checked {
  if (name.endsWith('-link')) return checkAddress(text, /^(https?:\/\/|mailto:|tel:)/i);
  const fits = text.length <= MAX_TEXT_LENGTH;
  return fits ? good(text) : bad(`expected at most ${MAX_TEXT_LENGTH} characters`);
}

function checkWord(word: string): Checked {
  const checked = checkQuest({ word });
  return checked.ok ? good(word) : bad(reasonIn(checked.reason));
}

function checkStage(number: number, attribute: string, text: string): Checked {
  const { max } = QUEST_LIMITS.stages;
  if (number > max) return bad(`a quest has at most ${max} stages`);
  if (attribute === 'world') return checkName(text, [...new Set([...WORLDS, ...COURSES])]);
  if (attribute === 'course') return checkName(text, COURSES);
  if (attribute === 'boss') return checkAttribute('boss', text);
  // How the stages add up is for the whole set-up to say.
  const checked = checkQuest({}, [{ [attribute]: text }]);
  const isAtFault = !checked.ok && checked.reason.includes(' of stage 1: ');
  return isAtFault ? bad(reasonIn(checked.reason)) : good(text);
}

/** The one gate for every value, whether typed, kept, opened from a file or read from a link. */
export function check(name: string, given: string | true): Checked {
  const text = `${given}`;
  const [, stage, attribute] = STAGE_VALUE.exec(name) ?? [];
  if (!text.trim()) return good('');
  if (stage) return checkStage(+stage, attribute!, text);
  if (COLORS.includes(name)) return checkColor(name, unquote(text));
  if (SLOT_VALUE.test(name)) return checkSlot(name, text);
  if (Object.hasOwn(PACKAGED, name)) return checkName(text, PACKAGED[name]!);
  if (name === 'font') return checkFont(text);
  if (name === 'share') return checkShare(text);
  if (name === 'word') return checkWord(text);
  if (name === 'daily') return checkAttribute('slow', text);
  return checkAttribute(name === 'purpose' ? 'name' : name, text);
}

/** Whether a checked value could make a browser fetch something. */
export function fetches(name: string, value: string | true): boolean {
  const text = `${value}`;
  if (COLORS.includes(name)) {
    // CSS has many ways to spell an address, so this knows only what cannot be one.
    const functions = [...text.matchAll(/([\w-]*)\(/g)].map(([, each]) => each!);
    return /[^\w\s#%(),./*+-]/.test(text) || !functions.every((f) => PLAIN_CSS_FUNCTION.test(f));
  }
  if (name.startsWith('sound-')) return !/^(none$|data:audio\/)/i.test(unquote(text));
  const source = /sprite/.test(name) ? readSprite(text).value : undefined;
  return !!source?.addresses?.some((each) => !/^data:image\//i.test(each));
}
