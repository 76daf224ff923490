import { find, setText } from './find.js';

/** @import { Row } from '../types.js' */
/** @typedef {{ actions: Partial<Record<string, (row: Row) => void>>, ownId?: number, hasDays?: boolean }} Options */

const ROWS = 10;
const template = find('#row', HTMLTemplateElement).content;
const weekday = new Intl.DateTimeFormat('en', { weekday: 'short', timeZone: 'UTC' });
/**
 * What each list shows, so that an unchanged one keeps its focus.
 * @type {WeakMap<Element, string>}
 */
const shown = new WeakMap();

/**
 * @param {Row} entry
 * @param {Options} options
 */
function rowFor(entry, { actions, ownId, hasDays }) {
  const row = find('li', HTMLLIElement, document.importNode(template, true));
  row.classList.toggle('own', entry.id === ownId);
  setText('.name', entry.name, row);
  setText('.day', hasDays ? weekday.format(new Date(entry.day)) : '', row);
  setText('.score', entry.score.toLocaleString('en'), row);
  for (const button of row.querySelectorAll('button')) {
    const action = actions[button.value];
    button.setAttribute('aria-label', `${button.title || button.textContent} ${entry.name}`);
    if (action) button.addEventListener('click', () => action(entry));
    else button.remove();
  }
  return row;
}

/** @param {boolean} isFirst */
function vacancy(isFirst) {
  const row = document.createElement('li');
  row.className = 'vacant';
  if (isFirst) row.textContent = 'This place could be yours';
  else row.setAttribute('aria-hidden', 'true');
  return row;
}

/**
 * Fills a list with ten places. `actions` has a function for each button that a row should have.
 * @param {Element} list
 * @param {Row[]} entries
 * @param {Options} options
 */
export function showBoard(list, entries, options) {
  const content = JSON.stringify([entries, options.ownId]);
  if (shown.get(list) === content) return;
  shown.set(list, content);
  list.replaceChildren(
    ...Array.from({ length: ROWS }, (_, i) => {
      const entry = entries[i];
      return entry ? rowFor(entry, options) : vacancy(i === entries.length);
    }),
  );
}
