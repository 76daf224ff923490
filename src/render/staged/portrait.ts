import type { Picture } from '../blitter.js';
import type { Figures } from '../figures.js';
import type { StagedFrame } from './frame.js';
import { scaled } from './painter.js';

const SIZE = 96;

/** Shows the page's face large after a win. */
export class Portrait {
  readonly #picture?: Picture;

  constructor(figures: Figures) {
    const face = figures['face portrait']?.[0];
    this.#picture = face && scaled(face, SIZE / face.shape[0]);
  }

  draw({ now, row }: StagedFrame): void {
    if (now.won) row.put(this.#picture, 12, 40);
  }
}
