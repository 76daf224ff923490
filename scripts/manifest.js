import { readFileSync } from 'node:fs';

/**
 * The parts of a custom elements manifest that our scripts read.
 * @typedef {{ name: string, description: string }} Item
 * @typedef {{ type: { text: string } }} Typed
 * @typedef {Item & Typed & { fieldName?: string }} Attribute
 * @typedef {Item & Typed & { kind: 'field', attribute?: string, default?: string, readonly?: boolean, static?: boolean }} Field
 * @typedef {Typed & { name: string, optional?: boolean }} Parameter
 * @typedef {Item & { kind: 'method', parameters?: Parameter[], return: Typed, static?: boolean }} Method
 *
 * @typedef {object} Declaration
 * @property {string} tagName
 * @property {string} description
 * @property {Attribute[]} attributes
 * @property {(Field | Method)[]} members
 * @property {Item[]} events
 * @property {Item[]} slots
 * @property {Item[]} cssParts
 * @property {Item[]} cssProperties
 * @property {Item[]} cssStates
 */

const MANIFEST = new URL('../custom-elements.json', import.meta.url);

/** What custom-elements.json says of `<runner-game>`. */
export function readDeclaration() {
  /** @type {{ modules: { declarations: Declaration[] }[] }} */
  const { modules } = JSON.parse(readFileSync(MANIFEST, 'utf8'));
  const game = modules
    .flatMap(({ declarations }) => declarations)
    .find(({ tagName }) => tagName === 'runner-game');
  if (!game) throw new Error('custom-elements.json lacks <runner-game>: run "npm run manifest".');
  return game;
}
