// What the buttons on a board's rows do.
import { api, messageOf } from './api.js';
import { find } from './find.js';
import { isolate, tell, welcome } from './news.js';

/** @import { RunnerGame } from 'runner-game' */
/** @import { Row } from '../types.js' */

const stopButton = find('#stop-racing', HTMLButtonElement);

/**
 * An action on a row, which tells of its failure.
 * @type {(action: (row: Row) => Promise<void>) => (row: Row) => void}
 */
const onRow = (action) => (row) => action(row).catch((error) => tell(messageOf(error)));

/**
 * @param {RunnerGame} game
 * @param {{ isOrganiser: boolean, today(): string, onRemoved(): Promise<void> }} options
 */
export function setUpRows(game, { isOrganiser, today, onRemoved }) {
  let isWatching = false;

  function stopRacing() {
    game.ghost = '';
    stopButton.hidden = true;
    welcome();
  }

  function stopWatching() {
    if (isWatching) welcome();
    isWatching = false;
  }

  /** @param {Row} row */
  async function bringUp({ id }) {
    const { replay } = await api(`replays/${id}`);
    stopRacing();
    game.reset();
    game.scrollIntoView({ block: 'nearest' });
    return replay;
  }

  /** @param {Row} row */
  async function watch(row) {
    const replay = await bringUp(row);
    game.focus();
    game.watch(replay);
    isWatching = true;
    tell(`Watching ${isolate(row.name)} score ${row.score}.`);
  }

  /** @param {Row} row */
  async function race(row) {
    game.ghost = await bringUp(row);
    game.start();
    const note =
      row.day === today() ? 'This run can be entered.' : 'An earlier course: practice only.';
    tell(`Racing ${isolate(row.name)}, who scored ${row.score}. ${note}`);
    stopButton.hidden = false;
  }

  /** @param {Row} row */
  async function remove({ id, name }) {
    const wholeName = find('#whole-name', HTMLInputElement).checked;
    const secret = find('#secret', HTMLInputElement).value;
    if (!confirm(`Remove ${wholeName ? 'every' : 'this'} entry by ${isolate(name)} for good?`))
      return;
    const { removed } = await api('removals', { id, wholeName, secret });
    tell(`Removed ${removed} ${removed === 1 ? 'entry' : 'entries'} by ${isolate(name)}.`);
    await onRemoved();
  }

  game.addEventListener('runner-start', stopWatching);
  game.addEventListener('runner-over', stopWatching);
  stopButton.addEventListener('click', () => {
    stopRacing();
    // A finished race stays, because its result holds the form that enters it.
    if (game.state !== 'over') game.reset();
    game.focus();
  });

  return {
    stopRacing,
    actions: {
      watch: onRow(watch),
      ...(isOrganiser ? { remove: onRow(remove) } : { race: onRow(race) }),
    },
  };
}
