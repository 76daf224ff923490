// What an editor, a plugin or a server needs to know of the game's settings. It needs no DOM.

export { addOnsFor, LANGUAGES, WORLDS, type AddOn } from './add-ons.js';
export { ATTRIBUTES, checkSetting, type Attribute } from './attributes.js';
export type { Settings } from './table.js';
