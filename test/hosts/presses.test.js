// Real presses, down and up, on and near the controls.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, read, settle, step, useHost } from '../support/host.js';
import { centerOf } from '../support/touch.js';

const host = useHost();
const SCRIPT = '<script src="/dist/runner-game.all.min.js"></script>';

/** A game 1000 px wide that has just been played with the mouse. */
async function afterARun() {
  const page = await host.open(
    `${SCRIPT}<runner-game share seed="a" style="width:1000px"><button slot="over">Buy</button></runner-game>`,
  );
  await page.locator('[part=stage]').click();
  await step(page, 300);
  await settle(page);
  await page.evaluate('navigator.share = async () => void (window.shared = true)');
  return page;
}

async function pressDown(page, name) {
  const { x, y } = await centerOf(page.getByRole('button', { name }));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await settle(page);
}

test('no control moves under a press that is held on it', async () => {
  const page = await afterARun();
  const places = () =>
    page
      .locator('button:visible')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const before = await places();
  for (const name of ['Mute', 'Buy', 'Share']) {
    await pressDown(page, name);
    assert.deepEqual(await places(), before, name);
    await page.mouse.up();
  }
  assert.deepEqual(
    [await read(page, 'state'), await page.evaluate('window.shared')],
    ['over', true],
  );
});

test('a press that begins on a control and ends on the field starts no run', async () => {
  const page = await afterARun();
  for (const name of ['Share', 'Race your best', 'Buy']) {
    await pressDown(page, name);
    await page.mouse.move(60, 120);
    await page.mouse.up();
    assert.equal(await read(page, 'state'), 'over', name);
  }
});

test('on a phone, Start is the largest target, and a tap on or near its words starts a run', async () => {
  const page = await host.open(
    `${SCRIPT}<runner-game mode="journey endless"></runner-game>`,
    PHONE,
  );
  const start = await page.getByText('Tap to start').boundingBox();
  for (const name of ['Journey', 'Endless']) {
    const { y, width, height } = await page.getByRole('button', { name }).boundingBox();
    assert.ok(
      y - start.y - start.height >= 16,
      `${name} is ${y - start.y - start.height} px below`,
    );
    assert.ok(width * height < start.width * start.height);
  }
  for (const down of [2, start.height / 2, start.height + 2]) {
    await page.touchscreen.tap(start.x + start.width / 2, start.y + down);
    await settle(page);
    assert.equal(await read(page, 'state'), 'running');
    await page.locator('runner-game').evaluate((game) => game.reset());
  }
});
