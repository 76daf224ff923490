import {
  ATTRIBUTES,
  checkSetting,
  LANGUAGES,
  readSprite,
  unquote,
  WORLDS,
} from 'runner-game/settings';
import { COLORS } from './values.js';

export type Checked = { value: string | true } | { problem: string };

const MAX_GOAL_TEXT = 500;
const MAX_COLOR_LENGTH = 2000;
const LISTS: Record<string, string[]> = { world: WORLDS, lang: ['en', ...LANGUAGES] };
/** These are kept as the game spells them, since the studio and the frameworks' types read them too. */
const RESPELLED = ATTRIBUTES.filter(({ control }) =>
  ['choice', 'choices', 'number'].includes(control),
).map(({ name }) => name);
const PLAIN_CSS_FUNCTION =
  /^(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|light-dark|calc|var|(repeating-)?\w+-gradient)$/i;

function checkAttribute(name: string, text: string): Checked {
  const checked = checkSetting(name, text);
  if (!checked.ok) return { problem: checked.reason };
  const read = checked.value;
  if (typeof read === 'boolean') return { value: read || '' };
  return { value: RESPELLED.includes(name) ? `${read || ''}` : text };
}

function checkColor(name: string, text: string): Checked {
  const property = name === 'sky' ? 'background' : 'color';
  // The last test fails on an unclosed bracket, which would swallow the rest of a style.
  const isGood =
    text.length <= MAX_COLOR_LENGTH &&
    CSS.supports(property, text) &&
    CSS.supports(`(${property}: ${text}) and (color: red)`);
  const expected = name === 'sky' ? 'a CSS background' : 'a CSS colour';
  return isGood ? { value: text } : { problem: `expected ${expected}, such as #5eead4 or teal` };
}

/** The game takes `example.com/game` for a relative address, which makes dead links. */
function checkShare(text: string): Checked {
  const checked = checkAttribute('share', text);
  const isAddress = 'value' in checked && checked.value && checked.value !== true;
  return isAddress && !/^(https?:\/\/|\.{0,2}\/)/i.test(unquote(text))
    ? { problem: 'expected https:// at the start, or / for a page of the same site' }
    : checked;
}

/** The one gate for every value, whether typed, kept, opened from a file or read from a link. */
export function check(name: string, given: string | true): Checked {
  const text = `${given}`;
  if (!text.trim()) return { value: '' };
  if (COLORS.includes(name)) return checkColor(name, unquote(text));
  if (name === 'share') return checkShare(text);
  if (name === 'daily') return checkAttribute('slow', text);
  if (name === 'goal-text') {
    return text.length > MAX_GOAL_TEXT
      ? { problem: `expected at most ${MAX_GOAL_TEXT} characters` }
      : { value: text };
  }
  if (Object.hasOwn(LISTS, name)) {
    const word = unquote(text).toLowerCase();
    return LISTS[name]!.includes(word)
      ? { value: word }
      : { problem: `expected one of ${LISTS[name]!.join(', ')}` };
  }
  return checkAttribute(name, text);
}

/** Whether a checked value could make a browser fetch something. */
export function fetches(name: string, value: string | true): boolean {
  const text = `${value}`;
  if (COLORS.includes(name)) {
    // CSS has many ways to spell an address, so this knows only what cannot be one.
    const functions = [...text.matchAll(/([\w-]*)\(/g)].map(([, each]) => each!);
    return /[^\w\s#%(),./*+-]/.test(text) || !functions.every((f) => PLAIN_CSS_FUNCTION.test(f));
  }
  const source = name.startsWith('sprite-') ? readSprite(text).value : undefined;
  return !!source?.addresses?.some((each) => !/^data:image\//i.test(each));
}
