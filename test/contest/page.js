import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import axe from 'axe-core';
import { launchChromium } from '../../scripts/chromium.js';
import { installClock } from '../support/clock.js';
import { eventually } from '../support/daemon.js';
import { PHONE, read, settle, step } from '../support/host.js';
import { DAY, HOUR, NOON, openContest, SECOND, SECRET } from './support.js';

/** Adds `wait(ms)`, which alone fires the page's timers of a second or more. */
function installTimers() {
  const { setTimeout: realSet, clearTimeout: realClear } = window;
  const timers = new Map();
  let nowMs = 0;
  window.setTimeout = (callback, ms) => {
    if (!(ms >= 1000)) return realSet(callback, ms);
    const id = realSet(() => {});
    timers.set(id, { callback, at: nowMs + ms });
    return id;
  };
  window.clearTimeout = (id) => (timers.delete(id), realClear(id));
  window.wait = (ms) => {
    nowMs += ms;
    for (const [id, { callback, at }] of [...timers])
      if (at <= nowMs && timers.delete(id)) callback();
  };
}

describe('the contest’s page', () => {
  let browser;
  before(async () => (browser = await launchChromium()));
  after(() => browser.close());

  /** A player at a browser of their own. The server's clock keeps up with their frames. */
  async function visit(t, contest, query = '', device = {}) {
    const context = await browser.newContext(device);
    const page = await context.newPage();
    const problems = [];
    page.setDefaultTimeout(90_000);
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (line) => {
      const isProblem = /error|warning/.test(line.type()) && !/Failed to load/.test(line.text());
      if (isProblem) problems.push(line.text());
    });
    t.after(async () => {
      await context.close();
      assert.deepEqual(problems, []);
    });
    await page.addInitScript(installClock);
    await page.addInitScript(installTimers);

    const player = {
      page,
      async load() {
        await page.goto(`${contest.url}/${query}`);
        await page.locator('runner-game:not([inert])').waitFor();
        await settle(page);
      },
      button: (name) => page.getByRole('button', { name, exact: true }).first(),
      sees: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
      /** Does what starts a run, and waits for its ticket or for the lack of one. */
      async begin(press = () => page.getByRole('application').press('Enter')) {
        const isTicket = (request) => request.url().endsWith('/tickets');
        const [request] = await Promise.all([page.waitForRequest(isTicket), press()]);
        await (await request.response())?.finished();
        await settle(page);
      },
      async run(frames) {
        await step(page, frames);
        contest.time += Math.ceil((frames * SECOND) / 60);
      },
      /** Hops at a moment that makes the run their own, perhaps jumps the first bug, and crashes. */
      async play(hopAt, { jumps = false } = {}) {
        await player.run(hopAt);
        await page.keyboard.press('Space');
        await player.run(183 - hopAt);
        if (jumps) await page.keyboard.down('Space');
        await player.run(40);
        await page.keyboard.up('Space');
        while ((await read(page, 'state')) === 'running') await player.run(60);
        await player.run(60);
        return read(page, 'score');
      },
      async enter(name) {
        await page.getByLabel('Your name').fill(name);
        await page.keyboard.press('Enter');
      },
      wait: (ms) => page.evaluate((ms) => window.wait(ms), ms),
      /** Lets the page's ten-second refreshes come until `check` holds. */
      refreshUntil: (check) => eventually(() => player.wait(10 * SECOND).then(check)),
      rows: (board) =>
        page
          .locator(`#${board} li:has(.name)`)
          .evaluateAll((rows) =>
            rows.map((row) =>
              [...row.querySelectorAll('.name, .score')].map((cell) => cell.textContent).join(' '),
            ),
          ),
    };
    await player.load();
    return player;
  }

  it('has two players enter, race each other and find their rows after a restart', async (t) => {
    const contest = await openContest(t);
    const ada = await visit(t, contest);
    await ada.begin();
    const adaFirst = await ada.play(10);
    await ada.enter('Ada');
    await ada.sees(`Entered: ${adaFirst} is number 1`);

    const lei = await visit(t, contest, '', PHONE);
    await lei.begin(() => lei.button('Race Ada').tap());
    const leiScore = await lei.play(20, { jumps: true });
    await lei.sees(`You won by ${leiScore - adaFirst}`);
    await lei.button('Stop racing').tap();
    await lei.enter('<b>李雷</b>');
    await lei.sees(`Entered: ${leiScore} is number 1`);

    await ada.refreshUntil(async () => assert.equal((await ada.rows('today')).length, 2));
    await ada.begin(() => ada.button('Race <b>李雷</b>').click());
    await contest.restart();
    const adaSecond = await ada.play(30);
    await ada.sees(`The ghost won by ${leiScore - adaSecond}`);
    assert.equal(await ada.page.getByLabel('Your name').inputValue(), 'Ada');
    await ada.button('Enter').click();
    await ada.sees(`Entered: ${adaSecond}.`);

    await contest.restart();
    for (const player of [ada, lei]) {
      await player.load();
      for (const board of ['today', 'week']) {
        assert.deepEqual(await player.rows(board), [`<b>李雷</b> ${leiScore}`, `Ada ${adaFirst}`]);
      }
    }
  });

  it('plays a row’s run, and offers no entry for it or for an earlier day’s race', async (t) => {
    const contest = await openContest(t);
    const { score } = await contest.enter('Ada', 300);
    contest.time += DAY;
    const player = await visit(t, contest);
    const { page } = player;
    await player.button('Watch Ada').click();
    await player.sees(/^Watching/);
    await player.run(900);
    assert.deepEqual([await read(page, 'state'), await read(page, 'score')], ['over', score]);
    assert.ok(await page.getByLabel('Your name').isHidden());

    await player.button('Watch Ada').click();
    await player.sees(/^Watching .Ada. score/);
    await player.begin(() => player.button('Play').click());
    await player.sees('One course for everyone');

    await player.begin(() => player.button('Race Ada').click());
    await player.play(10);
    await player.sees('That was practice');
    assert.ok(await page.getByLabel('Your name').isHidden());

    await player.button('Stop racing').click();
    await player.begin();
    await player.play(10);
    await player.enter('x'.repeat(21));
    await player.sees('at most 20 characters');
    await player.enter('Bo');
    await player.sees('is number 1');
  });

  it('keeps a run played while the server is down, and one whose answer is lost', async (t) => {
    const contest = await openContest(t);
    const player = await visit(t, contest);
    await contest.stop();
    // A run that is not entered leaves the spare ticket to the next.
    await player.begin();
    await player.play(20);
    await player.begin();
    const score = await player.play(10);
    await player.enter('x'.repeat(21));
    await player.sees('at most 20 characters');
    await player.enter('  ');
    await player.sees('Type a name first.');
    await player.enter('Ada');
    await player.sees('The server cannot be reached. Your run is kept.');

    await contest.start();
    const loseAnswer = (route) => route.fetch().then(() => route.abort());
    await player.page.route('**/entries', loseAnswer, { times: 1 });
    await player.button('Send again').click();
    await eventually(async () => assert.deepEqual(await contest.names('today'), ['Ada']));
    await player.button('Send again').click();
    await player.sees(`Entered: ${score} is number 1`);
  });

  it('sends a kept run by itself after a reload', async (t) => {
    const contest = await openContest(t);
    const player = await visit(t, contest);
    await player.begin();
    const score = await player.play(10);
    await contest.stop();
    await player.enter('Ada');
    await player.sees('Your run is kept.');
    await contest.start();
    await player.load();
    await eventually(async () => assert.deepEqual(await player.rows('today'), [`Ada ${score}`]));
    await player.sees('by \u2068Ada\u2069 is entered now');
  });

  it('enters a run that crosses midnight, and one begun before the page knew of it', async (t) => {
    const contest = await openContest(t);
    contest.time = NOON + 12 * HOUR - 2 * SECOND;
    const [owl, lark] = [await visit(t, contest), await visit(t, contest)];
    await owl.begin();
    contest.time += 5 * SECOND;
    const { seed } = await contest.call('contest');
    await owl.refreshUntil(async () => assert.equal(await read(owl.page, 'seed'), seed));
    await owl.play(10, { jumps: true });
    await owl.enter('Owl');
    await owl.sees('Entered');

    await lark.begin();
    await lark.sees('Thursday');
    await lark.play(10);
    await lark.enter('Lark');
    await lark.sees('Entered');
    assert.deepEqual(await contest.names('today'), ['Lark']);
    assert.deepEqual(await contest.names('week'), ['Owl', 'Lark']);
  });

  it('as a kiosk, forgets a visitor who leaves and attracts the next', async (t) => {
    const contest = await openContest(t);
    const player = await visit(t, contest, '?kiosk', { viewport: { width: 1920, height: 1080 } });
    const { page } = player;
    await player.sees(/to play$/);
    await player.begin(() => page.keyboard.press('Space'));
    assert.equal(await read(page, 'muted'), false);
    await player.play(10);
    await page.getByLabel('Your name').fill('Half a na');
    await player.wait(29 * SECOND);
    assert.equal(await read(page, 'state'), 'over');
    await player.wait(SECOND);
    await player.sees(/to play$/);
    assert.deepEqual([await read(page, 'muted'), await read(page, 'best')], [true, 0]);

    await player.begin(() => page.getByRole('application').click());
    await player.play(20);
    assert.equal(await page.getByLabel('Your name').inputValue(), '');
    await player.enter('Next');
    await player.sees('Entered');

    await player.begin();
    await page.keyboard.press('p');
    await player.wait(30 * SECOND);
    await player.sees(/to play$/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 1080);
  });

  it('as a kiosk, shows the leader’s run in silence until a visitor plays', async (t) => {
    const contest = await openContest(t);
    const { score } = await contest.enter('Ada', 1000);
    const player = await visit(t, contest, '?kiosk');
    await player.sees(/to play$/);
    const { page } = player;
    async function runUntil(state) {
      while ((await read(page, 'state')) !== state) await player.run(10);
    }
    await runUntil('over');
    assert.equal(await read(page, 'score'), score);

    await page.keyboard.press('x');
    await runUntil('running');
    await page.getByRole('heading', { name: 'Today' }).click();
    await page
      .locator('runner-game')
      .evaluate((game) => (game.pause(), game.resume(), game.focus()));
    await runUntil('over');
    assert.equal(await read(page, 'muted'), true);
    await player.begin(() => page.keyboard.press('Space'));
    assert.equal(await read(page, 'muted'), false);
  });

  it('runs a journey contest, as a kiosk too', async (t) => {
    const contest = await openContest(t, { mode: 'journey' });
    const player = await visit(t, contest, '?kiosk');
    await player.sees(/to play$/);
    await player.begin(() => player.page.keyboard.press('Space'));
    const score = await player.play(10);
    await player.enter('Ada');
    await player.sees(`Entered: ${score} is number 1`);
  });

  it('lets the organiser remove a row', async (t) => {
    const contest = await openContest(t);
    for (const name of ['Rude', 'Polite']) await contest.enter(name);
    const player = await visit(t, contest, '?organiser');
    player.page.on('dialog', (dialog) => dialog.accept());
    await player.button('Remove Rude').click();
    await player.sees('not the organiser’s secret');
    await player.page.getByLabel('Organiser’s secret').fill(SECRET);
    await player.button('Remove Rude').click();
    await eventually(async () => assert.deepEqual(await player.rows('week'), ['Polite 33']));
  });

  it('fits a phone with the longest names, and passes axe', async (t) => {
    const contest = await openContest(t);
    for (const name of ['W'.repeat(20), '﷽'.repeat(20)]) await contest.enter(name);
    const player = await visit(t, contest, '', PHONE);
    const { page } = player;
    await player.begin();
    await player.play(10);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id }) => id),
      [],
    );
  });
});
