import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { launchChromium } from '../../scripts/chromium.js';
import { installClock } from '../support/clock.js';
import { eventually } from '../support/daemon.js';
import { pageOf, SCRIPT, settle, step } from '../support/host.js';
import { ROOT } from '../support/package.js';
import { serve } from '../support/server.js';
import { awaitInk, file, findInk, GREEN, MAGENTA, raster, ROBOT, svg } from './ink.js';

let browser, server, page;
const [warnings, errors] = [[], []];

/** Holds back the wait before a stand-in, so that no test depends on how fast a picture loads. */
function holdPatience() {
  const { setTimeout, clearTimeout } = window;
  const waits = (window.waits = new Map());
  let lastId = 0;
  window.setTimeout = (action, ms) =>
    ms === 500 ? (waits.set(--lastId, action), lastId) : setTimeout(action, ms);
  window.clearTimeout = (id) => waits.delete(id) || clearTimeout(id);
}

before(async () => {
  [browser, server] = await Promise.all([launchChromium(), serve(ROOT)]);
  page = await browser.newPage({ viewport: { width: 720, height: 250 } });
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => line.type() === 'warning' && warnings.push(line.text()));
  await page.addInitScript(installClock);
  await page.addInitScript(holdPatience);
  server.routes['/square.png'] = file('image/png', await raster(page, 'image/png', 200, 200));
});
afterEach(() => assert.deepEqual([...warnings.splice(0), ...errors.splice(0)], []));
after(() => Promise.all([browser.close(), server.close()]));

async function open(attributes = '', head = '') {
  server.routes['/'] = pageOf(
    `${head}<style>body { margin: 0 } runner-game::part(stage) { outline: none }</style>${SCRIPT}
    <runner-game seed="a" storage-key="none" ${attributes}></runner-game>`,
  ).replace('<body>', '');
  await page.goto(server.url, { waitUntil: 'domcontentloaded' });
  await settle(page);
}
const onGame = (action, argument) => page.locator('runner-game').evaluate(action, argument);
const inline = (...shape) => `data:image/svg+xml,${svg(...shape)}`;
const magenta = async () => (await awaitInk(page, MAGENTA))[0];
const assertNear = (value, wanted) =>
  assert.ok(Math.abs(value - wanted) <= 2.5, `${value}, not ${wanted}`);

/** A picture that comes only when the returned function is called. */
function stall(path) {
  let release;
  const promise = new Promise((resolve) => (release = resolve));
  server.routes[path] = (...exchange) =>
    promise.then(() => server.routes['/square.png'](...exchange));
  return release;
}

test('each file type is drawn in its colours, on the ground, under a real file name', async () => {
  await open('sprite-runner="m=#f0f; m"');
  const box = await magenta();
  for (const [name, type, body] of [
    ['My Cat (1), final.PNG', 'image/png'],
    ['cat.webp?w=1,2&v=3', 'image/webp'],
    ['Photo 1.JPG', 'image/jpeg'],
    ['logo', 'image/svg+xml', svg(8, 8)],
  ]) {
    const { pathname } = new URL(name, server.url);
    server.routes[pathname] = file(type, body ?? (await raster(page, type, 300, 300)));
    await open(`sprite-runner="/${name}"`);
    const drawn = await magenta();
    for (const side of ['left', 'bottom', 'w', 'h']) assertNear(drawn[side], box[side]);
  }
});

test('blob: addresses, image elements and bitmaps are drawn', async () => {
  for (const form of ['address', 'element', 'bitmap']) {
    await open();
    await onGame(async (game, form) => {
      const blob = await (await fetch('/square.png')).blob();
      const element = Object.assign(new Image(5, 90), { src: '/square.png' });
      const forms = {
        address: URL.createObjectURL(blob),
        element,
        bitmap: await createImageBitmap(blob),
      };
      game.sprites = { runner: forms[form] };
    }, form);
    assertNear((await magenta()).w, 39);
  }
});

test('a bitmap that the page has closed is still drawn, at any later size', async () => {
  await open();
  await onGame(async (game) => {
    window.bitmap = await createImageBitmap(await (await fetch('/square.png')).blob());
    game.sprites = { runner: window.bitmap };
  });
  const { h } = await magenta();
  await onGame((game) => (window.bitmap.close(), void (game.style.height = '150px')));
  await settle(page);
  assert.ok((await magenta()).h < h - 5);
});

