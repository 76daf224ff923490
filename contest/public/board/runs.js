// The finished runs that the player has neither entered nor declined.
import { recall, remember } from './memory.js';

/** @typedef {{ replay: string, ticket: string, expires: string, score: number }} Finished */
/** @typedef {ReturnType<typeof createRuns>} Runs */

/** @param {boolean} isKiosk A kiosk's runs must not outlast their player. */
export function createRuns(isKiosk) {
  /** @type {Finished[]} */
  let visitors = [];
  const all = () => (isKiosk ? visitors : (recall('finished') ?? []));
  /** @param {Finished[]} runs */
  function keep(runs) {
    if (isKiosk) visitors = runs;
    else remember('finished', runs);
  }

  return {
    /** The best comes first. */
    all,
    /** @param {Finished} run */
    add: (run) => keep([...all(), run].sort((a, b) => b.score - a.score)),
    clear: () => keep([]),
  };
}
