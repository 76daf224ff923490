// What a tag shows until the game is there. It is all in a shadow root, which the game then takes
// over: the page's own markup stays as it is, and a prize is out of sight.

import { hasOwnCast, languageOf, settingOf, wordsOf, type Tag } from './needs.js';
import { styles } from './styles.js';

/** By language: the button's word, and the name of a game that has none of its own. */
export type Words = Record<string, [play: string, name: string]>;

/** The build fills it from the game's own strings. */
export const WORDS: Words = {};

const create = (name: string, properties?: object): HTMLElement =>
  Object.assign(document.createElement(name), properties);

/** Holds the game's place with the page's fallback, or with a poster if it waits for a press. */
export function draw(tag: Tag, onPress: (press: Event) => void): void {
  const [play, usualName] = WORDS[languageOf(tag) ?? 'en']!;
  const box = create('div', {
    className: wordsOf(tag, 'loading').includes('press') ? 'poster' : '',
  });
  box.append(
    create('b', { textContent: settingOf(tag, 'name') || (hasOwnCast(tag) ? '' : usualName) }),
    create('button', { textContent: play, onclick: onPress }),
    create('slot', { name: 'fallback' }),
  );
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  const root = tag.shadowRoot ?? tag.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [sheet];
  root.replaceChildren(box, create('slot'));
}

/** A failure shows the page's fallback, and the button to try again. */
export function mark(tag: Tag, state: 'busy' | 'failed'): void {
  if (!tag.state) tag.shadowRoot!.firstElementChild!.className = `poster ${state}`;
}
