import { partsOf, type Values } from '../setup/values.js';
import { htmlAttributes } from './snippets.js';

/** A shortcode has no place for the goal's text. */
export function shortcode(values: Values): string {
  const { attributes, colors } = partsOf(values);
  return `[${['runner-game', ...htmlAttributes({ ...attributes, ...colors })].join(' ')}]`;
}

/** The block keeps its text with these as entities, since WordPress does that to an Author's. */
const forBlock = (value: string | true): string =>
  value === true
    ? ''
    : value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** The block as WordPress writes it: with nothing in its JSON that could end the comment. */
export function block(values: Values): string {
  const { attributes, colors, goalText } = partsOf(values);
  const settings = Object.fromEntries(
    Object.entries(attributes).map(([name, value]) => [name, forBlock(value)]),
  );
  const fields = Object.entries({ settings, colors, goalText: forBlock(goalText) }).filter(
    ([, value]) => Object.keys(value).length,
  );
  const unicode = (mark: string): string =>
    `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = JSON.stringify(Object.fromEntries(fields)).replace(/\\["\\]|--|[<>&]/g, (found) =>
    [...found.replace(/^\\/, '')].map(unicode).join(''),
  );
  return `<!-- wp:runner-game/game ${fields.length ? `${json} ` : ''}/-->`;
}
