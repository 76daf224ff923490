// Each measure gives one round's figures for one subject, by the names of their rows.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { createRun } from '../../dist/game/index.js';
import { createCarefulBot, play as playJourney } from '../rules/staged/bots.js';
import { playFor } from '../support/bot.js';
import { installClock } from '../support/clock.js';
import { SINGLE_FILE } from '../support/host.js';
import { ROOT } from '../support/package.js';
import { gzippedBytes } from '../support/sizes.js';
import { busyTogether, withPage } from './browser.js';
import * as probes from './probes.js';
import { PEER_FILE, PICTURES, REACT_FILES, SEED } from './subjects.js';

const OURS = ['pixel', 'classic'];
const SLOWED = { slowdown: 4 };
const GAME_SIZE = 'The game with its library, bytes gzipped';
const LOAD = 'Load to first picture, CPU slowed 4 ×, ms';
const KIOSK = '1920 × 1080: the whole browser, ms a second';

const bytesOf = (...files) =>
  files.reduce((sum, file) => sum + gzippedBytes(readFileSync(file)), 0);
const bytesOfAddOn = (name) => bytesOf(SINGLE_FILE.replace('.min', `.${name}.min`));

const FAST_FORWARD = `(${probes.addFastForward})(${installClock})`;

/** The longest task while a replay is watched from `from` seconds for four more, after `act`. */
const longestTask = (name, variant, replay, from, act = '') =>
  withPage(name, { variant, setUp: FAST_FORWARD }, async ({ page, session, assertPlaying }) => {
    await page.evaluate((text) => void (window.game.focus(), window.game.watch(text)), replay);
    await page.evaluate(`fastForward(${from})`);
    // The game times its own painting, and the stepped clock stands still within a frame.
    await page.evaluate('delete performance.now');
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWED.slowdown });
    await wait(500);
    await page.evaluate(probes.watchTasks);
    await page.evaluate(act);
    await wait(4000);
    await assertPlaying();
    return page.evaluate('longestTaskMs');
  });

const percentLate = (name, variant) =>
  withPage(name, { ...SLOWED, variant }, async ({ page, play, assertPlaying }) => {
    await play();
    const share = await page.evaluate(probes.shareOfFramesMissed, 5000);
    await assertPlaying();
    return 100 * share;
  });

export const MEASURES = {
  size: {
    subjects: ['pixel', 'peer'],
    take: (name) =>
      name === 'peer'
        ? { [GAME_SIZE]: bytesOf(...[PEER_FILE, ...REACT_FILES].map((file) => join(ROOT, file))) }
        : {
            [GAME_SIZE]: bytesOf(SINGLE_FILE),
            'The loader, bytes gzipped': bytesOfAddOn('auto'),
            'Quests with their worlds, bytes gzipped': bytesOfAddOn('quest'),
            'The journey with its worlds, bytes gzipped': bytesOfAddOn('journey'),
          },
  },

  late: {
    subjects: [...OURS, 'peer'],
    take: async (name) => ({
      'Late frames, CPU slowed 4 ×, %': await percentLate(name, 'plain'),
      ...(OURS.includes(name) && {
        'The same in the café’s quest on a phone': await percentLate(name, 'cafeOnPhone'),
      }),
    }),
  },

  tasks: {
    subjects: OURS,
    async take(name) {
      const run = createRun({ seed: SEED, mode: 'journey' });
      const bot = createCarefulBot();
      const changeSeconds = playJourney(run, bot, () => run.stage > 0).tick / 60;
      const journey = playJourney(run, bot, () => run.stage > 1).replay();
      const endless = playFor(createRun({ seed: SEED }), 3600).replay();
      // In a task of its own, apart from the driver's work in sending it.
      const arrival = `void setTimeout(() => (game.sprites = ${JSON.stringify(PICTURES)}))`;
      const row = (event) => `Longest task at ${event}, CPU slowed 4 ×, ms (0: none over 50)`;
      return {
        [row('a change of stage')]: await longestTask(name, 'journey', journey, changeSeconds - 3),
        [row('six pictures’ arrival')]: await longestTask(name, 'plain', endless, 5, arrival),
      };
    },
  },

  busy: {
    subjects: OURS,
    async take(name) {
      const [peer, narrow] = await busyTogether([
        ['peer', {}],
        [name, { variant: 'narrow' }],
      ]);
      return { 'Main thread in play at the peer’s 600 px, × the peer': narrow / peer };
    },
  },

  quest: {
    subjects: OURS,
    async take(name) {
      const [plain, cafe] = await busyTogether([
        [name, { variant: 'plain' }],
        [name, { variant: 'cafe' }],
      ]);
      return { 'Main thread in the café’s quest, × the plain game': cafe / plain };
    },
  },

  kiosk: {
    subjects: ['floor', ...OURS],
    take: (name, { floor }) =>
      withPage(name, { variant: 'kiosk' }, async ({ page, play, wholeBrowserMs }) => {
        await play();
        const [ms, late] = await Promise.all([
          wholeBrowserMs(4),
          page.evaluate(probes.shareOfFramesMissed, 4000),
        ]);
        return {
          [KIOSK]: ms,
          ...(floor && { '1920 × 1080: the same, × the floor': ms / floor[KIOSK] }),
          '1920 × 1080: late frames, %': 100 * late,
        };
      }),
  },

  load: {
    subjects: ['peer', ...OURS],
    // One load differs from the next by far more than the contenders do.
    repeats: 5,
    take: (name, { peer }) =>
      withPage(name, { ...SLOWED, setUp: probes.watchLoad }, async ({ page }) => {
        await wait(1000);
        await page.waitForFunction('load.firstPictureMs');
        const ms = await page.evaluate('load.firstPictureMs');
        return { [LOAD]: ms, ...(peer && { 'That load, × the peer’s': ms / peer[LOAD] }) };
      }),
  },
};
