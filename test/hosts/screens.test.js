import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRun } from 'runner-game/game';
import { playFor } from '../support/bot.js';
import { look, SCRIPT, settle, useHost } from '../support/host.js';
import { BUG, contrast, ROBOT } from '../support/picture.js';
import { colorsIn, colorsInField, standsOut } from '../support/screen.js';

const host = useHost();
const gameWith = (attributes) =>
  `${SCRIPT}<runner-game ${attributes} style="width:720px"></runner-game>`;

async function assertVisible(page) {
  for (const [x, y, w, h] of [ROBOT, BUG]) {
    assert.ok(standsOut(await colorsInField(page, [x - 9, y, w + 18, h - 3])), `figure at ${x}`);
  }
  for (const part of await page.locator('[part=toolbar] button, [part=stage] p').all()) {
    assert.ok(standsOut(await colorsIn(page, await part.boundingBox())), await part.innerHTML());
  }
}

test('stays sharp through zoom while idle', async () => {
  const page = await host.open(gameWith('look="classic"'));
  const session = await page.context().newCDPSession(page);
  for (const deviceScaleFactor of [1.25, 2, 3, 1]) {
    // A real zoom changes the window's width too, and emulation reports nothing without that.
    const width = Math.round(2400 / deviceScaleFactor);
    await session.send('Emulation.setDeviceMetricsOverride', {
      width,
      height: 600,
      deviceScaleFactor,
      mobile: false,
    });
    await settle(page);
    assert.equal(
      await page.locator('[part=stage] > canvas').evaluate((canvas) => canvas.width),
      720 * deviceScaleFactor,
    );
    assert.equal(await look(page, 'colorIn', ROBOT), '94,234,212');
  }
});

test('a dense screen gets fewer pixels only while its frames come late', async () => {
  const page = await host.open(gameWith('id="game" look="classic"'), { deviceScaleFactor: 3 });
  const densityAfter = async (code) => {
    await page.evaluate(code);
    await settle(page);
    return page.locator('[part=stage] > canvas').evaluate((canvas) => canvas.width / 720);
  };
  const replay = playFor(createRun(), 1800).replay();
  assert.equal(await densityAfter(`game.watch('${replay}'); clock.step(130)`), 3);
  assert.equal(await densityAfter('clock.step(1, 200); clock.step(130)'), 3, 'one hitch');
  assert.equal(await densityAfter('game.maxFps = 30; clock.step(1)'), 3);
  assert.equal(await densityAfter('clock.step(300)'), 3, 'the page’s own cap');
  assert.equal(await densityAfter('game.maxFps = 0; clock.step(1)'), 3);
  assert.equal(await densityAfter('clock.step(200, 20)'), 3, 'a screen of 50 Hz');
  const everyFifthLate = 'for (let i = 0; i < 8; i++) clock.step(4), clock.step(1, 2000 / 60)';
  assert.equal(await densityAfter(everyFifthLate), 2, 'within a second');
  assert.equal(await densityAfter('game.pause()'), 3);
  assert.equal(await densityAfter('game.maxFps = 30; game.resume()'), 3);
  assert.equal(await densityAfter('clock.step(100, 50)'), 2, 'slower than the page’s own cap');
});

for (const style of ['pixel', 'classic']) {
  test(`the robot and the bugs keep 3:1 with all behind them, by day and by night: ${style}`, async () => {
    const page = await host.open(gameWith(`look="${style}"`));
    const figures = [await look(page, 'colorIn', ROBOT), await look(page, 'colorIn', BUG)];
    // With no figures in the way, the screen shows only what they can pass in front of.
    await page.locator('runner-game').evaluate((game) => {
      const names = ['runner', 'bug', 'tall-bug', 'flyer', 'packet'];
      game.sprites = Object.fromEntries(names.map((name) => [name, '.']));
    });
    for (const ticks of [60, 2500]) {
      const run = playFor(createRun(), ticks);
      assert.equal(run.score > 720 && run.score < 900, ticks > 60, `${run.score}`);
      await page.locator('runner-game').evaluate(
        async (game, [replay, ticks]) => {
          game.watch(replay);
          window.clock.step(ticks - 1);
          await window.clock.settle();
          await Promise.all(game.shadowRoot.getAnimations().map(({ finished }) => finished));
        },
        [run.replay(), ticks],
      );
      const behind = await colorsInField(page, [120, 96, 600, 70]);
      const least = Math.min(
        ...figures.flatMap((figure) => behind.map((color) => contrast(figure, color))),
      );
      assert.ok(least >= 3, `${least} at tick ${ticks}`);
    }
  });
}

for (const mode of ['', 'frameless look="classic"']) {
  for (const colorScheme of ['light', 'dark']) {
    test(`forced ${colorScheme} colours keep everything visible: ${mode}`, async () => {
      const theme = '<style>body{color:#888;--runner-accent:#fff;--runner-hazard:#000}</style>';
      const page = await host.open(theme + gameWith(mode));
      await page.emulateMedia({ forcedColors: 'active', colorScheme });
      await page.evaluate(() => window.clock.settle(12));
      await assertVisible(page);
      const stage = page.locator('[part=stage]');
      const { x, y } = await stage.boundingBox();
      const edge = { x, y: y + 9, width: 9, height: 9 };
      assert.equal(standsOut(await colorsIn(page, { ...edge, x: x + 1 })), false);
      await stage.press('Shift');
      assert.ok(standsOut(await colorsIn(page, { ...edge, x: x + 1 })));
    });
  }

  test(`prints dark on white within the page, and the screen's colours return: ${mode}`, async () => {
    const theme = '<style>body{color:#eee}@media screen{body{background:#111}}</style>';
    const page = await host.open(theme + gameWith(mode));
    const screen = await page.screenshot();
    await page.emulateMedia({ media: 'print' });
    await settle(page);
    await assertVisible(page);
    assert.equal((await colorsInField(page, [0, 0, 720, 200]))[0], '255,255,255');
    // A printer lays the page out at the paper's width, and runs no script before it prints.
    const widthOnPaper = await page.evaluate(() => {
      const { body } = document;
      body.style.width = '500px';
      const { scrollWidth } = body;
      body.style.width = '';
      return scrollWidth;
    });
    assert.equal(widthOnPaper, 500);
    await page.emulateMedia({ media: 'screen' });
    await settle(page);
    assert.ok(screen.equals(await page.screenshot()));
  });
}
