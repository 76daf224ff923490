// From a picture to a published game, with nothing but the built site, served from a subfolder.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { countPixels, give, MAGENTA, paddedHero } from '../studio/pictures.js';
import {
  download,
  field,
  finishRun,
  gameProperty,
  pick,
  reload,
  sprite,
  take,
  useDemo,
} from '../studio/studio.js';
import { assertTyped, typeSetup } from '../studio/typed.js';
import { eventually } from '../frameworks/support/app.js';
import { startSite } from '../wordpress/site.js';

const demo = useDemo('/games/runner/');
const NAME = 'Café "Dash" <3';
const PRIZE = 'Use <b>BREW10</b> -- it’s 10% & more';
const GOAL = 5;

let wordPress;
before(async () => {
  wordPress = await startSite();
  // WordPress would swap emoji for pictures from its own servers.
  writeFileSync(
    join(wordPress.root, 'wp-content/mu-plugins/plain-emoji.php'),
    `<?php remove_action('wp_head', 'print_emoji_detection_script', 7);`,
  );
});
after(() => wordPress?.stop());

let installed;
/** Installs the plugin that the studio offers, once. */
const installPlugin = (studio) =>
  (installed ??= download(studio, studio.getByRole('link', { name: 'the plugin' })).then((zip) =>
    wordPress.installPlugin(readFileSync(zip)),
  ));

async function assertSameGame(page, hero) {
  const game = page.locator('runner-game');
  await page.getByRole('application', { name: NAME }).waitFor();
  assert.equal(await sprite(page), hero);
  assert.equal(await gameProperty(page, 'goal'), GOAL);
  await game.scrollIntoViewIfNeeded();
  await eventually(async () => {
    await game.evaluate(() => window.clock.step());
    return (await countPixels(game, MAGENTA)) > 500;
  }, true);

  assert.equal(await page.getByText(PRIZE).isVisible(), false);
  await page.getByRole('application').press('Space');
  assert.equal(await gameProperty(page, 'state'), 'running');
  const { mode, score } = await finishRun(page);
  assert.deepEqual([mode, score >= GOAL], ['journey', true]);
  await game.evaluate(() => window.clock.step(120));
  await page.getByText(PRIZE).waitFor();
}

test('a picture, a name and a goal outlast a reload, and play wherever they are taken', async (context) => {
  const studio = await demo.open();
  await give(studio.locator('h1'), 'drop', paddedHero());
  await studio.locator('runner-game[sprite-runner]').waitFor();
  await field(studio, 'name').fill(NAME);
  await field(studio, 'goal').fill(`${GOAL}`);
  await field(studio, 'goal-text').fill(PRIZE);
  const hero = await sprite(studio);
  await reload(studio);

  const paste = await take(studio, 'A site builder');
  const link = await take(studio, 'A link', 'Copy link');
  const block = await take(studio, 'WordPress', 'Copy block');
  await installPlugin(studio);
  await pick(studio, 'Destination', 'One file');
  const file = await download(studio, studio.getByRole('button', { name: 'Download' }));
  context.diagnostic(`Paste: ${paste.length} characters. Link: ${link.length}.`);

  // From a paste, in a sandboxed frame with no network.
  const host = await demo.open('about:blank', { offline: true });
  await host.setContent('<iframe sandbox="allow-scripts" width="800" height="400"></iframe>');
  await host.locator('iframe').evaluate((frame, code) => (frame.srcdoc = code), paste);
  await assertSameGame(host.frameLocator('iframe'), hero);

  await assertSameGame(await demo.open(pathToFileURL(file), { offline: true }), hero);
  await assertSameGame(await demo.open(link), hero);

  await assertSameGame(await demo.open(wordPress.publish(block)), hero);
});

test('awkward text stays as it was typed in a WordPress block and shortcode', async () => {
  const studio = await demo.studio();
  await typeSetup(studio);
  const block = await take(studio, 'WordPress', 'Copy block');
  const shortcode = await take(studio, 'WordPress', 'Copy shortcode');
  await installPlugin(studio);
  await assertTyped(await demo.open(wordPress.publish(block)));
  await assertTyped(await demo.open(wordPress.publish(shortcode)), { slots: [] });
});
