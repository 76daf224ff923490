// What each figure is. Its pictures are in figures/, and choose-art.ts decides which it gets.

import {
  COMMON_FIGURES,
  FIGURE_NAMES,
  toneOfFigure,
  type Figure,
  type FigureName,
} from './common-catalogue.js';
import type { Palette } from './palette.js';
import { STAGED_FIGURES } from './staged-catalogue.js';

export { FIGURE_NAMES, type Figure, type FigureName, type Role } from './common-catalogue.js';

export const FIGURES: Record<FigureName, Figure> = { ...COMMON_FIGURES, ...STAGED_FIGURES };

/** The public name of `FigureName`. */
export type SpriteName = FigureName;
export const SPRITE_NAMES = FIGURE_NAMES;

export const isSpriteName = (name: string): name is SpriteName => Object.hasOwn(FIGURES, name);

/** The colour of the palette that a figure is drawn in. */
export const toneOf = (name: FigureName): keyof Palette => toneOfFigure(FIGURES[name]);
