// Reads and writes the block's attributes as plain text. WordPress stores an Author's ampersands,
// angle brackets and some quotes as entities, so the editor writes them that way for everyone.
{
  const { known, unquote } = window.runnerGameEditor;

  /** @type {Record<string, string>} */
  const MARKS = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"', '&#039;': "'" };

  /** @param {unknown} value */
  const decode = (value) => String(value).replace(/&[\w#]+;/g, (name) => MARKS[name] ?? name);
  /** @param {string} text */
  const encode = (text) => text.replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/>/g, '&gt;');

  /**
   * As the server does, this takes storageKey and Storage_Key for storage-key.
   * @param {string} name
   */
  const fold = (name) => name.toLowerCase().replace(/[^a-z0-9]/g, '');

  /**
   * One of the block's objects. Only known names are read: another could be an event handler.
   * @param {Record<string, unknown> | undefined} stored
   * @param {string[]} names
   * @param {(changed: Record<string, unknown>) => void} save
   * @returns {ValueGroup}
   */
  function group(stored, names, save) {
    const entries = Object.entries(stored ?? {});
    /** @type {Record<string, string>} */
    const values = {};
    for (const [key, value] of entries) {
      const name = names.find((each) => fold(each) === fold(key));
      if (!name || typeof value === 'object') continue;
      // The server unquotes these two kinds, and the element all the others.
      const isUnquoted = name === 'lang' || known.colors.includes(name);
      values[name] = isUnquoted ? unquote(decode(value)) : decode(value);
    }
    return {
      values,
      /** Sets a value, or removes it if there is none. */
      set(name, text) {
        const others = entries.filter(([key]) => fold(key) !== fold(name));
        save(Object.fromEntries(text === undefined ? others : [...others, [name, encode(text)]]));
      },
    };
  }

  window.runnerGameEditor.readBlock = (attributes, setAttributes) => {
    /** @type {(name: 'settings' | 'colors') => (value: Record<string, unknown>) => void} */
    const saveAs = (name) => (value) => setAttributes({ [name]: value });
    return {
      settings: group(attributes.settings, [...known.attributes, 'lang'], saveAs('settings')),
      colors: group(attributes.colors, known.colors, saveAs('colors')),
      goalText: decode(attributes.goalText),
      setGoalText: (text) => setAttributes({ goalText: encode(text) }),
    };
  };
}
