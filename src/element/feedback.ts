import type { AudioController } from './controllers/audio.js';
import type { CanvasController } from './controllers/canvas.js';
import type { Presentation } from '../render/presentation.js';
import type { Change, Match } from '../match/match.js';

interface FeedbackOptions {
  match: Match;
  audio: AudioController;
  canvas: CanvasController;
  padsInHand(): Gamepad[];
  /** Not for a visitor who has asked for quiet or for stillness. */
  mayVibrate(): boolean;
}

const RUMBLE_MS = 120;

/** A short shake of whatever the player holds. */
function vibrate(pads: Gamepad[]): void {
  for (const pad of pads) {
    pad.vibrationActuator
      ?.playEffect('dual-rumble', { duration: RUMBLE_MS, strongMagnitude: 1 })
      .catch(() => {});
  }
  // Before the visitor has touched the page, browsers refuse with a console error.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(RUMBLE_MS);
}

/** Answers what happens in a match with picture, sound and vibration. */
export class Feedback {
  readonly #options: FeedbackOptions;

  constructor(options: FeedbackOptions) {
    this.#options = options;
  }

  /** Call after a tick in which something happened. */
  onHappenings(presentation: Presentation): void {
    const { match, audio, canvas } = this.#options;
    const { now, tick } = match.run;
    canvas.renderState.effects.follow(now.happened, tick, presentation);
    for (const { type } of now.happened) audio.sound(type);
  }

  celebrate(): void {
    this.#options.canvas.celebrate();
    this.#options.audio.sound('flourish');
  }

  onChange(change: Change): void {
    const { match, canvas, padsInHand, mayVibrate } = this.#options;
    const { result, watching } = match;
    if (change === 'start' || change === 'reset') canvas.beginRun();
    if (result?.reason === 'finish') this.celebrate();
    else if (result?.isBest || result?.reason === 'win') canvas.celebrate();
    if (result && match.run.now.over && !watching && mayVibrate()) vibrate(padsInHand());
  }
}
