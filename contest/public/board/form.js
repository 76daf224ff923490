// The form that enters finished runs, and the place where its outcome and codes are shown.
import { readContact } from '../shared/contact.js';
import { make, setText } from '../shared/dom.js';
import { readName } from '../shared/names.js';

/** @typedef {{ name: string, contact?: string, consent?: boolean }} Details */

/**
 * @param {import('./words.js').Words} words
 * @param {{ onEnter(details: Details): void, onDecline(): void, onRetry(): void }} handlers
 */
export function createForm({ t, reason }, { onEnter, onDecline, onRetry }) {
  const heading = make('h2');
  const name = make('input', { dir: 'auto', autocomplete: 'off', spellcheck: false });
  const contact = make('input', { inputMode: 'email', autocomplete: 'off', spellcheck: false });
  const consent = make('input', { type: 'checkbox' });
  const consentText = make('span');
  const contactFields = [
    make('label', {}, t('email'), contact),
    make('label', { className: 'consent' }, consent, consentText),
  ];
  const buttons = make(
    'div',
    { className: 'buttons' },
    make('button', { className: 'main' }, t('enter')),
    make('button', { type: 'button', onclick: onDecline }, t('decline')),
  );
  const nameField = make('label', {}, t('name'), name);
  const form = make('form', { hidden: true }, heading, nameField, ...contactFields, buttons);
  const outcome = make('p', { className: 'outcome', role: 'status' });
  const retry = make('button', { hidden: true, onclick: onRetry }, t('sendAgain'));
  const codes = make('div', { className: 'codes', role: 'status' });
  let asksContact = false;

  /** @type {(field: HTMLInputElement, refusal: { cause: string, message: string }) => void} */
  function refuse(field, refusal) {
    setText(outcome, reason(refusal));
    field.focus();
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const named = readName(name.value);
    const details = asksContact ? { contact: contact.value, consent: consent.checked } : {};
    const reachable = readContact(details);
    if (!named.ok) refuse(name, named);
    else if (asksContact && !reachable.ok) {
      refuse(reachable.cause === 'no-consent' ? consent : contact, reachable);
    } else onEnter({ name: named.value.name, ...details });
  });

  return {
    element: make('div', { className: 'desk' }, codes, form, outcome, retry),
    name,
    reset: () => form.reset(),
    /** @param {string} text */
    say: (text) => setText(outcome, text),
    /** @param {boolean} isOffered */
    offerRetry(isOffered) {
      retry.hidden = !isOffered;
    },
    /** @param {string} [text] The consent to ask for, if the contest wants an address. */
    askContact(text) {
      asksContact = !!text;
      for (const field of contactFields) field.hidden = !text;
      setText(consentText, text ?? '');
    },
    /** @param {import('./runs.js').Finished[]} runs */
    showRuns(runs) {
      const values = { count: runs.length, score: runs[0]?.score ?? 0 };
      form.hidden = runs.length === 0;
      setText(heading, t(runs.length > 1 ? 'yourRuns' : 'yourRun', values));
    },
    /** @param {string[]} won */
    showCodes(won) {
      if (won.length === codes.children.length) return;
      codes.replaceChildren(
        ...won.map((code) =>
          make('p', {}, t('yourCode'), ' ', make('strong', { translate: false }, code)),
        ),
      );
    },
  };
}
