import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { installPlayer, planRun } from '../addons/journey/player.js';
import { assertSound, PHONE, useDemo } from '../studio/studio.js';
import { ROOT } from '../support/package.js';

const demo = useDemo();

/** Opens a recipe by its card on the site, and plays it with these keys. */
async function play(card, stretches) {
  const page = await demo.open('/', PHONE);
  await page.getByRole('link', { name: card }).click();
  await page.getByRole('application').waitFor();
  await assertSound(page);
  await page.evaluate(installPlayer);
  const { reason } = await page.evaluate((keys) => {
    window.game = Object.assign(document.querySelector('runner-game'), { seed: 'a' });
    return window.play(keys);
  }, stretches);
  assert.equal(reason, 'win');
  return page;
}

test('the café gives its code to whoever runs its 45 seconds and beats the boss', async () => {
  const plan = { mode: 'quest', duration: 45, difficulty: 'easy', letters: 4, boss: true };
  const page = await play(/café’s quest/, planRun('a', () => false, plan).stretches);
  assert.ok(await page.getByText('BREW10').isVisible());
  assert.ok(await page.getByText('MOKA', { exact: true }).isVisible());
});

test('the birthday game is won with no press at all', async () => {
  const page = await play(/birthday game/, []);
  assert.ok(await page.getByText('Happy birthday, Mia!').isVisible());
});

test('each is a dozen lines, with no script of its own', () => {
  for (const recipe of ['cafe', 'birthday']) {
    const html = readFileSync(join(ROOT, 'demo/recipes', recipe, 'index.html'), 'utf8');
    assert.ok(/<main>\n(.*)\n *<\/main>/s.exec(html)[1].split('\n').length <= 12);
    assert.doesNotMatch(html, /<script(?! src="\.\.\/runner-game)/);
  }
});
