// The sidebar's settings, other than colours and pictures.
{
  const { createElement: h } = window.wp.element;
  const { __ } = window.wp.i18n;
  const { PanelBody, SelectControl, TextareaControl, TextControl, ToggleControl } =
    window.wp.components;
  const { isOn, known, words } = window.runnerGameEditor;

  /** WordPress 6.7 and 6.8 warn about each control that does not ask for their new spacing. */
  const NO_MARGIN = { __nextHasNoMarginBottom: true };
  const CONTROL_STYLE = { ...NO_MARGIN, __next40pxDefaultSize: true };

  const MODES = {
    '': __('Endless', 'runner-game'),
    journey: __('Journey', 'runner-game'),
    'endless journey': __('Both, endless first', 'runner-game'),
    'journey endless': __('Both, journey first', 'runner-game'),
  };
  // Like a language, a world goes by its own name, which is also what a shortcode calls it.
  const WORLDS = Object.fromEntries([
    ['', __('City', 'runner-game')],
    ...known.worlds.map((name) => [name, name.charAt(0).toUpperCase() + name.slice(1)]),
  ]);
  const LOOKS = { '': __('Pixel', 'runner-game'), classic: __('Classic', 'runner-game') };
  const LOCKS = {
    slow: __('Lock slow mode', 'runner-game'),
    muted: __('Lock the sound', 'runner-game'),
    music: __('Lock the music', 'runner-game'),
    'audio-cues': __('Lock audio cues', 'runner-game'),
    mode: __('Lock the mode', 'runner-game'),
  };
  const LANGUAGES = Object.fromEntries([
    ['', __('The site’s', 'runner-game')],
    ...['en', ...known.languages].map((tag) => [
      tag,
      new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag,
    ]),
  ]);
  /** @type {Record<string, string>} */
  const DEFAULTS = { mode: 'endless', look: 'pixel' };

  /**
   * Makes the controls, each for one of the element's attributes.
   * @param {ValueGroup} settings
   */
  function controlsFor({ values, set }) {
    /** @type {(name: string) => (text: string) => void} */
    const setText = (name) => (text) => set(name, text || undefined);
    return {
      /**
       * @param {string} name
       * @param {string} label
       * @param {string} [help]
       */
      text: (name, label, help) =>
        h(TextControl, {
          ...CONTROL_STYLE,
          label,
          help,
          value: values[name] ?? '',
          onChange: setText(name),
        }),
      /**
       * @param {string} name
       * @param {string} label
       * @param {Record<string, string>} labels
       */
      choice(name, label, labels) {
        const given = words(values[name]).join(' ');
        const value = given === DEFAULTS[name] ? '' : given;
        // Pasted markup may hold a value that is not on offer.
        const options = Object.entries({ ...labels, [value]: labels[value] ?? value }).map(
          ([option, text]) => ({ value: option, label: text }),
        );
        return h(SelectControl, {
          ...CONTROL_STYLE,
          label,
          value,
          options,
          onChange: setText(name),
        });
      },
      /**
       * @param {string} name
       * @param {string} label
       * @param {string} [help]
       */
      flag: (name, label, help) =>
        h(ToggleControl, {
          ...NO_MARGIN,
          label,
          help,
          checked: values[name] !== undefined && isOn(name, values[name]),
          onChange: (checked) => set(name, checked ? '' : undefined),
        }),
      /** @param {[string, string]} lock */
      lock([choice, label]) {
        const others = words(values.lock).filter((word) => word !== choice);
        return h(ToggleControl, {
          ...NO_MARGIN,
          label,
          checked: words(values.lock).includes(choice),
          onChange: (checked) =>
            setText('lock')((checked ? [...others, choice] : others).join(' ')),
        });
      },
    };
  }

  /**
   * @param {string} title
   * @param {boolean} initialOpen
   * @param {import('react').ReactNode[]} controls
   */
  const panel = (title, initialOpen, ...controls) =>
    h(PanelBody, { title, initialOpen }, h('div', { className: 'runner-game-panel' }, ...controls));

  /** @param {Block} block */
  function GamePanel({ settings, goalText, setGoalText }) {
    const { text, choice, flag } = controlsFor(settings);
    return panel(
      __('Game', 'runner-game'),
      true,
      text('name', __('Name', 'runner-game')),
      choice('mode', __('Mode', 'runner-game'), MODES),
      choice('world', __('World', 'runner-game'), WORLDS),
      choice('look', __('Look', 'runner-game'), LOOKS),
      flag('frameless', __('No frame', 'runner-game')),
      text('goal', __('Score to reach', 'runner-game')),
      h(TextareaControl, {
        ...NO_MARGIN,
        label: __('Message at that score', 'runner-game'),
        help: __('Anyone can read it in the page’s source.', 'runner-game'),
        rows: 2,
        value: goalText,
        onChange: setGoalText,
      }),
    );
  }

  /** @param {Block} block */
  function VisitorPanel({ settings }) {
    const { text, choice, flag, lock } = controlsFor(settings);
    return panel(
      __('Visitors', 'runner-game'),
      false,
      choice('lang', __('Language', 'runner-game'), LANGUAGES),
      text(
        'seed',
        __('Course', 'runner-game'),
        __('Any text gives everyone one course, and “daily” a new one each day.', 'runner-game'),
      ),
      text(
        'storage-key',
        __('Name for saved scores', 'runner-game'),
        __('Games with different names keep separate scores. “none” saves nothing.', 'runner-game'),
      ),
      flag('share', __('Offer a challenge link', 'runner-game')),
      flag('muted', __('Start muted', 'runner-game')),
      flag('slow', __('Start in slow mode', 'runner-game')),
      flag('audio-cues', __('Start with audio cues', 'runner-game')),
      ...Object.entries(LOCKS).map(lock),
    );
  }

  Object.assign(
    window.runnerGameEditor,
    /** @satisfies {Partial<Window['runnerGameEditor']>} */ ({
      CONTROL_STYLE,
      GamePanel,
      VisitorPanel,
    }),
  );
}
