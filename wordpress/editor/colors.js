// The sidebar's colours. One from the theme's palette is kept by name, so that it follows the theme.
{
  const { createElement: h } = window.wp.element;
  const { __ } = window.wp.i18n;
  const { PanelColorSettings, useSetting, useSettings } = window.wp.blockEditor;

  const LABELS = {
    bg: __('Background', 'runner-game'),
    fg: __('Text and scenery', 'runner-game'),
    accent: __('Hero', 'runner-game'),
    hazard: __('Bugs', 'runner-game'),
    prize: __('Packets', 'runner-game'),
    sky: __('Sky', 'runner-game'),
  };
  const PALETTES = ['theme', 'custom', 'default'].map((origin) => `color.palette.${origin}`);
  const PRESET = /^var\(--wp--preset--color--([\w-]+)(?:,\s*(.*))?\)$/;

  // WordPress 6.5 replaced the one hook with the other.
  const usePalettes = () =>
    useSettings ? useSettings(...PALETTES) : PALETTES.map((path) => useSetting(path));

  window.runnerGameEditor.ColorPanel = function ColorPanel({ colors }) {
    const palette = usePalettes().flatMap((swatches) => swatches ?? []);

    function shown(value = '') {
      const [, name, fallback = value] = PRESET.exec(value) ?? [];
      return palette.find(({ slug }) => slug === name)?.color ?? (fallback || undefined);
    }
    /** @param {string} value */
    function stored(value) {
      const swatch = palette.find(({ color }) => color === value);
      return swatch ? `var(--wp--preset--color--${swatch.slug}, ${value})` : value;
    }

    return h(PanelColorSettings, {
      title: __('Colours', 'runner-game'),
      __experimentalIsRenderedInSidebar: true,
      colorSettings: Object.entries(LABELS).map(([name, label]) => ({
        label,
        value: shown(colors.values[name]),
        onChange: (/** @type {string | undefined} */ value) =>
          colors.set(name, value && stored(value)),
        clearable: true,
      })),
    });
  };
}
