import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { eventually } from '../frameworks/support/app.js';
import { scratchFolder } from '../support/package.js';
import { CLEAR, give, MAGENTA, paddedHero, png } from './pictures.js';
import { button, pick, reload, sprite, useDemo } from './studio.js';

const demo = useDemo();
const WHITE = [255, 255, 255, 255];
const choose = (page, file) => page.getByLabel('Choose a picture').setInputFiles(file);

/** The size of a sprite's picture once it is there, and the alpha at its corner and its middle. */
async function measure(page, name = 'runner') {
  await page.locator(`runner-game[sprite-${name}^="data:image/"]`).waitFor();
  return page.evaluate(
    async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext('2d', {
        willReadFrequently: true,
      });
      context.drawImage(image, 0, 0);
      const alpha = (x, y) => context.getImageData(x, y, 1, 1).data[3];
      return [width, height, alpha(0, 0), alpha(width >> 1, height >> 1)];
    },
    await sprite(page, name),
  );
}

test('a picture is picked, pasted or dropped on a tile, and loses its empty edges', async () => {
  const page = await demo.open();
  await choose(page, paddedHero());
  assert.deepEqual(await measure(page), [40, 50, 255, 255]);
  assert.equal(await button(page, 'Clear the background').count(), 0);

  await pick(page, 'Sprite', 'Flyer');
  await give(page.locator('body'), 'paste', paddedHero());
  assert.deepEqual(await measure(page, 'flyer'), [40, 50, 255, 255]);

  await give(page.getByRole('radio', { name: 'Skyline' }), 'drop', paddedHero());
  assert.deepEqual(await measure(page, 'skyline'), [200, 50, 0, 0]);

  const plain = await sprite(page, 'skyline');
  await button(page, 'Mirror').click();
  assert.equal(await sprite(page, 'skyline'), `${plain} mirror`);
  await button(page, 'Mirror').click();
  assert.equal(await sprite(page, 'skyline'), plain);
});

test('a plain background is cleared on request, but not the same colour inside', async () => {
  const page = await demo.open();
  const isRing = (x, y) => Math.abs(Math.hypot(x - 49.5, y - 49.5) - 20) < 10;
  await choose(
    page,
    png(100, 100, (x, y) => (isRing(x, y) ? MAGENTA : WHITE)),
  );
  assert.deepEqual(await measure(page), [100, 100, 255, 255]);
  await button(page, 'Clear the background').click();
  assert.deepEqual(await measure(page), [60, 60, 0, 255]);
  await button(page, 'Undo').click();
  assert.deepEqual(await measure(page), [100, 100, 255, 255]);
});

test('a phone’s 48-megapixel photo is turned upright, made small, and kept', async () => {
  const page = await demo.open();
  const jpeg = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 8000, height: 6000 });
    const context = canvas.getContext('2d');
    for (let i = 0; i < 4800; i++) {
      context.fillStyle = `hsl(${i * 47} 70% ${30 + (i % 41)}%)`;
      context.fillRect((i % 80) * 100, Math.floor(i / 80) * 100, 100, 100);
    }
    return canvas.toDataURL('image/jpeg').split(',')[1];
  });
  // An Exif block whose one tag says "turn me a quarter".
  const exif = 'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000';
  const bytes = Buffer.from(jpeg, 'base64');
  const buffer = Buffer.concat([bytes.subarray(0, 2), Buffer.from(exif, 'hex'), bytes.subarray(2)]);
  await choose(page, { name: 'IMG_0001.JPG', mimeType: 'image/jpeg', buffer });
  assert.deepEqual(await measure(page), [96, 128, 255, 255]);
  const address = await sprite(page);
  assert.ok(address.length < 20_000, `${address.length}`);
  await reload(page);
  assert.equal(await sprite(page), address);
});

test('an SVG with only a viewBox is drawn large, in its own proportions', async () => {
  const page = await demo.open();
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 4"><path d="M2 0h4v4H2z"/></svg>';
  await choose(page, { name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(svg) });
  assert.deepEqual(await measure(page), [128, 128, 255, 255]);
});

test('a bad file gets its reason, and the hero stays', async () => {
  const page = await demo.open();
  await button(page, '👻').click();
  const huge = join(scratchFolder(), 'huge.png');
  writeFileSync(huge, Buffer.alloc(50_000_001));
  const file = (name, buffer) => ({ name, mimeType: 'image/png', buffer });
  for (const [given, reason] of [
    [
      file('<b>.png', Buffer.from('hello')),
      'It is damaged, or is not a PNG, JPEG, WebP, GIF or SVG picture.',
    ],
    [
      file('empty.png', Buffer.alloc(0)),
      'It is damaged, or is not a PNG, JPEG, WebP, GIF or SVG picture.',
    ],
    [png(4, 4, () => CLEAR, 'clear.png'), 'It is wholly transparent.'],
    [{ name: 'huge.png', path: huge }, 'It is over 50 MB.'],
  ]) {
    await choose(page, given.path ?? given);
    await eventually(
      () => page.locator('#editor [role=alert]').textContent(),
      `“${given.name}” was not used. ${reason}`,
    );
    assert.equal(await sprite(page), '👻');
  }
});
