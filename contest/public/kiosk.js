import { api } from './api.js';

/** @import { RunnerGame } from 'runner-game' */
/** @import { Boards, Row } from '../types.js' */

const ALONE_MS = 30_000;
/** Fifteen seconds. A shorter run draws nobody in. */
const LEAST_TICKS = 900;
/** A bot's run on another course, for a board that has nothing better. */
const DEMO =
  'r1.4nanbo1o3kmgpfq0pfjk8pfsgpfjp2pfsgpfjo8pftapfu0pfjkcpfpapfs0pfjn6pft2pfpepfs0pfjnapfocpfmgpfq8pfjicpfmcpfjk8pfu8.18ig3ph';

/**
 * The replay of an entry that is worth showing, or else the bot's.
 * @param {Row} [entry]
 */
async function replayToShow(entry) {
  if (!entry || entry.ticks < LEAST_TICKS) return DEMO;
  const answer = await api(`replays/${entry.id}`).catch(() => undefined);
  return answer?.replay ?? DEMO;
}

/**
 * Shows the leader's run whenever the game is left alone, and forgets the last visitor.
 * @param {RunnerGame} game
 * @param {{ boards(): Boards, onAlone(): void }} options
 */
export function setUpKiosk(game, { boards, onAlone }) {
  /** @type {number | undefined} */
  let timer;
  let isAlone = false;
  let isStale = false;
  /** @type {number | undefined} */
  let showing;

  const leader = () => boards().today[0] ?? boards().week[0];

  async function attract() {
    const entry = leader();
    const replay = await replayToShow(entry);
    if (!isAlone) return;
    showing = entry?.id;
    isStale = false;
    game.muted = true;
    game.watch(replay, { loop: true });
  }

  function leave() {
    isAlone = true;
    onAlone();
    game.clearBest();
    game.audioCues = false;
    game.collapse();
    game.focus();
    // Whatever is running ends by itself, and the leader's run follows it.
    if (game.state === 'running') isStale = true;
    else attract();
  }

  function notice() {
    isAlone = false;
    clearTimeout(timer);
    timer = window.setTimeout(leave, ALONE_MS);
  }

  for (const type of ['pointerdown', 'keydown', 'input']) addEventListener(type, notice, true);
  // A gamepad sends the page no events, so its player shows only in what the game reports.
  for (const type of /** @type {const} */ (['runner-point', 'runner-over'])) {
    game.addEventListener(type, ({ detail }) => {
      if (!detail.watched) notice();
    });
  }
  game.addEventListener('runner-pause', notice);
  game.addEventListener('runner-over', () => {
    if (isAlone && (isStale || leader()?.id !== showing)) attract();
  });

  // Silent while it attracts, and heard while somebody plays.
  game.lock += ' muted';
  game.addEventListener('runner-start', ({ detail }) => {
    if (detail.watched) return;
    game.muted = false;
    notice();
  });
  leave();
}
