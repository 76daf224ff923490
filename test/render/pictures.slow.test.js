import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { launchChromium } from '../../scripts/chromium.js';
import { installClock } from '../support/clock.js';
import { gif } from '../studio/pictures.js';
import { eventually } from '../support/daemon.js';
import { look, pageOf, SCRIPT, settle, step } from '../support/host.js';
import { ROOT } from '../support/package.js';
import { serve } from '../support/server.js';
import { awaitInk, file, findInk, GREEN, MAGENTA, raster, ROBOT, svg, withSize } from './ink.js';

/** Reserved for a future emoji. */
const NO_SUCH_EMOJI = '&#x1fc00;';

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
/** By its place, since the start button has the robot's colour too. */
const showsRobot = async () => (await look(page, 'colorIn', [64, 129, 39, 39])) === `${ROBOT}`;
const awaitRobot = () => eventually(async () => assert.ok(await showsRobot()));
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

for (const [name, attributes, swap] of [
  ['lazy and far below', 'loading="lazy" src="square.png"'],
  ['given its src later', '', true],
  ['a placeholder at first', `src="${inline(1, 1, '')}"`, true],
  ['lazy, and a placeholder at first', `loading="lazy" src="${inline(1, 1, '')}"`, true],
]) {
  test(`an image element that is ${name} shows its real picture`, async () => {
    await open('', `<img ${attributes} style="position: absolute; top: 30000px">`);
    await onGame((game) => void (game.sprites = { runner: document.querySelector('img') }));
    await findInk(page, MAGENTA);
    if (swap) await page.evaluate(() => void (document.querySelector('img').src = 'square.png'));
    assertNear((await magenta()).h, 39);
  });
}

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

