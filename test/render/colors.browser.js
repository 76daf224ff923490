import { expect, waitUntil } from '@open-wc/testing';
import { clock, find, main, mount, show, useMedia } from '../support/game.js';
import { BUG, colorIn, contrast, ROBOT, SCORE, swatch } from '../support/picture.js';

const RED = '200,0,0';
const BLUE = '0,0,200';
const becomes = (game, color) =>
  waitUntil(() => colorIn(game, ROBOT) === color, `The robot is not ${color}`, { timeout: 20_000 });
const backgroundOf = (game) => swatch(getComputedStyle(find(game, '[part=frame]')).backgroundColor);

describe('colours', () => {
  for (const look of ['pixel', 'classic']) {
    it(`frameless takes the text colour: ${look}`, async () => {
      main.style.color = `rgb(${RED})`;
      const game = await mount(`frameless look="${look}"`);
      expect([ROBOT, BUG, SCORE].map((box) => colorIn(game, box))).to.eql([RED, RED, RED]);
    });

    for (const mode of ['', 'frameless']) {
      it(`custom properties on an ancestor win: ${look} ${mode}`, async () => {
        main.style =
          '--runner-accent:#c80000;--runner-hazard:#0000c8;--runner-fg:#000;--runner-bg:#ffe';
        const game = await mount(`look="${look}" ${mode}`);
        expect([ROBOT, BUG, SCORE].map((box) => colorIn(game, box))).to.eql([RED, BLUE, '0,0,0']);
        expect(backgroundOf(game)).to.equal('255,255,238');
      });
    }
  }

  for (const value of [
    'oklch(70% 0.15 40)',
    'oklch(70% 0.4 150)',
    'color-mix(in oklab, red, blue)',
    'light-dark(red, lime)',
    'currentColor',
    'var(--a)',
    '#ff00ffe6',
  ]) {
    it(`${value} matches a CSS swatch`, async () => {
      main.style = `color:#c84;color-scheme:dark;--a:var(--b);--b:teal;--runner-accent:${value}`;
      const channels = colorIn(await mount(), ROBOT).split(',');
      for (const [i, wanted] of swatch(value, main).split(',').entries()) {
        expect(+channels[i]).to.be.closeTo(+wanted, 2);
      }
    });
  }

  for (const value of ['220 15% 99%', 'blurple', ' ', 'transparent']) {
    it(`--runner-accent: ${value} gives the default`, async () => {
      main.style = `color:rgb(${RED});--runner-accent:${value};--runner-hazard:${value}`;
      expect(colorIn(await mount(), ROBOT)).to.equal('94,234,212');
      expect(colorIn(await mount('frameless'), ROBOT)).to.equal(RED);
    });
  }

  it('a transparent --runner-bg takes the text colour', async () => {
    main.style = `--runner-bg:transparent;color:rgb(${RED})`;
    expect(colorIn(await mount(), SCORE)).to.equal(RED);
  });

  it('a dark or a faint --runner-bg alone keeps the score readable on a light page', async () => {
    main.style = '--runner-bg:#111';
    expect(contrast(colorIn(await mount('frameless'), SCORE), '17,17,17')).to.be.above(7);
    main.style = '--runner-bg:rgb(0 0 0 / 5%)';
    expect(contrast(colorIn(await mount(), SCORE), '242,242,242')).to.be.above(7);
  });

  it('a light --runner-bg alone keeps everything readable', async () => {
    main.style = '--runner-bg:#fff';
    const game = await mount();
    for (const box of [ROBOT, BUG, SCORE])
      expect(contrast(colorIn(game, box), '255,255,255')).to.be.above(3);
  });
});

describe('a theme change', () => {
  const CHANGES = {
    class: ['.dark', (box) => box.classList.add('dark')],
    attribute: ['[data-dark]', (box) => box.toggleAttribute('data-dark')],
    ':has(:checked)': ['div:has(:checked)', (box) => (box.querySelector('input').checked = true)],
    'swapped stylesheet': [
      'never',
      () => (main.firstChild.textContent = main.firstChild.textContent.replace('never', 'div')),
    ],
    'media query': [
      '@media (prefers-color-scheme:dark){div',
      () => useMedia({ colorScheme: 'dark' }),
    ],
  };
  for (const [name, [selector, change]] of Object.entries(CHANGES)) {
    for (const [property, attributes] of [
      ['color', 'frameless'],
      ['--runner-accent', ''],
    ]) {
      it(`of ${property} by ${name} recolours an idle and a running game`, async () => {
        const games =
          await show(`<style>div{${property}:rgb(${RED})} ${selector}{${property}:rgb(${BLUE})}</style>
          <div><input type="checkbox">${`<runner-game ${attributes}></runner-game>`.repeat(2)}</div>`);
        games[1].start();
        clock.step(30);
        expect(games.map((game) => colorIn(game, ROBOT))).to.eql([RED, RED]);
        await change(main.lastChild);
        await becomes(games[0], BLUE);
        clock.step(30);
        expect([colorIn(games[1], ROBOT), games[1].state, games[1].score]).to.eql([
          BLUE,
          'running',
          10,
        ]);
      });
    }
  }

  it('that fades over 1 s ends on exactly the final colour', async () => {
    main.style = `color:rgb(${RED});transition:color 1s`;
    const game = await mount('frameless');
    main.style.color = `rgb(${BLUE})`;
    await becomes(game, BLUE);
  });

  it('while the game is hidden shows when it does', async () => {
    const game = await mount();
    game.hidden = true;
    await clock.settle();
    main.style = `--runner-accent:rgb(${BLUE})`;
    await clock.settle();
    game.hidden = false;
    await becomes(game, BLUE);
  });
});
