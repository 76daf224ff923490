// Reads values as the element does. The tests hold these against the element's own readers.
{
  const PADDING = /[\s"'«»‘-‟′″]/;
  const OPTION = /[\s,]+(?:(mirror(?:ed)?)|\d+\s*frames?|trim\s*\d+\s*%?)$/i;
  const MAX_OPTIONS = 3;
  const MAX_OPTIONS_LENGTH = 60;
  const MIRROR = ' mirror';

  /**
   * Text without the outer spaces and quotes that typing and pasting add.
   * @param {string} text
   */
  function unquote(text) {
    let start = 0;
    let end = text.length;
    while (start < end && PADDING.test(text.charAt(start))) start++;
    while (start < end && PADDING.test(text.charAt(end - 1))) end--;
    return text.slice(start, end);
  }

  /** @type {(name: string, text: string) => boolean} */
  const isOn = (name, text) =>
    ['', 'true', '1', 'yes', 'on', name].includes(unquote(text).toLowerCase());

  const words = (text = '') =>
    unquote(text)
      .toLowerCase()
      .match(/[^\s,]+/g) ?? [];

  /**
   * Takes `mirror` out of a sprite's text, and leaves its other options.
   * @param {string} value
   */
  function splitMirror(value) {
    // As joinMirror() writes it, so that a space or a comma that was just typed stays in the field.
    if (value.endsWith(MIRROR))
      return { picture: value.slice(0, -MIRROR.length), isMirrored: true };
    let text = unquote(value);
    let others = '';
    let isMirrored = false;
    for (let i = 0; i < MAX_OPTIONS; i++) {
      const [option = '', mirror] = OPTION.exec(text.slice(-MAX_OPTIONS_LENGTH)) ?? [];
      if (mirror) isMirrored = true;
      else others = option + others;
      text = unquote(text.slice(0, text.length - option.length));
    }
    return { picture: isMirrored ? text + others : value, isMirrored };
  }

  /** @type {(picture: string, isMirrored: boolean) => string} */
  const joinMirror = (picture, isMirrored) => (isMirrored ? picture + MIRROR : picture);

  /**
   * A comma that stood before `mirror` would become part of an address.
   * @param {string} value
   */
  function toggleMirror(value) {
    const { picture, isMirrored } = splitMirror(value);
    return joinMirror(unquote(picture).replace(/,$/, ''), !isMirrored);
  }

  Object.assign(
    window.runnerGameEditor,
    /** @satisfies {Partial<Window['runnerGameEditor']>} */ ({
      unquote,
      isOn,
      words,
      splitMirror,
      joinMirror,
      toggleMirror,
    }),
  );
}
