// The real game inside the editor's canvas, which may be a frame with a document of its own.
{
  const { createElement: h, useEffect, useRef } = window.wp.element;
  const { known, language, reserved, scripts } = window.runnerGameEditor;

  /** @type {WeakSet<Document>} */
  const prepared = new WeakSet();

  /**
   * The sidebar can choose any world, mode or language, so the preview has them all.
   * @param {Document} document
   */
  function loadScripts(document) {
    if (prepared.has(document)) return;
    prepared.add(document);
    for (const src of scripts) {
      document.head.append(Object.assign(document.createElement('script'), { src, async: false }));
    }
  }

  /**
   * @param {HTMLElement} game
   * @param {ValueGroup['values']} settings
   * @param {ValueGroup['values']} colors
   */
  function update(game, settings, colors) {
    /** @type {Record<string, string | undefined>} */
    const attributes = {
      lang: language.replace('_', '-'),
      ...settings,
      // A preview neither takes the editor's focus nor leaves a best score behind.
      autofocus: undefined,
      'storage-key': 'none',
    };
    for (const name of [...known.attributes, 'lang']) {
      const value = attributes[name];
      if (value === undefined) game.removeAttribute(name);
      else if (game.getAttribute(name) !== value) game.setAttribute(name, value);
    }
    game.style.cssText = reserved;
    for (const [name, color] of Object.entries(colors)) {
      game.style.setProperty(`--runner-${name}`, color);
    }
  }

  window.runnerGameEditor.Preview = function Preview({ settings, colors, goalText, isSelected }) {
    /** @type {import('react').RefObject<HTMLElement>} */
    const game = useRef(null);
    useEffect(() => {
      if (!game.current) return;
      loadScripts(game.current.ownerDocument);
      update(game.current, settings.values, colors.values);
      // The first click selects the block, and the next one plays.
      game.current.inert = !isSelected;
    });
    const goal = h('span', { slot: 'goal', style: { whiteSpace: 'pre-line' } }, goalText);
    return h('runner-game', { ref: game }, goalText && goal);
  };
}
