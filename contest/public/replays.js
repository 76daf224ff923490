// Plays replays, and tells them from the visitor's own runs: `runner-start` is the same for both.

/** @import { RunnerGame } from 'runner-game' */
/** @typedef {ReturnType<typeof setUpReplays>} Replays */

const PRESSES = ['keydown', 'pointerdown', 'pointerup', 'click'];

/** @param {RunnerGame} game */
export function setUpReplays(game) {
  /** @type {(() => void)[]} */
  const listeners = [];
  let isReplay = false;
  let isLoop = false;
  /** Whether the next start may be the replay's own: it was just asked for, or a loop has ended. */
  let isDue = false;
  /** @type {Event | undefined} */
  let press;

  function forgetReplay() {
    isReplay = false;
    isLoop = false;
    isDue = false;
  }

  function noteOwnRun() {
    forgetReplay();
    for (const listener of listeners) listener();
  }

  for (const type of PRESSES) addEventListener(type, (event) => (press = event), true);
  game.addEventListener('runner-start', () => {
    // An event has a phase only while it is being handled.
    if (!isDue || press?.eventPhase) noteOwnRun();
    isDue = false;
  });
  game.addEventListener('runner-over', ({ detail }) => (isDue = isLoop && !!detail.watched));
  // A gamepad sends the page no events, so a run that it begins between two loops shows only later.
  for (const type of /** @type {const} */ (['runner-point', 'runner-over'])) {
    game.addEventListener(type, ({ detail }) => {
      if (isReplay && !detail.watched) noteOwnRun();
    });
  }

  return {
    /** @param {string} replay */
    watch(replay, { loop = false } = {}) {
      isReplay = true;
      isDue = true;
      isLoop = loop;
      game.watch(replay, { loop });
    },
    /** Drops whatever is on screen. */
    reset() {
      forgetReplay();
      game.reset();
    },
    isShowing: () => isReplay,
    /** @param {() => void} listener */
    onOwnRun: (listener) => listeners.push(listener),
  };
}
