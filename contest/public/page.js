// Ties the game, the boards and the server together.
import { api, messageOf } from './api.js';
import { showBoard } from './boards.js';
import { setUpEntry } from './entry.js';
import { find, setText } from './find.js';
import { setUpKiosk } from './kiosk.js';
import { recall, remember } from './memory.js';
import { tell } from './news.js';
import { sendWaiting } from './outbox.js';
import { setUpRows } from './rows.js';

/** @import { RunnerGame } from 'runner-game' */
/** @import { Course, Overview } from '../types.js' */

const REFRESH_MS = 10_000;

const game = /** @type {RunnerGame} */ (find('runner-game', HTMLElement));
const query = new URLSearchParams(location.search.toLowerCase());
const isKiosk = query.has('kiosk');
const isOrganiser = query.has('organiser') || query.has('organizer');

/** @type {Overview} */
let contest;
/** @type {number | undefined} */
let ownId;
/** @type {number | undefined} */
let timer;
let refreshes = 0;

/** @param {Course} course */
function followCourse({ seed, world }) {
  if (seed === game.seed) return;
  game.seed = seed;
  if (game.mode === 'endless') game.world = world;
  stopRacing();
  // The game offers a race against its best run, which must be one on this course.
  if (recall('seed') !== seed) game.clearBest();
  remember('seed', seed);
}

function showContest() {
  const { title, day, endsInMs, longestName, boards } = contest;
  const date = new Date(day).toLocaleDateString('en-GB', {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  });
  const minutes = Math.ceil(endsInMs / 60_000);
  const left = `${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ''}${minutes % 60} min`;
  document.title = title;
  setText('h1', title);
  setText('#date', date);
  setText('#time-left', `New course in ${left}`);
  setText('#name-limit', `up to ${longestName} characters`);
  showBoard(find('#today', HTMLElement), boards.today, { actions, ownId });
  showBoard(find('#week', HTMLElement), boards.week, { actions, ownId, hasDays: true });
}

async function refresh() {
  refreshes++;
  const turn = refreshes;
  let waitMs = REFRESH_MS;
  clearTimeout(timer);
  try {
    const latest = await api('contest');
    if (turn !== refreshes) return;
    contest = latest;
    waitMs = Math.min(waitMs, contest.endsInMs);
    setText('#trouble', '');
    game.mode = contest.mode;
    followCourse(contest);
    showContest();
    await entry.keepSpare(contest.seed);
    if (game.inert) open();
    const news = await sendWaiting(entry.inHand());
    if (news) {
      tell(news);
      waitMs = 0;
    }
  } catch (error) {
    if (turn === refreshes) setText('#trouble', `${messageOf(error)} The boards may be behind.`);
  }
  if (turn === refreshes) timer = window.setTimeout(refresh, waitMs);
}

/** The game waits until its course is known. */
function open() {
  game.inert = false;
  if (isKiosk) setUpKiosk(game, { boards: () => contest.boards, onAlone: forgetVisitor });
}

function forgetVisitor() {
  ownId = undefined;
  entry.forgetPlayer();
  stopRacing();
  showContest();
}

const { actions, stopRacing } = setUpRows(game, {
  isOrganiser,
  today: () => contest.day,
  onRemoved: refresh,
});

const entry = setUpEntry(game, {
  name: isKiosk ? '' : recall('name'),
  onTicket(issued) {
    // Midnight came before the page heard of it: begin again at once, on the course that counts.
    if (issued.seed === game.seed) return;
    followCourse(issued);
    if (game.state === 'running') {
      game.reset();
      game.start();
    }
    refresh();
  },
  onEntered({ id, name }) {
    ownId = id;
    if (!isKiosk) remember('name', name);
    refresh();
  },
});

document.addEventListener('visibilitychange', () => {
  if (!document.hidden) refresh();
});

document.documentElement.classList.toggle('kiosk', isKiosk);
find('#organiser', HTMLElement).hidden = !isOrganiser;
if (isKiosk) game.storageKey = 'none';
refresh();
