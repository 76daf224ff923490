import assert from 'node:assert/strict';
import { test } from 'node:test';
import { field, gameProperty, playToTheEnd, reload, take, useDemo } from './studio.js';

const demo = useDemo();

test('the journey is in view on arrival and starts on Space, without a scroll', async () => {
  const page = await demo.open('/', { viewport: { width: 1280, height: 640 } });
  const { y, height } = await page.locator('runner-game').boundingBox();
  assert.ok(y + height <= 640);
  assert.equal((await playToTheEnd(page)).mode, 'journey');
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test('a name outlasts a reload, and goes into a link', async () => {
  const page = await demo.open();
  await field(page, 'name').fill('Teapot Dash');
  await reload(page);
  const played = await demo.open(await take(page, 'A link', 'Copy link'));
  assert.equal(await gameProperty(played, 'name'), 'Teapot Dash');
});
