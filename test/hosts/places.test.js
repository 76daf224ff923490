// Visitors in other time zones, and pages that have no public address.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { pageOf, SCRIPT, settle, SINGLE_FILE, step, useHost } from '../support/host.js';
import { scratchFolder } from '../support/package.js';

const host = useHost();

async function playARun(page) {
  await page.locator('runner-game').evaluate((game) => game.start());
  await step(page, 300);
  await settle(page);
}

test('in Los Angeles the streak counts local days, and the screen says when the next course comes', async () => {
  const page = await host.newPage({ timezoneId: 'America/Los_Angeles' });
  // Only the date and the timers are stood in for, so the frames are still the test's to step.
  await page.addInitScript(() => {
    const { setTimeout } = window;
    window.waits = [];
    window.setTimeout = (action, ms) => (window.waits.push({ action, ms }), setTimeout(action, ms));
    window.Date = class extends Date {
      constructor(time = window.today ?? '2030-03-01T18:00') {
        super(time);
      }
    };
  });
  host.server.routes['/'] = pageOf(`${SCRIPT}<runner-game seed="daily"></runner-game>`);
  await page.goto(host.server.url);
  const facts = async () => (await page.locator('.facts p').last().innerText()).replace(/\s/g, ' ');
  for (const time of ['01T18:00', '02T10:00', '03T18:00', '04T15:00']) {
    await page.evaluate(`today = '2030-03-${time}'`);
    if (time < '04') await playARun(page);
  }
  await page.locator('runner-game').evaluate((game) => game.reset());
  assert.equal(await facts(), 'Daily course, next at 4:00 PM · Today’s best 33 · Streak 3');

  await page.evaluate(
    "today = '2030-03-04T16:00'; waits.findLast(({ ms }) => ms === 3_600_000).action()",
  );
  assert.equal(await facts(), 'Daily course, next at 4:00 PM · Streak 3');
});

test('from a file and from a builder’s frame, the score is shared without a link', async () => {
  const file = join(scratchFolder(), 'game.html');
  const game = '<runner-game share></runner-game>';
  writeFileSync(file, pageOf(`<script src="${pathToFileURL(SINGLE_FILE)}"></script>${game}`));
  const local = await host.newPage();
  await local.goto(pathToFileURL(file).href);
  const builder = await host.open(
    `<iframe width="740" height="280" srcdoc='${SCRIPT}${game}'></iframe>`,
  );
  for (const page of [local, builder.frames()[1]]) {
    await page.evaluate('navigator.share = async (data) => void (window.shared = data)');
    await playARun(page);
    await page.getByRole('button', { name: 'Share' }).click();
    assert.deepEqual(await page.evaluate('window.shared'), {
      text: 'I scored 33 in Robot Runner. Can you beat that?',
    });
  }
});
