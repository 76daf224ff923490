import type { WorldShape } from './world.js';

/** One picture, or one part of one, in both looks. */
export interface Drawing {
  /**
   * Frames side by side. `#` is the picture's own tone and `k` its detail. `w` is white, `d` dark
   * and `g` gauze. `f`, `a`, `p` and `h` are the palette's tones, and `1` to `3` a material's.
   */
  readonly pixel: string;
  /** A colour may also be one of those marks. */
  readonly classic: readonly WorldShape[];
  /** Where the rows begin, in marks. */
  readonly at?: readonly [x: number, y: number];
  /** How far it reaches out of its box, if that is far. Every pixel of it is copied in each frame. */
  readonly margin?: number;
}
