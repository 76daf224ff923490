// The pixel look's own pictures, each as frames side by side.

import type { Animations } from '../../src/art/drawing.js';
import { COMMON_ANIMATIONS } from '../../src/art/figures/index.js';

const sheetOf = (name: keyof Animations): string => COMMON_ANIMATIONS[name]!.parts[0]!.pixel;

export const STANDING = sheetOf('runner standing');
export const JUMPING = sheetOf('jump');
export const DUCKING = sheetOf('duck');
export const CRASHED = sheetOf('crash');
export const BUG = sheetOf('bug');
export const TALL_BUG = sheetOf('tall-bug');
export const FLYER = sheetOf('flyer');
export const PACKET = sheetOf('packet');
export const CLOUD = sheetOf('cloud');
export const MOON = sheetOf('moon');
