// Tells those who can edit posts what each game on the page ignores. Visitors do not load this.
import { problemsOf } from '../shared/problems.js';

const { __, sprintf } = window.wp.i18n;

/** @param {Element} element */
const attributesOf = (element) =>
  Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));

for (const game of document.querySelectorAll('runner-game')) {
  const problems = problemsOf({
    settings: attributesOf(game),
    stages: [...game.querySelectorAll('runner-stage')].map(attributesOf),
    filledSlots: [...game.children].map(({ slot }) => slot),
  });
  if (problems.length === 0) continue;
  const note = document.createElement('small');
  note.className = 'runner-game-note';
  note.style.display = 'block';
  note.textContent = sprintf(
    /* translators: %s: a list of settings, each with what is wrong with it. */
    __('Runner Game ignored %s. Visitors do not see this note.', 'runner-game'),
    problems.join('; '),
  );
  game.after(note);
}
