import type { Figures } from '../figures.js';
import type { ModeRenderer, Presentation } from '../presentation.js';
import type { Style } from '../style.js';
import { Ending } from './ending.js';
import type { StagedFrame } from './frame.js';
import { Painter } from './painter.js';
import { createStagedRenderer, STAGED } from './renderer.js';

function createRenderer(style: Style, figures: Figures): ModeRenderer {
  const staged = createStagedRenderer(style, figures);
  const ending = new Ending(new Painter(style), style.look, figures);
  return {
    ...staged,
    under(frame: StagedFrame, room) {
      ending.draw(frame);
      staged.under(frame, room);
    },
  };
}

/** How the journey is shown. */
export const presentation: Presentation = {
  ...STAGED,
  // The Queen with her guard, and the packets that she has made off with.
  poster: [
    ['queen', -111, 108],
    ['packet', -48, 81],
    ['packet', -75, 63],
    ['packet', -108, 57],
    ['ring', -156, 51],
    ['packet', -195, 78],
    ['spiky', -165, 138],
    ['hopper', -216, 138],
    ['spring', -288, 153],
  ],
  createRenderer,
};
