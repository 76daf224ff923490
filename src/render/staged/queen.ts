import { GROUND_Y } from '../../rules/field.js';
import type { Picture } from '../blitter.js';
import { frameAt, type Figures } from '../figures.js';
import { CYCLE_TICKS, opacityOf, xOf, yOf } from '../frame.js';
import type { StagedFrame } from './frame.js';
import { cached, upsideDown } from './painter.js';

const BOB_PX = 3;

/** Draws the Queen, whose picture follows both her pose and the phase of the fight. */
export class QueenFigure {
  readonly #frames: (phase: number) => (pose: string) => Picture[];

  constructor(figures: Figures) {
    this.#frames = cached((phase) =>
      cached((pose) => {
        const frames =
          figures[`queen ${pose}-${phase}`] ?? figures[`queen ${pose}`] ?? figures.queen!;
        return pose === 'beaten' ? frames.map(upsideDown) : frames;
      }),
    );
  }

  draw(frame: StagedFrame): void {
    const { now, time, calm, field } = frame;
    const queen = now.queenPhase && now.obstacles.find(({ kind }) => kind === 'queen');
    if (!queen) return;
    const frames = this.#frames(now.queenPhase)(queen.pose ?? 'hover');
    const isHigh = queen.y < GROUND_Y / 4;
    const y = yOf(frame, queen) + (isHigh && !calm ? BOB_PX * Math.sin(time / 9) : 0);
    const phase = (time / CYCLE_TICKS) * (calm ? 0.5 : 1.5);
    field.put(frameAt(frames, phase), xOf(frame, queen), y, opacityOf(frame, queen));
  }
}
