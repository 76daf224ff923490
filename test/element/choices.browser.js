import { expect } from '@open-wc/testing';
import {
  button,
  click,
  clock,
  crash,
  find,
  listen,
  main,
  mount,
  press,
  replace,
  saved,
  show,
  visibleText,
} from '../support/game.js';

const store = (value) => localStorage.setItem('runner-game', JSON.stringify(value));
const choicesOf = ({ muted, slow, audioCues }) => ({ muted, slow, audioCues });
const ALL_ON = { muted: true, slow: true, audioCues: true };
const aboutButtons = (game) => [...find(game, 'dialog').querySelectorAll('button')];

describe('a choice', () => {
  it('reaches a second game on the page, with no event there', async () => {
    const [first, second] = await show('<runner-game></runner-game>'.repeat(2));
    const events = listen(second, 'runner-mute');
    button(first, 'Mute').click();
    for (const box of find(first, 'dialog').querySelectorAll('input')) box.click();
    await clock.settle();
    expect([choicesOf(second), events]).to.eql([ALL_ON, []]);
  });

  it('reaches another tab', async () => {
    const game = await mount();
    const heard = new Promise((resolve) => addEventListener('storage', resolve, { once: true }));
    const other = main.appendChild(document.createElement('iframe')).contentWindow;
    other.localStorage.setItem('runner-game', JSON.stringify(ALL_ON));
    await heard;
    await game.updateComplete;
    expect(choicesOf(game)).to.eql(ALL_ON);
  });

  it('reaches a page that returns by Back', async () => {
    const game = await mount();
    store(ALL_ON);
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    await game.updateComplete;
    expect(choicesOf(game)).to.eql(ALL_ON);
  });

  it('that the page has overruled is not brought back by the saving of a score', async () => {
    store({ muted: true });
    const game = await mount();
    game.muted = false;
    crash(game);
    await game.updateComplete;
    expect(game.muted).to.equal(false);
  });

  it('is not made by a Space just after About opens', async () => {
    const game = await mount();
    game.start();
    await click(button(game, 'About'));
    await press('Space');
    expect([game.slow, game.audioCues, saved()]).to.eql([false, false, null]);
  });
});

describe('the best score', () => {
  it('says when it is the slow one', async () => {
    store({ best: 96, slowBest: 12 });
    const game = await mount('slow');
    expect(find(game, '[part=toolbar]').innerText).to.contain('Slow · best 12');
    game.slow = false;
    await game.updateComplete;
    expect(find(game, '[part=toolbar]').innerText).not.to.contain('Slow');
  });

  it('has a button to clear each', async () => {
    store({ best: 96, slowBest: 12, slow: true });
    const game = await mount();
    const [plain, slow] = aboutButtons(game);
    expect([plain.textContent, slow.textContent]).to.eql([
      'Clear best score (96)',
      'Clear slow best (12)',
    ]);
    plain.click();
    expect(saved()).to.include({ best: 0, slowBest: 12 });
    slow.click();
    expect(saved()).to.include({ best: 0, slowBest: 0 });
  });

  it('is brought back, with its run, by the button that cleared it', async () => {
    const game = await mount();
    crash(game);
    const before = localStorage.getItem('runner-game');
    const [clear] = aboutButtons(game);
    clear.click();
    await game.updateComplete;
    expect([game.best, clear.textContent]).to.eql([0, 'Undo: bring back 33']);
    clear.click();
    expect(localStorage.getItem('runner-game')).to.equal(before);
  });

  it('takes its badge with it when it is cleared', async () => {
    const game = await mount();
    crash(game);
    game.clearBest();
    await game.updateComplete;
    expect(visibleText(game)).not.to.contain('New best');
  });

  it('that found storage full is in the next save', async () => {
    const { setItem } = Storage.prototype;
    let isFull = true;
    replace(Storage.prototype, 'setItem', {
      value(...given) {
        if (isFull) throw new DOMException('Full');
        setItem.apply(this, given);
      },
    });
    crash(await mount());
    isFull = false;
    await press('KeyM');
    expect(saved()).to.include({ best: 33, muted: true });
  });

  it('is kept beside a field called constructor', async () => {
    store({ version: 1, best: 900, constructor: 'x' });
    const game = await mount();
    button(game, 'Mute').click();
    expect([game.best, saved()]).to.eql([
      900,
      { version: 1, best: 900, constructor: 'x', muted: true },
    ]);
  });
});
