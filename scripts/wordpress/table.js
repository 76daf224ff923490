// What the plugin's PHP needs to know of the game's settings, as data.
import { createRun } from 'runner-game/game';
import { addOnsFor, ATTRIBUTES, LANGUAGES, STAGE_ATTRIBUTES, WORLDS } from 'runner-game/settings';
import {
  ATTRIBUTE_NAMES,
  BUTTON_LOOK,
  LINK_LOOK,
  LINK_PROTOCOLS,
  SLOTS,
} from '../../wordpress/shared/names.js';
import { KEY_PREFIX } from '../../wordpress/shared/storage.js';
import { readDeclaration } from '../manifest.js';

/** @typedef {import('runner-game/game').RunOptions} RunOptions */

/** It stands for any picture, sound or font. */
const ANY_VALUE = 'any.png';

/** @param {string} name */
const rowOf = (name) => ATTRIBUTES.find((row) => row.name === name);

/** A replay of each mode. Its first word names the mode's rules. */
function sampleReplays() {
  const modes = rowOf('mode')?.options ?? [];
  return modes.map((mode) => createRun(/** @type {RunOptions} */ ({ mode, seed: 'a' })).replay());
}

/**
 * Asks the game which scripts each attribute needs: for any value, or else for each word that it may
 * hold. `isList` says that the word may stand anywhere in the value, and not only first.
 * @param {string[]} names
 */
function findAddOns(names) {
  const samples = [...WORLDS, ...LANGUAGES, ...sampleReplays()];
  return names.flatMap((attribute) => {
    /** @param {string} value */
    const scriptsFor = (value) => addOnsFor({ [attribute]: value }).map(({ script }) => script);
    const always = { attribute, scripts: scriptsFor(ANY_VALUE) };
    const byWord = (rowOf(attribute)?.options ?? samples).map((value) => ({
      attribute,
      word: value.split('.')[0],
      isList: rowOf(attribute)?.control === 'choices',
      scripts: scriptsFor(value),
    }));
    return always.scripts.length > 0 ? [always] : byWord.filter(({ scripts }) => scripts.length);
  });
}

export function pluginTable() {
  const styles = readDeclaration().cssProperties.map(({ name }) => name.replace('--runner-', ''));
  return {
    attributes: ATTRIBUTE_NAMES,
    stageAttributes: STAGE_ATTRIBUTES.map(({ name }) => name),
    styles,
    slots: SLOTS,
    slotFields: SLOTS.flatMap((slot) => [`${slot}-text`, `${slot}-link`, `${slot}-button`]),
    addOns: findAddOns([...ATTRIBUTE_NAMES, ...styles]),
    protocols: LINK_PROTOCOLS,
    linkLook: LINK_LOOK,
    buttonLook: BUTTON_LOOK,
    keyPrefix: KEY_PREFIX,
  };
}
