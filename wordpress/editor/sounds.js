// The sidebar's sounds: one row for each, which takes a file from the library.
import { ATTRIBUTES } from 'runner-game/settings';
import { reasonAgainst } from '../shared/problems.js';
import { CONTROL_STYLE, panel } from './controls.js';
import { MediaRow } from './media.js';

const { createElement: h } = window.wp.element;
const { __, sprintf } = window.wp.i18n;
const { TextControl } = window.wp.components;

const ROWS = ATTRIBUTES.filter(({ property }) => property === 'sounds');

/** @param {import('./controls.js').ControlProps} props */
function Sound({ row, group }) {
  const value = group.values[row.name] ?? '';
  /* translators: %s: when a sound is heard, such as Jump. */
  const label = sprintf(__('%s sound', 'runner-game'), row.label);
  /** @param {string} text */
  const set = (text) => group.set(row.name, text || undefined);
  return h(
    MediaRow,
    {
      type: 'audio',
      subject: label,
      reason: reasonAgainst(row.name, value),
      onSelect: ({ url }) => set(url),
      onRemove: value ? () => set('') : undefined,
    },
    h(TextControl, {
      ...CONTROL_STYLE,
      label,
      placeholder: __('Built in', 'runner-game'),
      value,
      onChange: set,
    }),
  );
}

/** @param {Block} block */
export const SoundPanel = ({ settings }) =>
  panel(
    __('Sounds', 'runner-game'),
    false,
    h('p', null, __('Choose a file, or type “none” for silence.', 'runner-game')),
    ...ROWS.map((row) => h(Sound, { row, group: settings })),
  );
