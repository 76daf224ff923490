// What the browser keeps for the studio, and what authors saved with the first release.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { eventually } from '../frameworks/support/app.js';
import {
  button,
  download,
  field,
  gameProperty,
  openFile,
  pick,
  reload,
  SMALL_PHONE,
  sprite,
  take,
  useDemo,
} from './studio.js';

const demo = useDemo();
const released = (name) => readFileSync(new URL(`released/${name}`, import.meta.url), 'utf8');
const KEPT = JSON.parse(released('kept.json'));
const { values } = JSON.parse(released('setup.json'));

/** Opens the studio in a browser that has these records. */
async function openWith(records) {
  const page = await demo.open();
  await page.evaluate(async (given) => {
    const request = indexedDB.open('runner-game-studio');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const table = request.result.transaction('work', 'readwrite').objectStore('work');
    for (const [key, record] of Object.entries(given)) table.put(record, key);
    await new Promise((resolve) => (table.transaction.oncomplete = resolve));
  }, records);
  await reload(page);
  return page;
}

const savedValues = async (page) =>
  JSON.parse(readFileSync(await download(page, button(page, 'Save to a file')), 'utf8')).values;

const isKept = (page) => page.getByText('Your work is kept').waitFor();

test('a released set-up file opens whole', async () => {
  const page = await demo.open();
  await openFile(page, released('setup.json'));
  await page.getByText(/Undo brings back what you had\.$/).waitFor();
  assert.deepEqual(await savedValues(page), values);
});

test('a released link plays whole, with the best score that it had', async () => {
  const page = await demo.open(KEPT.link);
  await page.getByRole('application', { name: values.name }).waitFor();
  const found = await page.locator('runner-game').evaluate((game) => ({
    ...Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value || true])),
    'goal-text': game.querySelector('[slot=goal]').textContent,
  }));
  const { accent, daily, ...same } = values;
  assert.deepEqual(found, {
    ...same,
    seed: daily && 'daily',
    // The released link ends in a mark that a chat would drop.
    share: `${page.url()}AA`,
    style: `--runner-accent: ${accent};`,
    'storage-key': KEPT.storageKey,
    autofocus: true,
  });
});

test('released work opens whole, and keeps its history through a change and a reload', async () => {
  const page = await openWith({ 'work-1': KEPT.work });
  assert.deepEqual(await savedValues(page), KEPT.work.values);
  await field(page, 'name').fill('Later');
  await isKept(page);
  await reload(page);
  await button(page, 'Undo').click();
  assert.deepEqual(await savedValues(page), KEPT.work.values);
  for (let step = 0; step < KEPT.work.past.length; step++) await button(page, 'Undo').click();
  assert.deepEqual(await savedValues(page), { mode: 'journey' });
});

test('a kept value that is refused now shows with its reason, and costs nothing else', async () => {
  const kept = { name: 'Tea', world: 'gone', bg: 'red; display: none' };
  const page = await openWith({ 'work-1': { values: kept, past: [{ lang: 'xx' }], future: [] } });
  assert.equal(await field(page, 'bg').inputValue(), kept.bg);
  assert.match(await page.locator('#bg-problem').textContent(), /a CSS colour/);
  await button(page, 'Undo').click();
  assert.deepEqual(await savedValues(page), { name: 'Tea' });
});

test('the studio opens on any malformed record, with all that can be saved', async () => {
  const mixed = {
    name: 'Tea',
    goal: 5,
    seed: null,
    bg: {},
    strings: '{',
    'stage-9-x': 'y',
    slow: [],
  };
  const good = { name: 'Tea', goal: '5' };
  for (const [records, expected] of [
    [{ 'work-1': { values: mixed, past: 7, future: [null, 'x'] } }, good],
    [{ 'work-2': { values: mixed, past: ['gone', 'odd', 3], future: {} }, odd: 'text' }, good],
    [{ 'work-1': { values: null } }, {}],
    [{ 'work-2': 'text' }, {}],
  ]) {
    const page = await openWith(records);
    assert.deepEqual(await savedValues(page), expected);
    await field(page, 'seed').fill('mine');
    await isKept(page);
    await reload(page);
    assert.deepEqual(await savedValues(page), { ...expected, seed: 'mine' });
    await page.context().close();
  }
});

test('where nothing can be stored, the studio works, and says so where the author is', async () => {
  const page = await demo.open('/', SMALL_PHONE);
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await reload(page);
  await field(page, 'name').fill('Tea');
  const { y, height } = await page.getByText('This browser cannot keep your work').boundingBox();
  assert.ok(y > 0 && y + height < SMALL_PHONE.viewport.height);
  assert.equal(await gameProperty(page, 'name'), 'Tea');
  assert.match(await download(page, button(page, 'Save it now')), /tea\.json$/);
});

test('the browser is asked once for persistent storage, when there is work to keep', async () => {
  const page = await demo.open();
  await page.evaluate(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await take(page, 'A link', 'Copy link');
  assert.equal(await page.evaluate(() => window.asked), 0);
  await field(page, 'name').pressSequentially('Tea');
  assert.equal(await page.evaluate(() => window.asked), 1);
});

test('a keystroke writes none of the history', async () => {
  const drawing = (step) =>
    `${'#'.repeat(60)}/`.repeat(59) +
    step.toString(2).padStart(60, '0').replace(/0/g, '.').replace(/1/g, 'k');
  const past = Array.from({ length: 199 }, (_, step) => ({ 'sprite-runner': drawing(step) }));
  const page = await openWith({ 'work-1': { values: {}, past, future: [] } });
  await pick(page, 'Mode', 'Quest');
  await isKept(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.written = [];
    IDBObjectStore.prototype.put = function (record, key) {
      window.written.push(JSON.stringify(record));
      return put.call(this, record, key);
    };
  });
  await field(page, 'name').press('T');
  await eventually(() => page.evaluate(() => window.written.length), 2);
  assert.doesNotMatch(await page.evaluate(() => window.written.join()), /sprite-runner/);

  await isKept(page);
  await reload(page);
  for (let step = 0; step < 3; step++) await button(page, 'Undo').click();
  assert.equal(await sprite(page), drawing(198));
});