test('a picture gains detail when the game grows', async () => {
  const stripes = [...Array(20).keys()].map((i) => `M${2 * i} 0h1v100h-1z`).join('');
  await page.setViewportSize({ width: 3000, height: 1000 });
  const picture = inline(40, 40, `<path d='${stripes}' fill='#f0f'/>`);
  await open(`sprite-runner="${picture}" style="width:200px"`);
  await page.waitForFunction(() => performance.getEntriesByType('paint').length);
  await onGame((game) => void (game.style.width = ''));
  const { w, h, count } = await magenta();
  await page.setViewportSize({ width: 720, height: 250 });
  assert.ok(count > (w * h) / 5, `${count} of ${w} × ${h}`);
});

test('several addresses, and a strip, are frames that take turns', async () => {
  server.routes['/green.png'] = file('image/png', await raster(page, 'image/png', 9, 9, ['#0f0']));
  server.routes['/strip.png'] = file(
    'image/png',
    await raster(page, 'image/png', 32, 16, ['#f0f', '#0f0']),
  );
  for (const sprite of ['square.png, green.png', 'strip.png 2 frames']) {
    await open(`sprite-runner="${sprite}"`);
    assert.equal((await awaitInk(page, MAGENTA, GREEN))[1], null);
    await onGame((game) => game.start());
    await step(page, 18);
    const [first, second] = await findInk(page, MAGENTA, GREEN);
    assert.equal(first, null);
    assertNear(second.w, 39);
  }
});

test('small pixel art keeps hard edges, and mirror turns it round', async () => {
  server.routes['/art.png'] = file(
    'image/png',
    await raster(page, 'image/png', 2, 2, ['#f0f', '#0f0']),
  );
  for (const [sprite, isMirrored] of [
    ['art.png', false],
    ['art.png mirror', true],
    ['m=#f0f; g=#0f0; mg mirror', true],
  ]) {
    await open(`sprite-runner="${sprite}"`);
    const [one, other] = await awaitInk(page, MAGENTA, GREEN);
    assert.ok(one.w + other.w >= 36);
    assert.equal(one.left > other.left, isMirrored);
  }
});

test('an obstacle of any proportions covers its box', async () => {
  await open('sprite-bug="m=#f0f; m"');
  const box = await magenta();
  for (const sprite of [
    ...[10, 25, 45, 60, 100, 190, 400, 800].map((width) => inline(width, 100)),
    `${inline(10, 10, "<path d='M2 2h6v6H2z' fill='#f0f'/>")} trim 20%`,
  ]) {
    await open(`sprite-bug="${sprite}"`);
    const { w, h, bottom } = await magenta();
    assertNear(bottom, box.bottom);
    for (const [drawn, hit] of [
      [w, 33],
      [h, 30],
    ]) {
      assert.ok(drawn >= hit * 0.7 && drawn <= hit * 1.3, `${w} x ${h}: ${sprite}`);
    }
  }
});

for (const look of ['pixel', 'classic']) {
  test(`one still picture leans, stretches, ducks and tumbles: ${look}`, async () => {
    await open(`look="${look}" sprite-runner="${inline(7, 10)}"`);
    const still = await magenta();
    await page.getByRole('application').press('Enter');
    await step(page, 50);
    const running = await magenta();
    assert.ok(running.w > still.w);
    await page.keyboard.down('ArrowDown');
    await step(page, 15);
    assert.ok((await magenta()).h <= 27);
    await page.keyboard.up('ArrowDown');
    await page.keyboard.down('ArrowUp');
    await step(page, 3);
    const jumping = await magenta();
    assert.ok(jumping.h > still.h && jumping.bottom < still.bottom - 10);
    await page.keyboard.up('ArrowUp');
    await step(page, 600);
    const fallen = await magenta();
    assert.ok(fallen.w > fallen.h);
    assert.ok(Math.abs(fallen.bottom - still.bottom) <= 5);
  });
}

