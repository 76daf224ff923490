// The game that the contest is played in: what pages show, and what the server insists on.
import { createHash } from 'node:crypto';
import {
  addOnsFor,
  ATTRIBUTES,
  checkQuest,
  checkSetting,
  readSetup,
  readSprite,
  splitSetup,
} from 'runner-game/settings';

/** @import { SetupValues } from 'runner-game/settings' */
/** @import { GameConfig, PrizeRule } from '../types.js' */
/** @typedef {ReturnType<typeof readGame>} Game */

/** The contest chooses the course and the speed, so these would only start runs that cannot count. */
const OVERRULED = ['seed', 'ghost', 'share', 'slow'];
/** These values of a set-up are not attributes of the game. */
const STUDIO_ONLY = ['daily', 'purpose', 'own'];
const QUEST_ATTRIBUTES = ATTRIBUTES.filter(({ mode }) => mode === 'quest').map(({ name }) => name);
/** The studio starts a promotion with this. Winners would take it for the code that they won. */
const SAMPLE_PRIZE = 'Your code is RUN10';
const ORIGIN = /https?:\/\/[\w.-]+(:\d+)?/gi;

/** @param {unknown} value */
const digestOf = (value) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 8);

/**
 * Of several modes, the first is played.
 * @param {string} text
 */
export function readMode(text) {
  const checked = checkSetting('mode', text);
  if (!checked.ok) throw new Error(`${checked.reason}.`);
  return String(checked.value).split(' ')[0] ?? '';
}

/** @param {Uint8Array} file */
function readValues(file) {
  const read = readSetup(file);
  if (!read.ok) throw new Error(read.reason);
  const { values, refused } = read.value;
  if (!refused.length) return values;
  throw new Error(refused.map(({ name, reason }) => `${name}: ${reason}.`).join(' '));
}

/** @type {(values: SetupValues, prefix?: string) => Record<string, string>} */
const asText = (values, prefix = '') =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [prefix + name, String(value)]));

/**
 * @param {SetupValues} given
 * @param {string} mode
 */
function attributesFor(given, mode) {
  const unused = [...STUDIO_ONLY, ...OVERRULED, ...(mode === 'quest' ? [] : QUEST_ATTRIBUTES)];
  const entries = Object.entries(asText({ ...given, mode }));
  return Object.fromEntries(entries.filter(([name]) => !unused.includes(name)));
}

/** @param {SetupValues} values Such as `win-text`. */
function slotsFor(values) {
  /** @type {GameConfig['slots']} */
  const slots = {};
  for (const [name, value] of Object.entries(asText(values))) {
    const [slot = '', part = ''] = name.split('-');
    slots[slot] = { text: '', link: '', button: '', ...slots[slot], [part]: value };
  }
  return slots;
}

/** A longer list would change the world of every day of a running contest. */
export const DAILY_WORLDS = ['cave', 'desert', 'meadow', 'snow'];

/** @param {Omit<GameConfig, 'scripts'>} config */
function scriptsFor({ attributes, stages, changesWorld }) {
  const worlds = changesWorld ? DAILY_WORLDS.map((world) => ({ world })) : [];
  const addOns = [{ ...attributes, stages }, ...worlds].flatMap((each) => addOnsFor(each));
  return [...new Set(addOns.map(({ script }) => script))];
}

/** @param {Record<string, string>} attributes */
function logoOf({ 'sprite-logo': text = 'none' }) {
  const read = readSprite(text);
  return read.ok ? read.value.addresses?.[0] : undefined;
}

/**
 * Throws for a set-up that the game would warn of.
 * @param {{ mode?: string, file?: Uint8Array }} choice The mode wins over the file's.
 */
export function readGame({ mode: chosenMode, file }) {
  const given = splitSetup(file ? readValues(file) : {});
  const mode = chosenMode ?? readMode(String(given.attributes.mode ?? 'endless'));
  const attributes = attributesFor(given.attributes, mode);
  const stages = mode === 'quest' ? given.stages.map((stage) => asText(stage)) : [];
  const styles = asText(given.styles, '--runner-');
  const hasSample = given.slots['win-text'] === SAMPLE_PRIZE;
  const slots = slotsFor(hasSample ? { ...given.slots, 'win-text': '' } : given.slots);
  const notes = OVERRULED.filter((name) => name in given.attributes).map(
    (name) => `The set-up's "${name}" is turned off, since its runs could not count in a contest.`,
  );
  if (hasSample) notes.push(`The studio's sample win text, “${SAMPLE_PRIZE}”, is not shown.`);
  const quest = mode === 'quest' ? checkQuest(attributes, stages) : undefined;
  if (quest && !quest.ok) throw new Error(`${quest.reason}.`);

  const plan = quest?.value;
  const fixed = ['mode', ...OVERRULED, ...QUEST_ATTRIBUTES];
  const changesWorld = !file && mode === 'endless';
  const parts = { attributes, styles, stages, slots, fixed, changesWorld };
  const config = { ...parts, scripts: scriptsFor(parts), logo: logoOf(attributes) };
  const canBeWon = mode !== 'endless';
  const goal = Number(checkSetting('goal', attributes.goal).value) || undefined;
  const media = JSON.stringify([attributes, styles, stages]);
  return {
    mode,
    plan,
    runOptions: { mode, ...plan },
    /** Scores on different plans cannot be compared, so each has boards of its own. */
    boards: plan ? `${mode} ${digestOf(plan)}` : mode,
    canBeWon,
    prizeRule: /** @type {PrizeRule | undefined} */ (canBeWon ? 'win' : goal),
    config,
    setupId: digestOf(config),
    /** The other sites that its pictures and sounds come from. */
    sources: [...new Set(media.match(ORIGIN))],
    notes,
  };
}
