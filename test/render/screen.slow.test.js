import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { LANGUAGES } from 'runner-game/settings';
import { useHost } from '../support/host.js';
import { isRelease } from '../support/tier.js';

const host = useHost();

const SIZES = ['360x640', '390x844', '640x360', '844x390', '1280x480', '1920x1080'].map((size) =>
  size.split('x').map(Number),
);
const GENTLE = 'mode="quest" difficulty="gentle" duration="15" seed="a" muted';
const PRIZE = `<p slot="win" hidden>Happy birthday, dear Mia!<br>Your code is BREW10</p>
  <a slot="win" href="#shop" hidden>Order now</a>`;
const SLOTS = [
  PRIZE,
  '<p slot="start">Reach the café and take ten per cent off.</p>',
  '<span slot="notice">Exporting: 40 %</span>',
  `<p slot="over">${'A long goodbye. '.repeat(30)}</p>`,
];

const tag = ([width, height], attributes, children = '') =>
  `<runner-game ${attributes} style="width:${width}px;${height ? `height:${height}px` : ''}">${children}</runner-game>`;

const open = (options) =>
  host.open('<meta charset="utf-8"><script src="/dist/runner-game.all.min.js"></script>', {
    viewport: { width: 1980, height: 1200 },
    ...options,
  });

/** Shows a screen, and gives what one function of screen.js says of it. */
const ask = (page, question, markup, screen) =>
  page.evaluate(
    async ([question, markup, screen]) => {
      const helpers = await import('/test/render/screen.js');
      return helpers[question](await helpers.show(markup, screen));
    },
    [question, markup, screen],
  );

for (const [device, seed] of [
  ['a mouse', 1],
  ['a finger', 2],
]) {
  test(`with ${device}, no two pieces overlap, nothing is cut off, and nothing hides a hazard`, async () => {
    const page = await open({ hasTouch: device === 'a finger' });
    const game = fc.record({
      size: fc.oneof(
        fc.constantFrom(...SIZES),
        fc.tuple(fc.constantFrom(240, 280, 360, 480, 600, 720, 1100)),
      ),
      mode: fc.constantFrom(
        'mode="endless"',
        'mode="journey"',
        'mode="quest" word="ABCDEFGHIJKL"',
        `${GENTLE} word="MIA"`,
      ),
      screen: fc.constantFrom('start', 'play', 'pause', 'result', 'win'),
      look: fc.constantFrom('pixel', 'classic'),
      lang: fc.constantFrom('en', ...LANGUAGES),
      more: fc.subarray([
        'frameless',
        'share',
        'hide="toolbar"',
        'world="snow"',
        'goal="500"',
        'name="Café Moka"',
        'sprite-logo="#k#k#k#/#######"',
        'sprite-friend="😀"',
      ]),
      slots: fc.subarray(SLOTS),
    });
    const faults = [];
    for (const { size, mode, screen, look, lang, more, slots } of fc.sample(game, {
      seed,
      numRuns: isRelease ? 400 : 50,
    })) {
      const attributes = `${screen === 'win' ? `${GENTLE} word="MIA"` : mode} look=${look} lang=${lang} muted ${more.join(' ')}`;
      const found = await ask(page, 'faultsOf', tag(size, attributes, slots.join('')), screen);
      if (found.length > 0)
        faults.push(
          `${size} ${screen} ${attributes} ${slots.map((slot) => SLOTS.indexOf(slot))}: ${found}`,
        );
    }
    assert.deepEqual(faults, []);
  });
}

test("two lines of the owner's text and a button are whole at each size", async () => {
  const page = await open({ hasTouch: true });
  for (const size of SIZES) {
    const markup = tag(size, `${GENTLE} word="MIA" share sprite-face="😀"`, PRIZE);
    assert.ok(await ask(page, 'isWhole', markup, 'win'), `${size}`);
  }
});

test('on an upright phone a date and a place keep a line each, and prose wraps', async () => {
  const page = await open({ hasTouch: true });
  const countsFor = (...lines) => {
    const slots = lines.map((line) => `<p slot="win" hidden>${line}</p>`).join('');
    return ask(page, 'lineCountsOf', tag([390, 844], GENTLE, slots), 'win');
  };
  const date = 'Saturday 12 June 2027, 2 pm';
  assert.deepEqual(await countsFor(date, 'St Mary’s Church, Ambleside'), [1, 1]);
  const [besideProse, prose] = await countsFor(date, 'Come and dance. '.repeat(4));
  assert.deepEqual([besideProse, prose > 1], [1, true]);
});

test('a returning winner’s start has one filled button, which is the prize’s link if it has one', async () => {
  const page = await open();
  for (const [prize, isFilled] of [
    [PRIZE, false],
    ['<p slot="win" hidden>Well done</p>', true],
  ]) {
    const markup = tag([844, 390], GENTLE, prize);
    await ask(page, 'isWhole', markup, 'win');
    const background = await page.evaluate(async (markup) => {
      document.body.innerHTML = markup;
      await window.clock.settle(4);
      const prompt = document
        .querySelector('runner-game')
        .shadowRoot.querySelector('[part=prompt]');
      return getComputedStyle(prompt).backgroundColor;
    }, markup);
    assert.equal(background !== 'rgba(0, 0, 0, 0)', isFilled, prize);
  }
});

test('on an upright phone the hero is large at both ends, a face is plain in play, and the soil is low', async () => {
  const page = await open({ hasTouch: true, reducedMotion: 'reduce' });
  const hero = tag([390, 844], `${GENTLE} sprite-runner="m=#f0f m" sprite-crowd="#"`);
  for (const screen of ['start', 'win']) {
    const { height } = await ask(page, 'sizeOfMagenta', hero, screen);
    assert.ok(height >= 96, `${screen}: ${height}`);
  }
  const { width } = await ask(
    page,
    'sizeOfMagenta',
    tag([390, 844], `${GENTLE} sprite-face="m=#f0f m"`),
    'play',
  );
  // With reduced motion the camera has cut to the view of play.
  assert.ok(width >= 48 && width < 60, `${width}`);
  const field = page.locator('[part=stage]');
  const soil = await field.evaluate((each) => parseFloat(getComputedStyle(each, '::after').height));
  assert.ok(soil <= 844 / 5, `${soil}`);
  assert.equal(await page.locator('.zone:visible').count(), 0);
  assert.doesNotMatch(await field.innerText(), /duck|▼/);
});

test('hide takes the score and the stars', async () => {
  const page = await open();
  for (const [hide, isShown] of [
    ['', true],
    ['score stars', false],
  ]) {
    await ask(page, 'isWhole', tag([640, 360], `${GENTLE} hide="${hide}"`), 'win');
    const text = await page.locator('[part=card]').innerText();
    assert.deepEqual([/★/.test(text), /\d/.test(text)], [isShown, isShown]);
  }
});
