import { api } from '../shared/api.js';
import { find, isolate, make } from '../shared/dom.js';
import { ask, attempt, counted, download } from './session.js';
import { showWinners, totalOf } from './winners.js';

/** @import { NoCode, Report } from '../../types.js' */

/** One byte more than the server takes is enough for it to refuse a file by its size. */
const MOST_BYTES_SENT = 2_000_001;
/** @type {Record<NoCode, string>} */
const OBSTACLES = {
  'none-left': 'none were left',
  'player-limit': 'the player had one',
  'address-limit': 'of the limit for one connection (CONTEST_CODES_PER_ADDRESS)',
  'day-limit': 'of the limit for one day (CONTEST_CODES_PER_DAY)',
};

/** @param {string} selector */
const at = (selector) => find(selector, HTMLElement);
/** @param {string} selector */
const field = (selector) => find(selector, HTMLInputElement);
const separator = find('#separator', HTMLSelectElement);

/** @param {Report} report */
function ruleOf({ rule, limits, withheld }) {
  if (rule === undefined) return 'Nothing earns a code until CONTEST_PRIZE names a score.';
  return [
    rule === 'win' ? 'A win earns a code.' : `A score of ${rule} earns a code.`,
    `The limits are ${limits.player} for a player, ${limits.address} for an internet connection and ${limits.day} a day.`,
    ...withheld.map(
      ({ cause, count }) => `${counted(count, 'run')} got none because ${OBSTACLES[cause]}.`,
    ),
  ].join(' ');
}

/** @param {Report} report */
function showTotals({ days, codes }) {
  const totals = {
    Plays: totalOf(days, 'plays'),
    Entries: totalOf(days, 'entries'),
    Wins: totalOf(days, 'wins'),
    'Codes given': codes.given,
    'Codes left': codes.left,
  };
  at('#totals').replaceChildren(
    ...Object.entries(totals).map(([name, count]) =>
      make(
        'div',
        { className: 'card' },
        make('dt', {}, name),
        make('dd', {}, count.toLocaleString('en')),
      ),
    ),
  );
  at('#alarm').textContent =
    codes.given && !codes.left
      ? 'The codes have run out, and players are told so. Add more below.'
      : '';
}

/** @param {string} name */
function barredRow(name) {
  const unbar = async () => {
    await ask('organiser/unbar', { name });
    await refresh();
  };
  const button = make(
    'button',
    { ariaLabel: `Allow ${name}`, onclick: () => attempt(unbar) },
    'Allow',
  );
  return make('li', {}, make('bdi', {}, name), button);
}

async function refresh() {
  const [report, { title, consent }] = await Promise.all([ask('organiser/report'), api('contest')]);
  at('h1').textContent = `${title}: organiser`;
  showTotals(report);
  at('#rule').textContent = ruleOf(report);
  at('#withdraw').hidden = !report.codes.left;
  at('#barred').replaceChildren(...report.barred.map(barredRow));
  at('#contacts').hidden = !consent && !report.contacts;
  at('#contact-count').textContent =
    `The contest holds ${counted(report.contacts, 'address', 'addresses')}.`;
  await showWinners(report, { bar, refresh });
  at('#sign-in').hidden = true;
  at('#desk').hidden = false;
}

/** @param {string} name */
async function bar(name) {
  if (!confirm(`Bar ${isolate(name)}, and remove every entry under that name for good?`)) return;
  const { removed } = await ask('organiser/bar', { name });
  await refresh();
  return `Barred ${isolate(name)}, and removed ${counted(removed, 'entry', 'entries')}.`;
}

async function loadCodes() {
  const input = field('#list');
  const bytes = await input.files?.[0]?.slice(0, MOST_BYTES_SENT).arrayBuffer();
  input.value = '';
  if (!bytes) return;
  const file = btoa(
    Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''),
  );
  const { added, repeated, first, last, skipped } = await ask('organiser/codes', { file });
  await refresh();
  return [
    `Added ${counted(added, 'code')}. The list runs from ${first} to ${last}.`,
    repeated ? `Already known: ${repeated}.` : '',
    skipped.length ? `Not taken for codes: ${skipped.map((text) => `“${text}”`).join(', ')}.` : '',
  ].join(' ');
}

async function withdrawCodes() {
  if (!confirm('Withdraw every code that has not been given out?')) return;
  const { withdrawn } = await ask('organiser/withdraw-codes');
  await refresh();
  return `Withdrew ${counted(withdrawn, 'code')}.`;
}

/** @param {{ contact: string } | { all: true }} which */
async function erase(which) {
  if ('all' in which && !confirm('Erase every email address for good?')) return;
  const { erased } = await ask('organiser/erase-contacts', which);
  await refresh();
  return `Erased the address of ${counted(erased, 'entry', 'entries')}.`;
}

/** @param {string} kind */
const exportCsv = (kind) =>
  download('organiser/export', { kind, separator: separator.value }, `${kind}.csv`);

/** @type {(selector: string, type: string, action: () => Promise<string | void>) => void} */
const on = (selector, type, action) =>
  at(selector).addEventListener(type, (event) => {
    event.preventDefault();
    attempt(action);
  });

on('#sign-in', 'submit', refresh);
on('#refresh', 'click', refresh);
on('#period', 'change', refresh);
on('#list', 'change', loadCodes);
on('#withdraw', 'click', withdrawCodes);
on('#export-winners', 'click', () => exportCsv('winners'));
on('#export-entries', 'click', () => exportCsv('entries'));
on('#backup', 'click', () => download('organiser/backup', {}, 'contest.sqlite'));
on('#bar', 'submit', () => bar(field('#bar input').value));
on('#erase', 'submit', () => erase({ contact: field('#erase input').value }));
on('#erase-all', 'click', () => erase({ all: true }));

// Where numbers have a decimal comma, a spreadsheet expects semicolons.
if ((0.5).toLocaleString().includes(',')) separator.value = ';';
