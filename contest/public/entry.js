// A run's way to the board: a ticket at its start, and the name form at its end.
import { api, causeOf, mayPass, messageOf } from './api.js';
import { find, setText } from './find.js';
import { readName } from './names.js';
import { send } from './outbox.js';

/** @import { RunnerGame } from 'runner-game' */
/** @import { Receipt, Ticket } from '../types.js' */
/** @import { Unsent } from './outbox.js' */
/** @typedef {Ticket & { isUsed?: boolean }} Spare */
/** @typedef {{ coming?: Promise<Ticket | undefined>, spare?: Spare }} Tickets */
/** @typedef {Tickets & { replay: string, entry?: Unsent, isSending?: boolean }} FinishedRun */

const form = find('#entry', HTMLFormElement);
const field = find('input', HTMLInputElement, form);
const button = find('button', HTMLButtonElement, form);

/** @param {string} text */
function show(text, { hasForm = false, label = 'Enter' } = {}) {
  setText('#outcome', text);
  form.hidden = !hasForm;
  button.textContent = label;
}

/**
 * The spare is spent only here, so that no replay or abandoned run takes it.
 * @param {Tickets} tickets
 */
async function ticketFor({ coming, spare }) {
  const issued = await coming;
  if (issued || !spare || spare.isUsed) return issued?.ticket;
  spare.isUsed = true;
  return spare.ticket;
}

/**
 * @param {RunnerGame} game
 * @param {{ name?: string, onTicket(issued: Ticket): void, onEntered(receipt: Receipt): void }} options
 */
export function setUpEntry(game, { name, onTicket, onEntered }) {
  /**
   * The latest run's ticket as it is on its way, and the spare that it may use instead.
   * @type {Tickets}
   */
  let tickets = {};
  /**
   * A ticket kept for a run that starts while the server is away.
   * @type {Spare | undefined}
   */
  let spare;
  /**
   * The run that the form would send.
   * @type {FinishedRun | undefined}
   */
  let inHand;

  /** @param {string} seed */
  async function keepSpare(seed) {
    if (spare?.seed === seed && !spare.isUsed) return;
    spare = await api('tickets', {}).catch(() => undefined);
  }

  async function askForTicket() {
    const issued = await api('tickets', {}).catch(() => undefined);
    if (issued) onTicket(issued);
    return issued;
  }

  game.addEventListener('runner-start', ({ detail }) => {
    inHand = undefined;
    if (detail.watched) return;
    tickets = { coming: askForTicket(), spare: spare?.seed === game.seed ? spare : undefined };
  });

  game.addEventListener('runner-over', async ({ detail }) => {
    if (detail.watched) return;
    const run = { replay: detail.replay, ...tickets };
    inHand = run;
    show('', { hasForm: true });
    const seed = ((await run.coming) ?? run.spare)?.seed ?? game.seed;
    if (run === inHand && seed !== detail.seed) {
      show('That was practice, on an earlier day’s course.');
    }
  });

  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const run = inHand;
    if (!run || run.isSending) return;
    const named = readName(field.value);
    if (!named.ok) {
      show(named.message, { hasForm: true });
      return;
    }
    const { name } = named.value;
    run.isSending = true;
    show('Sending…', { hasForm: true });
    try {
      run.entry ??= { name, replay: run.replay, ticket: await ticketFor(run) };
      run.entry.name = name;
      const receipt = await send(run.entry);
      onEntered(receipt);
      if (run !== inHand) return;
      const { score, place } = receipt;
      show(place ? `Entered: ${score} is number ${place} of the day!` : `Entered: ${score}.`);
      game.focus();
    } catch (error) {
      if (run !== inHand) return;
      if (mayPass(error)) {
        show(`${messageOf(error)} Your run is kept.`, { hasForm: true, label: 'Send again' });
      } else show(messageOf(error), { hasForm: causeOf(error).endsWith('-name') });
    } finally {
      run.isSending = false;
    }
  });

  field.value = name ?? '';
  return {
    keepSpare,
    inHand: () => inHand,
    forgetPlayer: () => form.reset(),
  };
}