test('an SVG keeps its proportions where the browser gives no size for it, as Firefox 122 does', async () => {
  const sizeless = `<script>
    for (const name of ['naturalWidth', 'naturalHeight']) {
      Object.defineProperty(HTMLImageElement.prototype, name, { get: () => 0 });
    }</script><style>img { width: 100% !important }</style>`;
  await open(`sprite-runner="${inline(30, 20)} trim 0%"`, sizeless);
  assertNear((await magenta()).w, 58);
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

test('no frame of a strip shows its neighbour, at any scale', async () => {
  for (const side of [16, 100, 333, 1100]) {
    const strip = await raster(page, 'image/png', 2 * side, side, ['#f0f', '#0f0']);
    server.routes[`/strip${side}.png`] = file('image/png', strip);
    await open(`frameless sprite-runner="strip${side}.png 2 frames"`);
    await magenta();
    for (const width of [720, 300, 517, 1900]) {
      await onGame((game, width) => void (game.style.width = `${width}px`), width);
      await settle(page);
      const greenest = await onGame((game) => {
        const canvas = game.shadowRoot.querySelector('canvas');
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
        copy.drawImage(canvas, 0, 0);
        const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
        let most = 0;
        // A mix of magenta and green has as much red as blue, and the rest in green.
        for (let i = 0; i < data.length; i += 4) {
          const isMixed = data[i + 3] > 200 && data[i] > 100 && data[i] === data[i + 2];
          if (isMixed && Math.abs(data[i] + data[i + 1] - 255) < 3)
            most = Math.max(most, data[i + 1]);
        }
        return most;
      });
      assert.equal(greenest, 0, `frames of ${side} px in a game of ${width} px`);
    }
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
    // The barrier under a flat one is in the colour of hazards.
    await open(`sprite-bug="${sprite}" sprite-flyer="." style="--runner-hazard: #f0f"`);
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

test('a flat obstacle is drawn once, on top of a barrier', async () => {
  await open(`sprite-bug="${inline(400, 100)}" sprite-flyer="." style="--runner-hazard: #0f0"`);
  const [picture, barrier] = await awaitInk(page, MAGENTA, GREEN);
  assertNear(picture.h, 10);
  assertNear(picture.h + barrier.h, 30);
  assertNear(barrier.w, 33);
});

test('a flat hero stands on legs, as high as its box', async () => {
  await open(`sprite-runner="${inline(600, 100)}"`);
  const [picture] = await awaitInk(page, MAGENTA);
  await open('sprite-runner="square.png"');
  const box = await magenta();
  assertNear(picture.bottom - picture.h, box.bottom - box.h);
});

const square = (x, y, side, more = '') =>
  `<rect x='${x}' y='${y}' width='${side}' height='${side}' fill='#f0f' ${more}/>`;
const PADDED = inline(100, 100, square(20, 10, 40));

test('margins, specks and faint shadows are trimmed, unless the page says how much', async () => {
  await open('sprite-runner="square.png"');
  const box = await magenta();
  const dirt = square(97, 97, 1) + square(15, 20, 60, "opacity='.2'");
  for (const sprite of [PADDED, inline(100, 100, square(20, 10, 40) + dirt)]) {
    await open(`sprite-runner="${sprite}"`);
    const drawn = await magenta();
    for (const side of ['left', 'bottom', 'w', 'h']) assertNear(drawn[side], box[side]);
  }
  await open(`sprite-runner="${PADDED} trim 0%"`);
  assertNear((await magenta()).h, 0.4 * 39);
  await open(`sprite-skyline="${PADDED}"`);
  assertNear((await magenta()).h, 0.4 * 120);
});

test('frames share one box', async () => {
  const [small, large] = [square(40, 60, 20), square(30, 40, 40)];
  const strip = inline(200, 100, small + square(130, 40, 40));
  for (const sprite of [
    `${strip} 2 frames`,
    `${inline(100, 100, small)}, ${inline(100, 100, large)}`,
  ]) {
    await open(`sprite-runner="${sprite}"`);
    assertNear((await magenta()).h, 39 / 2);
  }
});

test('a sheet is played row after row, or one row alone', async () => {
  const sheet = inline(20, 20, `${square(0, 0, 20)}<path d='M0 10h20v10H0z' fill='#0f0'/>`);
  await open(`sprite-runner="${sheet} 2x2 frames row 2"`);
  assert.equal((await awaitInk(page, GREEN, MAGENTA))[1], null);
  await open(`sprite-runner="${sheet} 2x2 frames"`);
  assert.equal((await awaitInk(page, MAGENTA, GREEN))[1], null);
  await onGame((game) => game.start());
  await step(page, 18);
  assertNear((await findInk(page, GREEN))[0].w, 39);
});

test('a picture shows whole where pixels read as noise, as nothing or not at all', async () => {
  for (const read of [
    'data.forEach((_, i) => (data[i] = i < data.length / 2 ? 0 : (i * 97) % 256))',
    'data.fill(0)',
    'throw new Error("Blocked")',
  ]) {
    await open(
      // An emoji that was taken for missing would give a warning.
      `sprite-runner="${PADDED}" sprite-bug="&#x1f335;"`,
      `<script>
        const { prototype } = OffscreenCanvasRenderingContext2D;
        const { getImageData } = prototype;
        prototype.getImageData = function (...area) {
          const pixels = getImageData.apply(this, area);
          const { data } = pixels;
          // The test's own screenshots are as wide as the window.
          if (pixels.width < 720) { ${read} }
          return pixels;
        };
      </script>`,
    );
    assertNear((await magenta()).h, 0.4 * 39);
  }
});

test('a picture from another origin is trimmed with `crossorigin`, and shows in any case', async (context) => {
  const padded = svg(100, 100, square(20, 10, 40));
  const elsewhere = await serve(ROOT, {
    '/closed.svg': file('image/svg+xml', padded),
    '/open.svg': (request, response) => {
      response.setHeader('access-control-allow-origin', '*');
      file('image/svg+xml', padded)(request, response);
    },
  });
  context.after(elsewhere.close);
  server.routes['/moved.svg'] = (request, response) =>
    response.writeHead(302, { location: `${elsewhere.url}/closed.svg` }).end();
  const logged = [];
  const log = (line) => logged.push(line.text());
  page.on('console', log);
  for (const sprite of [`${elsewhere.url}/closed.svg`, 'moved.svg']) {
    await open(`sprite-runner="${sprite}"`);
    assertNear((await magenta()).h, 0.4 * 39);
  }
  page.off('console', log);
  assert.deepEqual(logged, []);
  await open(`sprite-runner="${elsewhere.url}/open.svg crossorigin"`);
  assertNear((await magenta()).h, 39);
  await open(`sprite-runner="${elsewhere.url}/closed.svg crossorigin"`);
  assertNear((await magenta()).h, 0.4 * 39);
});

test('a large picture that comes during a run waits for a break', async () => {
  const large = file('image/png', await raster(page, 'image/png', 2500, 2500));
  server.routes['/large.png'] = large;
  await open();
  await onGame(async (game) => {
    game.start();
    game.sprites = { runner: 'large.png' };
    await Object.assign(new Image(), { src: 'large.png' }).decode();
  });
  await step(page, 30);
  assert.deepEqual(await findInk(page, MAGENTA), [null]);
  await onGame((game) => game.pause());
  await step(page, 1);
  await onGame((game) => game.resume());
  await step(page, 1);
  await magenta();
});

test('a half-transparent halo does not pass for a light edge', async () => {
  const halo = "<path d='M0 0h20v20H0z' fill='#fff' opacity='.5'/><path d='M1 1h18v18H1z'/>";
  await open(`sprite-runner="${inline(20, 20, halo)}"`);
  await eventually(async () => {
    const [row] = await look(page, 'pixelsIn', [58, 150, 20, 1]);
    assert.ok(row.find((pixel) => pixel[3] === 255)[0] > 200);
  });
});

test('a figure has a rim where its sky calls for one', async () => {
  const [light, dark] = ['255,255,255', '20,24,48'];
  const frameless = (text, sky) => `frameless style="color: ${text}; background: ${sky}"`;
  for (const [color, attributes, rims] of [
    ['#000', '', [light]],
    ['#ff0', '', []],
    ['#000', frameless('#eee', '#111'), [light]],
    ['#000', frameless('#111', '#fff'), []],
    ['#ff0', frameless('#111', '#fff'), [dark]],
    ['#ff0', 'style="--runner-bg: #fff"', [dark]],
    ['#000', 'style="--runner-sky: linear-gradient(#fff, #000)"', [light]],
    ['#f00', 'style="--runner-sky: linear-gradient(#fff, #000)"', [light, dark]],
  ]) {
    await open(`${attributes} sprite-runner="${inline(9, 9).replace('#f0f', color)}"`);
    const colors = await eventually(async () => {
      const [row] = await look(page, 'pixelsIn', [58, 150, 20, 1]);
      const solid = row.filter((pixel) => pixel[3] === 255).map((pixel) => `${pixel.slice(0, 3)}`);
      assert.ok(solid.length > 10);
      return [...new Set(solid)];
    });
    assert.deepEqual(colors.slice(0, -1), rims, `${color} ${attributes}`);
  }
});

for (const name of ['pixel', 'classic']) {
  test(`one still picture leans, stretches, ducks and tumbles: ${name}`, async () => {
    await open(`look="${name}" sprite-runner="${inline(7, 10)}"`);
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

test('no pose of a hero is cut off, whatever its proportions', async () => {
  await open();
  const cutOff = await page.evaluate(async () => {
    const { FIGURES } = await import('/dist/art/catalogue.js');
    const { pose, poseMargin } = await import('/dist/art/sprites/poses.js');
    const paint = (context, w, h) => context.fillRect(0, 0, w, h);
    const rim = 2;
    const found = [];
    for (const ratio of [0.3, 0.7, 0.9, 1, 1.1, 1.25, 1.4, 1.6, 2, 3]) {
      for (const name of ['runner', 'jump', 'duck', 'crash']) {
        const { w, h } = FIGURES[name];
        const cutouts = [{ ratio, paint, isStill: true }];
        const room = Math.floor(poseMargin(FIGURES[name], cutouts)) - rim;
        for (const frame of [false, true].flatMap((lent) => pose(cutouts, name, 'hero', lent))) {
          const context = new OffscreenCanvas(200, 200).getContext('2d');
          context.translate(80, 80);
          frame(context, w, h, '#000');
          context.resetTransform();
          context.clearRect(80 - room, 80 - room, w + 2 * room, h + 2 * room);
          if (context.getImageData(0, 0, 200, 200).data.some(Boolean))
            found.push(`${name} ${ratio}`);
        }
      }
    }
    return [...new Set(found)];
  });
  assert.deepEqual(cutOff, []);
});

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
  assert.equal(await showsRobot(), false);
  const waits = () => page.evaluate(() => [...window.waits.keys()]);
  const begun = await waits();
  await onGame((game) => void (game.sprites = { ...game.sprites }));
  assert.deepEqual(await waits(), begun);

  await page.evaluate(() => window.waits.forEach((action) => action()));
  await onGame((game) => game.start());
  await step(page, 60);
  await awaitRobot();
  release();
  await eventually(async () => {
    await step(page, 1);
    assert.ok((await findInk(page, MAGENTA))[0]);
  });
  assert.ok((await onGame((game) => game.score)) >= 10);
});

test('whenPainted() waits for a slow picture, past its stand-in, and not for a missing one', async () => {
  const release = stall('/slow.png');
  await open('sprite-runner="slow.png" sprite-bug="missing.png"');
  await onGame((game) => {
    const canvas = game.shadowRoot.querySelector('canvas');
    game.whenPainted().then(() => (window.painted = canvas.toDataURL()));
    window.waits.forEach((action) => action());
  });
  await awaitRobot();
  assert.equal(await page.evaluate('window.painted'), undefined);
  release();
  await magenta();
  const last = await onGame(async (game) => {
    await game.whenPainted();
    return game.shadowRoot.querySelector('canvas').toDataURL();
  });
  assert.ok((await page.evaluate('window.painted')) === last);
  assert.match(`${warnings.splice(0)}`, /sprite-bug/);
});

test('a picture that cannot be used gives the built-in one, and one warning with the cause', async () => {
  server.routes['/damaged.png'] = file('image/png', 'no picture');
  server.routes['/huge.png'] = file('image/png', await raster(page, 'image/png', 8193, 1));
  const vast = withSize(await raster(page, 'image/png', 9, 9), 40_000, 40_000);
  server.routes['/vast.png'] = file('image/png', vast);
  server.routes['/late-start.gif'] = file('image/gif', gif(9, 9, [() => false, () => true]).buffer);
  const policy = `<meta http-equiv="Content-Security-Policy" content="img-src data:">`;
  for (const [sprite, cause, head] of [
    ['missing.png', /missing/],
    ['square.png, missing.png', /missing/],
    ['damaged.png', /damaged/],
    ['square.png', /blocked/, policy],
    ['huge.png', /over 8192 pixels/],
    ['vast.png', /too large/],
    [`data:image/png;base64,${vast.toString('base64')}`, /too large/],
    [inline(9, 9, ''), /wholly transparent/],
    ['late-start.gif', /first frame/],
    [NO_SUCH_EMOJI, /fonts lack/],
    [`&#x1f415;&zwj;${NO_SUCH_EMOJI}`, /fonts lack/],
    ['none', /only scenery/],
    ['r=var(--brand); r', /a colour after r=/],
  ]) {
    await open(`sprite-runner="${sprite}"`, head);
    await awaitRobot();
    assert.equal(warnings.length, 1, sprite);
    assert.match(warnings.pop(), new RegExp(`sprite-runner=.*: .*${cause.source}`));
  }
});

test('no pixel is read back during a run', async () => {
  const spy = `<script>
    window.reads = 0;
    for (const kind of [HTMLCanvasElement, OffscreenCanvas, CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      for (const name of ['getImageData', 'toDataURL', 'toBlob', 'convertToBlob']) {
        const real = kind.prototype[name];
        if (real) kind.prototype[name] = function (...given) { reads++; return real.apply(this, given); };
      }
    }</script>`;
  await open('sprite-runner="square.png" sprite-bug="🌵" sprite-ground="g=green; g"', spy);
  await magenta();
  const before = await page.evaluate(() => window.reads);
  await onGame((game) => game.start());
  await step(page, 600);
  assert.equal(await page.evaluate(() => window.reads), before);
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
    await window.clock.settle();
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
