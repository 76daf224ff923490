import { verifyReplay } from 'runner-game/game';
import { WORLDS } from 'runner-game/settings';
import { LONGEST_NAME, readName } from '../public/names.js';
import { DAY_MS, dayOf } from './calendar.js';
import { Refusal } from './refusal.js';
import { createSigner, isSame } from './secrets.js';

/** @import { Verdict } from 'runner-game/game' */
/** @import { Entry, Mode, Overview, Receipt, Removal, Ticket } from '../types.js' */
/** @import { Store } from './store.js' */

const TICK_MS = 1000 / 60;
/** A run is already under way while the request for its ticket travels. */
const TRAVEL_MS = 2000;
/** Long enough for any pause, and short enough that a day's board closes. */
const TICKET_LIFE_MS = DAY_MS;

/**
 * The contest's rules. They know nothing of HTTP but its status numbers.
 * @param {{ store: Store, now: () => number, title: string, mode: Mode, organiserSecret?: string }} options
 */
export function createContest({ store, now, title, mode, organiserSecret }) {
  const signer = createSigner(store.signingKey);
  /** @param {number} time */
  const courseAt = (time) => ({
    day: dayOf(time),
    seed: signer.seedOf(dayOf(time)),
    world: WORLDS[Math.floor(time / DAY_MS) % WORLDS.length] ?? '',
  });

  /**
   * @param {Omit<Receipt, 'place'>} entry
   * @returns {Receipt}
   */
  function receiptFor({ id, name, score, day }) {
    const place = store.top(mode, day, 'today').findIndex((row) => row.id === id) + 1;
    return { id, name, score, day, place: place || null };
  }

  /** @param {number} id */
  function find(id) {
    const entry = store.entry(id);
    if (!entry)
      throw new Refusal(404, 'no-entry', 'There is no such entry. It may have been removed.');
    return entry;
  }

  /**
   * @param {Verdict & { ok: true }} verdict
   * @param {number} issuedAt
   */
  function checkRun(verdict, issuedAt) {
    const elapsedMs = now() - issuedAt;
    const earlyMs = verdict.ticks * TICK_MS - elapsedMs - TRAVEL_MS;
    if (elapsedMs > TICKET_LIFE_MS) {
      throw new Refusal(410, 'old-ticket', 'A run must be sent within 24 hours of its start.');
    }
    if (verdict.mode !== mode) {
      throw new Refusal(422, 'wrong-mode', `This contest is played in the ${mode} mode.`);
    }
    if (verdict.seed.trim().toLowerCase() !== courseAt(issuedAt).seed) {
      throw new Refusal(422, 'wrong-course', 'This run is not on the course of the day it began.');
    }
    if (earlyMs > 0) {
      const seconds = Math.ceil(earlyMs / 1000);
      const message = `This run is ${seconds} s longer than the time since its ticket was issued.`;
      throw new Refusal(422, 'too-soon', message);
    }
    if (store.hasRun(verdict.id)) {
      throw new Refusal(
        409,
        'known-run',
        'Exactly this run has been entered already. Try another!',
      );
    }
  }

  return {
    /** @returns {Overview} */
    overview() {
      const time = now();
      const course = courseAt(time);
      return {
        title,
        mode,
        ...course,
        endsInMs: DAY_MS - (time % DAY_MS),
        longestName: LONGEST_NAME,
        boards: {
          today: store.top(mode, course.day, 'today'),
          week: store.top(mode, course.day, 'week'),
        },
      };
    },

    /** @returns {Ticket} */
    issueTicket() {
      const time = now();
      return { ticket: signer.issue(time), ...courseAt(time) };
    },

    /** @param {Entry} entry */
    enter({ ticket, replay, name }) {
      const issuedAt = signer.issuedAt(ticket);
      if (issuedAt === undefined) {
        throw new Refusal(403, 'bad-ticket', 'This ticket was not issued by this contest.');
      }
      const named = readName(name);
      if (!named.ok) throw new Refusal(422, named.cause, named.message);
      const verdict = verifyReplay(replay);
      if (!verdict.ok) {
        throw new Refusal(422, 'bad-replay', `The run cannot be checked: ${verdict.reason}.`);
      }
      const { id: run, score, ticks } = verdict;

      const earlier = store.entryWith(ticket);
      if (earlier && earlier.run !== run) {
        throw new Refusal(409, 'used-ticket', 'This ticket has been used for another run.');
      }
      if (earlier?.removed) throw new Refusal(410, 'removed', 'The organiser removed this entry.');
      // Only its own player has the ticket, so this is a second try after a lost answer.
      if (earlier) return receiptFor(earlier);

      checkRun(verdict, issuedAt);
      const day = dayOf(issuedAt);
      const entry = { run, ticket, mode, day, score, ticks, replay, ...named.value };
      return receiptFor({ ...entry, id: store.add(entry) });
    },

    /** @param {number} id */
    replayOf: (id) => ({ replay: find(id).replay }),

    /** @param {Removal} removal */
    remove({ id, secret, wholeName }) {
      if (!organiserSecret) {
        throw new Refusal(
          403,
          'no-secret',
          'Removal is off until the server has a CONTEST_SECRET.',
        );
      }
      if (!isSame(secret.trim(), organiserSecret)) {
        throw new Refusal(403, 'wrong-secret', 'That is not the organiser’s secret.');
      }
      return { removed: store.remove(find(id), wholeName) };
    },
  };
}
