import { setTimeout as wait } from 'node:timers/promises';
import { launchChromium } from '../../scripts/chromium.js';
import { pageOf } from '../support/host.js';
import { ROOT } from '../support/package.js';
import { serve } from '../support/server.js';
import { subjectOf } from './subjects.js';

/** Until the first obstacles are on the field. */
const WARM_UP_MS = 3000;
/** Until the browser has finished opening a page, and closing the last. */
const SETTLE_MS = 400;
const TRIES = 4;

export const browser = await launchChromium();
export const server = await serve(ROOT);

/** A key came so late that the runner crashed, so the figure is not one of play. */
class Stopped extends Error {}

/** Presses real keys in real time, until `signal` aborts. */
async function pressKeys(page, keys, signal) {
  await page.keyboard.press('Space');
  const start = performance.now();
  for (const { ms, direction, key } of keys) {
    await wait(start + ms - performance.now(), undefined, { signal });
    await page.keyboard[direction](key);
  }
}

/** Loads a subject in a new page with real time, and gives the tools to measure it. */
async function open(name, { variant, slowdown = 1, setUp }) {
  const subject = subjectOf(name, variant);
  const page = await browser.newPage(subject.screen);
  const session = await page.context().newCDPSession(page);
  // A blank page of the same origin first, so that starting a process is no part of a load.
  server.routes['/blank'] = pageOf('');
  server.routes['/'] = pageOf(subject.body);
  await page.goto(`${server.url}/blank`);
  await wait(SETTLE_MS);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  if (setUp) await page.addInitScript(setUp);
  await page.goto(server.url);

  const player = new AbortController();
  const metric = async (wanted) =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === wanted)
      .value;
  const tools = {
    page,
    session,
    metric,
    /** Plays as a player does: with the focus, with sound, and by real keys. */
    async play() {
      await wait(300);
      await page.evaluate(subject.prepare);
      pressKeys(page, subject.keys, player.signal).catch(() => {});
      await wait(WARM_UP_MS);
    },
    stopPressing: () => player.abort(),
    close() {
      player.abort();
      return page.close();
    },
    async assertPlaying() {
      if (!(await page.evaluate(subject.isPlaying))) throw new Stopped(`${name} stopped`);
    },
    /** The main thread's CPU time, in ms for each second that passes. */
    async busyMs(seconds) {
      const [busy, start] = [await metric('TaskDuration'), performance.now()];
      await wait(seconds * 1000);
      const ms = (((await metric('TaskDuration')) - busy) * 1e6) / (performance.now() - start);
      await tools.assertPlaying();
      return ms;
    },
  };
  return tools;
}

/** Opens each `[subject, options]` at the same time, hands their tools to `measure`, and closes them. */
export async function withPages(contenders, measure) {
  for (let tries = 1; ; tries++) {
    const pages = [];
    try {
      for (const [name, options] of contenders) pages.push(await open(name, options));
      return await measure(pages);
    } catch (error) {
      if (!(error instanceof Stopped) || tries === TRIES) throw error;
    } finally {
      await Promise.all(pages.map((page) => page.close()));
    }
  }
}

export const withPage = (name, options, measure) =>
  withPages([[name, options]], ([tools]) => measure(tools));

const busyAtOnce = (contenders) =>
  withPages(contenders, async (pages) => {
    await Promise.all(pages.map((page) => page.play()));
    return Promise.all(pages.map((page) => page.busyMs(5)));
  });

/**
 * Whatever else the machine does slows all alike, which makes their ratios steady. The page that
 * was opened first pays a little more, so they play in both orders.
 */
export async function busyTogether(contenders) {
  const forward = await busyAtOnce(contenders);
  const backward = (await busyAtOnce(contenders.toReversed())).toReversed();
  return forward.map((ms, i) => (ms + backward[i]) / 2);
}