test('a layer of any proportions spans the game without a seam, and none removes scenery', async () => {
  server.routes['/thin.png'] = file('image/png', await raster(page, 'image/png', 1, 4000));
  server.routes['/long.png'] = file('image/png', await raster(page, 'image/png', 8000, 40));
  for (const sprite of [
    'thin.png',
    'long.png',
    inline(37, 15),
    inline(41, 23),
    inline(2000, 130),
    'm=#f0f; m/m/m',
  ]) {
    await open(`frameless sprite-ground="${sprite}"`);
    const { w, h, count } = await magenta();
    assert.ok(w === 720 && count >= 720 * (h - 1), `${count} in ${w} x ${h}`);
  }
  const picture = () => onGame((game) => game.shadowRoot.querySelector('canvas').toDataURL());
  await open('sprite-skyline="." sprite-ground="." sprite-cloud="."');
  const blank = await picture();
  await open('sprite-skyline="none" sprite-ground="None" sprite-cloud="none"');
  assert.equal(await picture(), blank);
  await open();
  assert.notEqual(await picture(), blank);
});

test('the robot does not flash up, but stands in for a slow picture while the game plays', async () => {
  const release = stall('/slow.png');
  await open('sprite-runner="slow.png"');
  assert.deepEqual(await findInk(page, ROBOT), [null]);
  const waits = () => page.evaluate(() => [...window.waits.keys()]);
  const begun = await waits();
  await onGame((game) => void (game.sprites = { ...game.sprites }));
  assert.deepEqual(await waits(), begun);

  await page.evaluate(() => window.waits.forEach((action) => action()));
  await onGame((game) => game.start());
  await step(page, 60);
  await awaitInk(page, ROBOT);
  release();
  await eventually(async () => {
    await step(page, 1);
    assert.ok((await findInk(page, MAGENTA))[0]);
  });
  assert.ok((await onGame((game) => game.score)) >= 10);
});

test('a picture that cannot be used gives the built-in one, and one warning with the cause', async () => {
  server.routes['/damaged.png'] = file('image/png', 'no picture');
  server.routes['/huge.png'] = file('image/png', await raster(page, 'image/png', 8193, 1));
  const policy = `<meta http-equiv="Content-Security-Policy" content="img-src data:">`;
  for (const [sprite, cause, head] of [
    ['missing.png', /missing/],
    ['square.png, missing.png', /missing/],
    ['damaged.png', /damaged/],
    ['square.png', /blocked/, policy],
    ['huge.png', /over 8192 pixels/],
    ['none', /only scenery/],
    ['r=var(--brand); r', /a colour after r=/],
  ]) {
    await open(`sprite-runner="${sprite}"`, head);
    await awaitInk(page, ROBOT);
    assert.equal(warnings.length, 1, sprite);
    assert.match(warnings.pop(), new RegExp(`sprite-runner=.*: .*${cause.source}`));
  }
});

test('no pixel is read back in a whole run', async () => {
  const spy = `<script>
    window.reads = 0;
    for (const kind of [HTMLCanvasElement, OffscreenCanvas, CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      for (const name of ['getImageData', 'toDataURL', 'toBlob', 'convertToBlob']) {
        const real = kind.prototype[name];
        if (real) kind.prototype[name] = function (...given) { reads++; return real.apply(this, given); };
      }
    }</script>`;
  await open('sprite-runner="square.png" sprite-bug="🌵" sprite-ground="g=green; g"', spy);
  let screenshots = 0;
  await eventually(async () => {
    screenshots++;
    assert.ok((await findInk(page, MAGENTA))[0]);
  });
  await onGame((game) => game.start());
  await step(page, 600);
  assert.equal(await page.evaluate(() => window.reads), screenshots);
});

test('a picture that comes while the game is out of the page is drawn on its return', async () => {
  const release = stall('/late.png');
  await open('sprite-runner="late.png"');
  await onGame((game) => void (window.game = game).remove());
  release();
  await page.waitForLoadState('load');
  await page.evaluate(() => document.body.append(window.game));
  await magenta();
});

test('a removed game leaves no timer, and a stalled request does not keep it alive', async () => {
  stall('/never.png');
  await open();
  const waits = await page.evaluate(async () => {
    const game = document.body.appendChild(document.createElement('runner-game'));
    game.sprites = { runner: 'never.png' };
    await game.updateComplete;
    const during = window.waits.size;
    game.remove();
    window.removed = new WeakRef(game);
    return [during, window.waits.size];
  });
  assert.deepEqual(waits, [1, 0]);
  await eventually(async () => {
    await settle(page);
    await page.requestGC();
    assert.ok(await page.evaluate(() => !window.removed.deref()));
  });
});
