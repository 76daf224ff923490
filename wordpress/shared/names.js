// The plugin's own names, beside those in the game's table. The build passes them on to the PHP.
import { ATTRIBUTES } from 'runner-game/settings';

export const ATTRIBUTE_NAMES = [...ATTRIBUTES.map(({ name }) => name), 'lang'];

/** The slots that an author can fill, each with a text, a link and a button's words. */
export const SLOTS = /** @type {const} */ (['start', 'goal', 'win']);

export const LINK_PROTOCOLS = ['https', 'http', 'mailto', 'tel'];

/** The attributes of a slot's link. A button takes the theme's look, at a size that fits the game. */
export const LINK_LOOK = { style: 'display:block;color:inherit;overflow-wrap:anywhere' };
export const BUTTON_LOOK = {
  class: 'wp-block-button__link wp-element-button',
  style: 'display:block;width:fit-content;margin:.4em auto 0;padding:.4em 1.2em;font-size:inherit',
};
