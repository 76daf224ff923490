// Reads the set-up file that the studio saves, and sorts its values by where they go in a page.

const FORMAT = 'runner-game-setup';
const VERSION = 1;
const MOST_BYTES = 30_000_000;
const MOST_VALUES = 300;
const STYLES = ['bg', 'fg', 'accent', 'hazard', 'prize', 'sky', 'font'];
const STAGE_VALUE = /^stage-(\d)-(.+)$/;
const SLOT_VALUE = /^(start|goal|win)-(text|link|button)$/;

/** @typedef {Record<string, string>} Values */

/**
 * A switch that is on is given as `true`, as an attribute may be.
 * @param {Uint8Array} bytes
 * @returns {[string, string][]}
 */
function entriesIn(bytes) {
  if (bytes.length > MOST_BYTES) throw new Error(`a set-up has at most ${MOST_BYTES} bytes.`);
  const text = new TextDecoder().decode(bytes);
  if (/[\0\ufffd]/.test(text))
    throw new Error('the file is not UTF-8 text. Save it again as UTF-8.');
  let data;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw new Error(`the file is damaged, or is not a set-up from the studio (${error}).`, {
      cause: error,
    });
  }
  if (data?.[FORMAT] > VERSION) throw new Error('the file comes from a newer studio.');
  if (data?.[FORMAT] !== VERSION || data.values?.constructor !== Object) {
    throw new Error('the file is not a set-up from the studio.');
  }
  const entries = Object.entries(data.values);
  if (entries.length > MOST_VALUES) throw new Error(`a set-up has at most ${MOST_VALUES} values.`);
  return entries
    .filter(([, value]) => value)
    .map(([name, value]) => {
      if (typeof value === 'object') throw new Error(`${name}: expected text.`);
      return [name.trim().toLowerCase(), String(value)];
    });
}

/** @param {Uint8Array} [bytes] With none, the set-up is empty. */
export function readSetupFile(bytes) {
  /** @type {Values} */
  const attributes = {};
  /** @type {Values} */
  const styles = {};
  /** @type {Record<string, Values>} */
  const stages = {};
  /** @type {import('../types.js').Setup['slots']} */
  const slots = {};
  for (const [name, value] of bytes ? entriesIn(bytes) : []) {
    const [, number, stageAttribute = ''] = STAGE_VALUE.exec(name) ?? [];
    const [, slot, part = ''] = SLOT_VALUE.exec(name) ?? [];
    if (number) stages[number] = { ...stages[number], [stageAttribute]: value };
    else if (slot) slots[slot] = { text: '', link: '', button: '', ...slots[slot], [part]: value };
    else if (STYLES.includes(name)) styles[`--runner-${name}`] = value;
    else if (name !== 'daily' && name !== 'purpose') attributes[name] = value;
  }
  // Keys that are numbers come out in their order.
  return { attributes, styles, stages: Object.values(stages), slots };
}
