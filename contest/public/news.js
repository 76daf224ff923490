// The line of news under the game.
import { setText } from './find.js';

const WELCOME = 'One course for everyone, and a new one each day. Your best run counts.';

/** @param {string} text */
export function tell(text) {
  setText('#news', text);
}

export const welcome = () => tell(WELCOME);

/**
 * Keeps a name in another direction from reordering the sentence around it.
 * @param {string} name
 */
export const isolate = (name) => `\u2068${name}\u2069`;
