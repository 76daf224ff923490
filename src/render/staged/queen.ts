import { GROUND_Y } from '../../rules/field.js';
import { KINDS, type QueenPose } from '../../rules/staged/kinds.js';
import { frameAt } from '../figures.js';
import { CYCLE_TICKS, opacityOf, xOf, yOf } from '../frame.js';
import type { Picture } from '../blitter.js';
import * as art from '../../art/staged/queen.js';
import type { Drawing } from '../../art/drawing.js';
import { cached, upsideDown, type Painter } from './painter.js';
import type { StagedFrame } from './frame.js';

const { BODY, CROWN, DAZE, FLAMES, LEGS, PLASTER, RAISED_ARM, ROAR, SMIRK, SPIKES, STARS, WINGS } =
  art;

const FLYING = [WINGS, LEGS, SPIKES, BODY, CROWN];
const POSES: Record<QueenPose, Drawing[]> = {
  hover: [...FLYING, SMIRK],
  rise: [...FLYING, SMIRK],
  throw: [RAISED_ARM, ...FLYING, ROAR],
  warn: [...FLYING, ROAR],
  sweep: [WINGS, SPIKES, BODY, CROWN, ROAR],
  drop: [LEGS, BODY, CROWN, DAZE],
  dazed: [LEGS, BODY, CROWN, DAZE, STARS],
  hurt: [WINGS, LEGS, BODY, CROWN, DAZE, STARS],
  beaten: [LEGS, BODY, DAZE],
};
const BOB_PX = 3;

/** Draws the Queen: unhurt in her first phase, patched in the second, and ablaze in the third. */
export class QueenFigure {
  readonly #frames: (phase: number) => (pose: QueenPose) => Picture[];

  constructor(painter: Painter) {
    const { w, h } = KINDS.queen;
    this.#frames = cached((phase) =>
      cached((pose) => {
        const parts = [...POSES[pose]];
        if (phase > 1) parts.push(PLASTER);
        if (phase > 2 && parts.includes(SPIKES)) parts.unshift(FLAMES);
        const frames = painter.frames([w, h, 'hazard'], parts);
        return pose === 'beaten' ? frames.map(upsideDown) : frames;
      }),
    );
  }

  get portrait(): Picture[] {
    return this.#frames(1)('hover');
  }

  draw(frame: StagedFrame): void {
    const { now, time, calm, field } = frame;
    const queen = now.queenPhase && now.obstacles.find(({ kind }) => kind === 'queen');
    if (!queen) return;
    const frames = this.#frames(now.queenPhase)((queen.pose ?? 'hover') as QueenPose);
    const isHigh = queen.y < GROUND_Y / 4;
    const y = yOf(frame, queen) + (isHigh && !calm ? BOB_PX * Math.sin(time / 9) : 0);
    const phase = (time / CYCLE_TICKS) * (calm ? 0.5 : 1.5);
    field.put(frameAt(frames, phase), xOf(frame, queen), y, opacityOf(frame, queen));
  }
}
