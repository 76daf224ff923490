// The game that the contest is played in: what pages show, and what the server insists on.
import { createHash } from 'node:crypto';
import { addOnsFor, ATTRIBUTES, checkQuest, checkSetting, WORLDS } from 'runner-game/settings';
import { readSetupFile } from './setup-file.js';

/** @import { PrizeRule, Setup } from '../types.js' */
/** @typedef {ReturnType<typeof readGame>} Game */

/** The contest chooses the course and the speed, so these would only start runs that cannot count. */
const OVERRULED = ['seed', 'ghost', 'share', 'slow'];
const QUEST_ATTRIBUTES = ATTRIBUTES.filter(({ mode }) => mode === 'quest').map(({ name }) => name);
const ORIGIN = /https?:\/\/[\w.-]+(:\d+)?/gi;
const WEB_LINK = /^(https?:|mailto:|tel:|[^:]*$)/i;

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

/**
 * @param {Record<string, string>} given
 * @param {string} mode
 */
function checkAttributes(given, mode) {
  const unused = [...OVERRULED, ...(mode === 'quest' ? [] : QUEST_ATTRIBUTES)];
  const used = Object.entries({ ...given, mode }).filter(([name]) => !unused.includes(name));
  for (const [name, value] of used) {
    const checked = checkSetting(name, value);
    if (name !== 'lang' && !checked.ok) throw new Error(`${name}: ${checked.reason}.`);
  }
  return Object.fromEntries(used);
}

/** @param {Setup['slots']} slots */
function checkLinks(slots) {
  for (const [slot, { link }] of Object.entries(slots)) {
    if (!WEB_LINK.test(link.trim())) throw new Error(`${slot}-link: expected a web address.`);
  }
}

/** @param {Omit<Setup, 'scripts'>} setup */
function scriptsFor({ attributes, styles, stages, changesWorld }) {
  const worlds = changesWorld ? WORLDS.map((world) => ({ world })) : [];
  // A stage's world comes with the quest's script, but its pictures may need another.
  const layers = stages.map((stage) => ({ ...stage, world: undefined }));
  const addOns = [{ ...attributes, ...styles }, ...layers, ...worlds].flatMap((each) =>
    addOnsFor(each),
  );
  return [...new Set(addOns.map(({ script }) => script))];
}

/**
 * Throws for a set-up that the game would warn of.
 * @param {{ mode?: string, file?: Uint8Array }} choice The mode wins over the file's.
 */
export function readGame({ mode: chosenMode, file }) {
  const given = readSetupFile(file);
  const mode = chosenMode ?? readMode(given.attributes.mode ?? 'endless');
  const attributes = checkAttributes(given.attributes, mode);
  const stages = mode === 'quest' ? given.stages : [];
  const quest = mode === 'quest' ? checkQuest(attributes, stages) : undefined;
  if (quest && !quest.ok) throw new Error(`${quest.reason}.`);
  checkLinks(given.slots);

  const plan = quest?.value;
  const fixed = ['mode', ...OVERRULED, ...QUEST_ATTRIBUTES];
  const parts = { ...given, attributes, stages, fixed, changesWorld: !file && mode === 'endless' };
  const setup = { ...parts, scripts: scriptsFor(parts) };
  const canBeWon = mode !== 'endless';
  const goal = Number(checkSetting('goal', attributes.goal).value) || undefined;
  const media = JSON.stringify([attributes, given.styles, stages]);
  return {
    mode,
    plan,
    runOptions: { mode, ...plan },
    /** Scores on different plans cannot be compared, so each has boards of its own. */
    boards: plan ? `${mode} ${digestOf(plan)}` : mode,
    canBeWon,
    prizeRule: /** @type {PrizeRule | undefined} */ (canBeWon ? 'win' : goal),
    setup,
    setupId: digestOf(setup),
    /** The other sites that its pictures and sounds come from. */
    sources: [...new Set(media.match(ORIGIN))],
    notes: OVERRULED.filter((name) => name in given.attributes).map(
      (name) => `A contest does not use the set-up's ${name}.`,
    ),
  };
}
