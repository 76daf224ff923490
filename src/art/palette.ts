/** CSS colours, each in a form that a canvas accepts. */
export interface Palette {
  /** Text and scenery. */
  fg: string;
  /** The robot. */
  accent: string;
  /** Packets and celebrations. */
  prize: string;
  /** Bugs. */
  hazard: string;
}

/** From 0 to 1, for a colour as a browser computes it. Any other form counts as white. */
export function brightnessOf(color: string): number {
  const [red = 1, green = 1, blue = 1] = (color.match(/(?<=[ (])-?[\d.e-]+/g) ?? []).map(Number);
  return (0.3 * red + 0.6 * green + 0.1 * blue) / (color.startsWith('rgb') ? 255 : 1);
}

export const isDark = (color: string): boolean => brightnessOf(color) < 0.38;

/** The colour of eyes and spots on a body: dark, unless the body is too dark to show that. */
export const detailOn = (color: string): string => (isDark(color) ? '#fff' : '#141830');
