// A row of the sidebar that takes a file from the Media Library.
import { complaint } from './controls.js';

const { createElement: h } = window.wp.element;
const { __, sprintf } = window.wp.i18n;
const { MediaUpload, MediaUploadCheck } = window.wp.blockEditor;
const { Button } = window.wp.components;

const TYPES = {
  /* translators: %s: a figure of the game, such as Hero. */
  image: { template: __('%s: choose a picture', 'runner-game'), icon: 'format-image' },
  /* translators: %s: a sound of the game, such as Jump. */
  audio: { template: __('%s: choose a sound', 'runner-game'), icon: 'format-audio' },
};

/**
 * A button with an icon, named after what it acts on.
 * @param {PropsOf<ButtonProps & { template: string, subject: string }>} props
 */
export function Action({ template, subject, ...props }) {
  return h(Button, { label: sprintf(template, subject), showTooltip: true, ...props });
}

/**
 * @typedef {object} RowProps
 * @property {keyof TYPES} type
 * @property {string} subject
 * @property {string} [thumbnail]
 * @property {string} [reason] Why the game refuses the row's value.
 * @property {(media: Media) => void} onSelect
 * @property {() => void} [onRemove]
 */

/** @param {PropsOf<RowProps>} props */
export function MediaRow({ type, subject, thumbnail, reason, onSelect, onRemove, children }) {
  const { template, icon } = TYPES[type];
  /** @param {{ open(): void }} library */
  const render = ({ open }) =>
    h(
      Action,
      {
        template,
        subject,
        className: 'runner-game-media__choose',
        icon: thumbnail ? undefined : icon,
        onClick: open,
      },
      thumbnail && h('img', { src: thumbnail, alt: '' }),
    );
  return h(
    'div',
    null,
    h(
      'div',
      { className: 'runner-game-media' },
      h(MediaUploadCheck, null, h(MediaUpload, { allowedTypes: [type], onSelect, render })),
      children,
      h(Action, {
        /* translators: %s: a stage, a figure, a sound or a text. */
        template: __('%s: remove', 'runner-game'),
        subject,
        icon: 'no-alt',
        disabled: !onRemove,
        onClick: onRemove,
      }),
    ),
    complaint(reason),
  );
}
