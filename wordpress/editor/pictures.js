// The sidebar's pictures: one row for each figure, which takes an emoji or a picture from the library.
{
  const { createElement: h, Fragment } = window.wp.element;
  const { __, sprintf } = window.wp.i18n;
  const { MediaUpload, MediaUploadCheck } = window.wp.blockEditor;
  const { Button, PanelBody, TextControl } = window.wp.components;
  const { CONTROL_STYLE, joinMirror, splitMirror, toggleMirror, unquote } = window.runnerGameEditor;

  const MAIN_FIGURES = {
    runner: __('Hero', 'runner-game'),
    bug: __('Bug', 'runner-game'),
    'tall-bug': __('Tall bug', 'runner-game'),
    flyer: __('Flyer', 'runner-game'),
    packet: __('Packet', 'runner-game'),
  };
  const OTHER_FIGURES = {
    jump: __('Hero, jumping', 'runner-game'),
    duck: __('Hero, ducking', 'runner-game'),
    crash: __('Hero, crashed', 'runner-game'),
    'two-bugs': __('Two bugs', 'runner-game'),
    cloud: __('Cloud', 'runner-game'),
    moon: __('Moon', 'runner-game'),
    skyline: __('Skyline', 'runner-game'),
    ground: __('Ground', 'runner-game'),
  };
  const WIDE_FIGURES = ['skyline', 'ground'];

  const FIRST_ADDRESS = /^(?:url\(["']?)?(data:image\/[\w+-]+;base64,[\w+/=]+|https?:[^\s"')]+)/i;

  /** @typedef {{ figure: string, size: string, onChoose(address: string): void }} LibraryProps */

  /** @param {PropsOf<ButtonProps & { template: string, figure: string }>} props */
  function Action({ template, figure, ...props }) {
    return h(Button, { label: sprintf(template, figure), showTooltip: true, ...props });
  }

  /**
   * `size` names the copy to use: a phone's photograph is far too large for a figure.
   * @param {PropsOf<LibraryProps>} props
   */
  function Library({ figure, size, onChoose, children }) {
    /** @param {{ open(): void }} library */
    const render = ({ open }) =>
      h(
        Action,
        {
          /* translators: %s: a figure of the game, such as Hero. */
          template: __('%s: choose a picture', 'runner-game'),
          figure,
          className: 'runner-game-picture__choose',
          icon: children ? undefined : 'format-image',
          onClick: open,
        },
        children,
      );
    /** @param {Media} media */
    const onSelect = ({ sizes, url }) => onChoose(sizes?.[size]?.url ?? url);
    return h(MediaUploadCheck, null, h(MediaUpload, { allowedTypes: ['image'], onSelect, render }));
  }

  /** @param {PropsOf<LibraryProps & { address?: string, onRemove?(): void }>} props */
  function Row({ figure, address, size, onChoose, onRemove, children }) {
    return h(
      'div',
      { className: 'runner-game-picture' },
      h(Library, { figure, size, onChoose }, address && h('img', { src: address, alt: '' })),
      children,
      h(Action, {
        /* translators: %s: a figure of the game, such as Hero. */
        template: __('%s: remove', 'runner-game'),
        figure,
        icon: 'no-alt',
        disabled: !onRemove,
        onClick: onRemove,
      }),
    );
  }

  /** @param {{ name: string, figure: string, settings: ValueGroup }} props */
  function Sprite({ name, figure, settings }) {
    const value = settings.values[`sprite-${name}`] ?? '';
    const { picture, isMirrored } = splitMirror(value);
    /** @param {string} text */
    const store = (text) => settings.set(`sprite-${name}`, text || undefined);
    /** @param {string} text */
    const set = (text) => store(text && joinMirror(text, isMirrored));
    return h(
      Row,
      {
        figure,
        address: FIRST_ADDRESS.exec(unquote(picture))?.[1],
        size: WIDE_FIGURES.includes(name) ? 'large' : 'medium',
        onChoose: (address) => set(address),
        onRemove: value ? () => set('') : undefined,
      },
      h(TextControl, {
        ...CONTROL_STYLE,
        label: figure,
        placeholder: __('Emoji', 'runner-game'),
        value: picture,
        onChange: (text) => set(text),
      }),
      h(Action, {
        /* translators: %s: a figure of the game, such as Hero. */
        template: __('%s: mirror', 'runner-game'),
        figure,
        icon: 'image-flip-horizontal',
        disabled: !value,
        isPressed: isMirrored,
        onClick: () => store(toggleMirror(value)),
      }),
    );
  }

  /** @param {{ colors: ValueGroup }} props */
  function Sky({ colors }) {
    const figure = __('Sky', 'runner-game');
    const address = FIRST_ADDRESS.exec(colors.values.sky ?? '')?.[1];
    return h(
      Row,
      {
        figure,
        address,
        size: 'large',
        onChoose: (chosen) => colors.set('sky', `url("${chosen}") center / cover`),
        onRemove: address ? () => colors.set('sky') : undefined,
      },
      h('span', { className: 'runner-game-picture__name' }, figure),
    );
  }

  window.runnerGameEditor.PicturePanels = function PicturePanels({ settings, colors }) {
    /** @param {Record<string, string>} figures */
    const rows = (figures) =>
      Object.entries(figures).map(([name, figure]) =>
        h(Sprite, { key: name, name, figure, settings }),
      );
    return h(
      Fragment,
      null,
      h(
        PanelBody,
        { title: __('Pictures', 'runner-game') },
        h('p', null, __('Choose a picture with no empty margin, or type an emoji.', 'runner-game')),
        rows(MAIN_FIGURES),
      ),
      h(
        PanelBody,
        { title: __('More pictures', 'runner-game'), initialOpen: false },
        rows(OTHER_FIGURES),
        h(Sky, { colors }),
      ),
    );
  };
}
