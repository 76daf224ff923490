// The server imports this too, so the page refuses the same names while the server is away.

/** In characters as a reader counts them: a family emoji or a Hindi syllable is one. */
export const LONGEST_NAME = 20;
/** One character can carry any number of accents, so there is a limit in UTF-16 units too. */
const MOST_UNITS = 320;
const TOO_LONG = /** @type {const} */ ({
  ok: false,
  cause: 'long-name',
  message: `A name has at most ${LONGEST_NAME} characters.`,
});

/** Controls, and the marks that would turn the text around them backwards. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
const APOSTROPHES = /["`\u02bc‘-‟]/g;

/** Firefox before 125 has none, and counts code points. */
const graphemes = Intl.Segmenter && new Intl.Segmenter();

/** @param {string} text */
const lengthOf = (text) => [...(graphemes?.segment?.(text) ?? text)].length;

/** @param {string} text */
const tidy = (text) => text.replace(/\s+/g, ' ').trim();

/**
 * Through capitals, so that ß meets SS and ı meets I. İ leaves its dot behind as a mark.
 * @param {string} text
 */
const foldCase = (text) =>
  text.toLowerCase().toUpperCase().toLowerCase().replaceAll('i\u0307', 'i');

/** @param {string} name */
function keyOf(name) {
  // NFKC would turn an acute accent into a space and a mark.
  const plain = name.replaceAll('´', "'").normalize('NFKC').replace(INVISIBLE, '');
  return foldCase(tidy(plain)).replace(APOSTROPHES, "'").normalize('NFC');
}

/**
 * A name as it is shown and a key that is the same however it was typed, or why it is refused.
 * @param {string} typed
 * @returns {{ ok: true, value: { name: string, key: string } } | { ok: false, cause: string, message: string }}
 */
export function readName(typed) {
  // First, because the time to normalise a run of accents grows with the square of its length.
  if (typed.length > MOST_UNITS) return TOO_LONG;
  const name = tidy(tidy(typed.toWellFormed()).replace(CONTROLS, '')).normalize('NFC');
  if (lengthOf(name) > LONGEST_NAME) return TOO_LONG;
  const key = keyOf(name);
  if (!key) return { ok: false, cause: 'no-name', message: 'Type a name first.' };
  return { ok: true, value: { name, key } };
}
