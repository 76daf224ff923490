import assert from 'node:assert/strict';
import { before, it } from 'node:test';
import { installClock } from '../support/clock.js';
import { blockMarkup, inBlock, openGames, saveTemplate, update } from './pages.js';

const RELEASED = JSON.stringify({ version: 1, best: 812, journeyBest: 4000, muted: true });

const KINDS = {
  block: (settings) => blockMarkup({ settings }),
  shortcode(settings) {
    const written = Object.entries(settings).map(([name, value]) => `${name}=“${value}”`);
    return inBlock(`[runner-game\n${written.join('\n')}]`);
  },
};

export function testBests(context) {
  let site, visitor;
  before(() => void ({ site, visitor } = context));

  async function keysAt(address) {
    await openGames(visitor, address);
    return visitor.locator('runner-game').evaluateAll((all) => all.map((game) => game.storageKey));
  }

  async function bestsOn(page) {
    await page.getByRole('application').first().waitFor();
    return page.locator('runner-game').evaluateAll((games) => games.map(({ best }) => best));
  }

  async function playFirst(page) {
    await page.getByRole('application').first().click();
    await page.evaluate(() => window.clock.step(1200));
  }

  it('gives each game its own', async () => {
    const page = await context.newPage();
    await page.addInitScript(installClock);
    const address = site.publish(blockMarkup({}) + inBlock('[runner-game name=Other]'));
    await page.goto(address);
    await playFirst(page);
    await page.reload();
    const [played, other] = await bestsOn(page);
    assert.ok(played > 0);
    assert.equal(other, 0);
    await page.goto(site.publish(blockMarkup({})));
    assert.deepEqual(await bestsOn(page), [0]);
    await page.close();
  });

  it('starts from the scores that all games shared, and stores nothing until play', async () => {
    const page = await context.newPage();
    await page.addInitScript(installClock);
    await page.goto(site.publish(blockMarkup({}) + inBlock('[runner-game name=Other]')));
    await page.evaluate((saved) => localStorage.setItem('runner-game', saved), RELEASED);
    await page.reload();
    const stored = () => page.evaluate(() => ({ ...localStorage }));
    assert.deepEqual(await bestsOn(page), [812, 812]);
    assert.deepEqual(await stored(), { 'runner-game': RELEASED });

    await playFirst(page);
    await page.reload();
    const key = await page.locator('runner-game').first().getAttribute('storage-key');
    assert.deepEqual(await stored(), { 'runner-game': RELEASED, [`runner-game:${key}`]: RELEASED });
    assert.deepEqual(await bestsOn(page), [812, 812]);
    await page.close();
  });

  it("keeps an author's own key", async () => {
    const address = site.publish('[runner-game storage-key=mine] [runner-game storage-key=none]');
    assert.deepEqual(await keysAt(address), ['mine', 'none']);
  });

  for (const [kind, game] of Object.entries(KINDS)) {
    it(`keeps the key of a ${kind} that is edited, moved or joined by another`, async () => {
      const first = { name: 'Tom’s run', world: 'snow', goal: '500' };
      const second = { name: 'Second' };
      const address = site.publish(game(first) + game(second));
      const [firstKey, secondKey] = await keysAt(address);

      const renamed = { ...first, name: 'Renamed' };
      update(site, address, game({ name: 'New' }) + game(second) + game(renamed));
      const [newKey, ...kept] = await keysAt(address);
      assert.deepEqual(kept, [secondKey, firstKey]);

      update(site, address, game({ name: 'New' }) + game(renamed) + game(second) + game(first));
      const keys = await keysAt(address);
      assert.deepEqual(keys.slice(0, 3), [newKey, firstKey, secondKey]);
      assert.equal(new Set(keys).size, 4);
    });
  }

  it('keeps the key of a game in a template that is edited', async () => {
    saveTemplate(site, '404', blockMarkup({ settings: { name: 'Lost' } }));
    const keys = await keysAt('/?p=999999');
    saveTemplate(site, '404', blockMarkup({ settings: { name: 'Found' } }));
    assert.deepEqual(await keysAt('/?p=999998'), keys);
  });
}
