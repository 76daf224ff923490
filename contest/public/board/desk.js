// Submits a run: gets a ticket at its start, shows the form at its end, and reports the answer.
import { causeOf, messageOf } from '../shared/api.js';
import { make } from '../shared/dom.js';
import { createForm, isMendable } from './form.js';
import { createList, randomText, recall, remember } from './memory.js';
import { post, sendWaiting, waiting } from './outbox.js';
import { bestOf, sentencesFor } from './report.js';
import { createWallet } from './wallet.js';

/** @import { Overview, Ticket } from '../../types.js' */
/** @import { Details } from './form.js' */
/** @import { Answered, Unsent } from './outbox.js' */
/** @import { Tickets } from './tickets.js' */
/** @typedef {{ replay: string, ticket: string, expires: string, score: number }} Finished */

/**
 * @param {import('./board.js').Context} context
 * @param {{ tickets: Tickets, onTicket(ticket: Ticket): void, onSending(): void, onEntered(ticket: string): void }} options
 */
export function createDesk(context, { tickets, onTicket, onSending, onEntered }) {
  const { game, words, isKiosk, pass, signal } = context;
  const { t } = words;
  /** The finished runs that the player has neither entered nor declined. */
  const runs = createList('finished', isKiosk);
  const wallet = createWallet(context);
  const form = createForm(context, { onEnter: identify, onDecline: decline, onRetry: send });
  // The form is outside the game, which may be expanded or may fill a phone's screen.
  const shortcut = make(
    'button',
    { slot: 'over', type: 'button', onclick: goToForm },
    t('goToForm'),
  );
  /** Identifies a kiosk's current visitor, who must not see an earlier one's answers and codes. */
  let visit = randomText();
  /** @type {Map<string, string>} The player who last used each name at this kiosk. */
  const regulars = new Map();
  /** @type {ReturnType<Tickets['take']> | undefined} */
  let coming;
  let isSending = false;

  /** @param {Unsent} entry */
  const isOwn = (entry) => !isKiosk || entry.visit === visit;

  function show() {
    form.showRuns(runs.all());
    wallet.show();
    form.offerRetry(waiting().some(isOwn));
    if (!runs.all().length) shortcut.remove();
  }

  function goToForm() {
    game.collapse();
    // The browser gives the focus back to the game when it has left the full screen.
    if (document.fullscreenElement) {
      document.addEventListener('fullscreenchange', () => form.name.focus(), { once: true });
    }
    form.name.focus();
  }

  function decline() {
    runs.set([]);
    form.say('');
    show();
    game.focus();
  }

  /**
   * Every run at a kiosk is a new visit, so only the visitor can say whether they are back.
   * @type {(details: Details, key: string) => void}
   */
  function identify(details, key) {
    if (!isKiosk) {
      const player = recall('player') ?? randomText();
      remember('player', player);
      remember('name', details.name);
      enter(details, player);
      return;
    }
    /** @param {string} player */
    function enterAs(player) {
      regulars.set(key, player);
      enter(details, player);
    }
    const earlier = details.contact ? undefined : regulars.get(key);
    if (earlier) form.askIfSame(details.name, (isSame) => enterAs(isSame ? earlier : visit));
    else enterAs(visit);
  }

  /** @type {(details: Details, player: string) => void} */
  function enter(details, player) {
    const bestFirst = runs.all().toSorted((a, b) => b.score - a.score);
    post(bestFirst.map((run) => ({ ...run, ...details, player, visit, kiosk: pass })));
    runs.set([]);
    form.say(t('sending'));
    form.showRuns([]);
    shortcut.remove();
    game.focus({ preventScroll: true });
    onSending();
    send();
  }

  /** @param {Answered} answered */
  function keep({ entry, receipt, error }) {
    if (!isOwn(entry)) return;
    const { replay, ticket, expires, score } = entry;
    if (isMendable(causeOf(error))) runs.set([...runs.all(), { replay, ticket, expires, score }]);
    if (receipt) wallet.add(ticket, receipt);
  }

  async function send() {
    if (isSending || !waiting().length) return;
    isSending = true;
    const { answers, delay } = await sendWaiting(keep);
    isSending = false;
    const own = answers.filter(({ entry }) => isOwn(entry));
    const faulty = own.find(({ error }) => isMendable(causeOf(error)));
    const final = own.filter(({ error }) => !isMendable(causeOf(error)));
    const sentences = sentencesFor(final, { words, visit });
    const [deadline] = waiting()
      .filter(isOwn)
      .map(({ expires }) => expires)
      .sort();
    if (delay && deadline) {
      sentences.push(words.explain(delay), t('kept', { when: words.when(deadline) }));
    }
    if (own.length || sentences.length) form.say(sentences.filter(Boolean).join(' '));
    show();
    if (faulty) form.refuse({ cause: causeOf(faulty.error), message: messageOf(faulty.error) });
    const best = bestOf(final);
    if (best?.receipt) onEntered(best.entry.ticket);
  }

  /** @param {HTMLElementEventMap['runner-start']} event */
  async function takeTicket({ detail }) {
    coming = detail.watched ? undefined : tickets.take();
    const taken = await coming;
    if (taken?.ticket && !taken.isAway) onTicket(taken.ticket);
  }

  /** @param {HTMLElementEventMap['runner-over']} event */
  async function holdRun({ detail: { replay, score, seed, watched } }) {
    if (watched || !coming) return;
    const playedIn = visit;
    const { ticket, isAway } = await coming;
    if (playedIn !== visit) return;
    if (!ticket) form.say(t(isAway ? 'noTicket' : 'notCounted'));
    else if (ticket.seed !== seed) form.say(t(seed === game.seed ? 'noTicket' : 'practice'));
    else {
      runs.set([...runs.all(), { replay, score, ticket: ticket.ticket, expires: ticket.expires }]);
      if (!waiting().some(isOwn)) form.say('');
      game.append(shortcut);
    }
    show();
    // A kiosk has turned the game off for a moment, so that its keys would go nowhere.
    if (game.inert) form.name.focus();
  }

  /**
   * Letters go to the name field, so that W does not start a new run.
   * @param {KeyboardEvent} event
   */
  function catchTyping(event) {
    const isLetter =
      /^\p{L}$/u.test(event.key) && !(event.ctrlKey || event.metaKey || event.repeat);
    const isDue = game.state === 'over' && shortcut.isConnected && !form.name.value;
    if (!isLetter || !isDue || event.target !== game || game.expanded) return;
    event.stopPropagation();
    form.name.focus();
  }

  game.addEventListener('runner-start', takeTicket, { signal });
  game.addEventListener('runner-over', holdRun, { signal });
  game.addEventListener('keydown', catchTyping, { signal, capture: true });
  signal.addEventListener('abort', () => shortcut.remove());
  shortcut.style.cssText =
    'min-height: 2.75em; margin: 0.4em 0 0.15em; padding: 0 1em; font: inherit; font-weight: 700; color: inherit; background: none; border: 2px solid; border-radius: 0.6em; cursor: pointer';
  form.name.value = isKiosk ? '' : (recall('name') ?? '');
  form.askContact();
  show();

  return {
    element: make('div', { className: 'desk' }, wallet.element, ...form.elements),
    say: form.say,
    showsCode: () => !wallet.isEmpty(),

    /** @param {Overview} contest */
    follow({ consent, fields, now, phase, isFinal }) {
      form.askContact(consent, fields);
      // The last call may turn out shorter or longer than a ticket said.
      const inTime = runs
        .all()
        .filter(({ expires }) => (phase === 'closed' ? !isFinal : expires >= now));
      if (inTime.length < runs.all().length) {
        runs.set(inTime);
        form.say(t('tooOld'));
      }
      show();
      send();
      // The banner reports an outage, and the next refresh asks again.
      wallet.update().catch(() => {});
    },

    forgetVisitor() {
      visit = randomText();
      wallet.clear();
      runs.set([]);
      form.reset();
      form.say('');
      show();
    },
  };
}
