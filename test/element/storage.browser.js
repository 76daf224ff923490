import { expect } from '@open-wc/testing';
import {
  button,
  click,
  clock,
  crash,
  finish,
  listen,
  main,
  mount,
  playWell,
  replace,
  saved,
  show,
} from '../support/game.js';

const store = (value) => localStorage.setItem('runner-game', JSON.stringify(value));
const fail = () => {
  throw new DOMException('Refused');
};

describe('storage', () => {
  it('opens format version 1', async () => {
    store({ version: 1, best: 120, slowBest: 340, muted: true, slow: true, audioCues: true });
    const game = await mount();
    expect(game).to.include({ best: 340, muted: true, slow: true, audioCues: true });
    game.slow = false;
    expect(game.best).to.equal(120);
  });

  it('keeps the best score for the next visit, until it is cleared', async () => {
    crash(await mount());
    expect(saved()).to.eql({ version: 1, best: 33 });
    const game = await mount();
    expect(game.best).to.equal(33);
    game.clearBest();
    expect([game.best, (await mount()).best]).to.eql([0, 0]);
  });

  it("lets the visitor's mute choice win over the page's initial value only", async () => {
    const first = await mount('muted');
    const events = listen(first, 'runner-mute');
    expect(saved()).to.equal(null);
    await click(button(first, 'Mute'));
    expect(events.map(({ detail }) => detail)).to.eql([{ muted: false }]);
    const game = await mount('muted');
    expect(game.muted).to.equal(false);
    game.muted = true;
    await clock.settle();
    expect([game.muted, saved().muted]).to.eql([true, false]);
  });

  it('separates games by storage-key, and stores nothing for none', async () => {
    crash(await mount('storage-key="a"'));
    const game = await mount('storage-key="none"');
    expect(game.best).to.equal(0);
    crash(game);
    expect([game.best, Object.keys(localStorage)]).to.eql([33, ['runner-game:a']]);
    game.storageKey = 'b';
    expect(game.best).to.equal(0);
  });

  it('never lowers the best when another game finishes last with less', async () => {
    const [low, high] = await show('<runner-game seed="x"></runner-game>'.repeat(2));
    low.start();
    const { score } = playWell(high, 600).detail;
    low.resume();
    expect(finish(low)).to.include({ score: 33, best: score, isBest: false });
    expect([low.best, high.best, saved().best]).to.eql([score, score, score]);
  });

  it('never lowers a best that was stored unannounced during the run', async () => {
    const game = await mount();
    game.start();
    store({ version: 1, best: 900 });
    finish(game);
    expect([game.best, saved().best]).to.eql([900, 900]);
  });

  it('keeps the better run when a game that found the store full saves later', async () => {
    const { setItem } = Storage.prototype;
    const fill = (value) => replace(Storage.prototype, 'setItem', { value });
    const stale = await mount();
    fill(fail);
    crash(stale);
    fill(setItem);
    store({ version: 1, best: 900, bestRun: { score: 900, replay: 'better' } });
    button(stale, 'Mute').click();
    expect(JSON.parse(localStorage.getItem('runner-game')).bestRun.replay).to.equal('better');
  });

  it('saves the better run that found the store full, once a worse one has found room', async () => {
    const { setItem } = Storage.prototype;
    const [high, low] = await show('<runner-game seed="x"></runner-game>'.repeat(2));
    replace(Storage.prototype, 'setItem', { value: fail });
    const { score, replay } = playWell(high, 600).detail;
    replace(Storage.prototype, 'setItem', { value: setItem });
    crash(low);
    expect(JSON.parse(localStorage.getItem('runner-game')).bestRun).to.eql({ score, replay });
  });

  it('shows the best of another tab', async () => {
    const game = await mount();
    const heard = new Promise((resolve) => addEventListener('storage', resolve, { once: true }));
    const other = main.appendChild(document.createElement('iframe')).contentWindow;
    other.localStorage.setItem('runner-game', '{"version":1,"best":77}');
    await heard;
    expect(game.best).to.equal(77);
  });

  it('keeps fields and versions that it does not know', async () => {
    store({ version: 7, best: 5, hat: { color: 'red' } });
    crash(await mount());
    expect(saved()).to.eql({ version: 7, best: 33, hat: { color: 'red' } });
    store({ version: 7, best: [900] });
    const game = await mount();
    crash(game);
    expect([game.best, saved()]).to.eql([33, { version: 7, best: [900] }]);
  });

  for (const junk of [
    '{oops',
    'null',
    '[1]',
    '"text"',
    '{"best":"lots"}',
    '{"best":-4}',
    '{"best":1e999}',
  ]) {
    it(`plays with the junk value ${junk}`, async () => {
      localStorage.setItem('runner-game', junk);
      const game = await mount();
      expect(game.best).to.equal(0);
      crash(game);
      expect([game.best, saved()]).to.eql([33, { version: 1, best: 33 }]);
    });
  }

  for (const [name, breakIt] of Object.entries({
    blocked: () => replace(window, 'localStorage', { get: fail }),
    full: () => replace(Storage.prototype, 'setItem', { value: fail }),
  })) {
    it(`keeps the best in memory when storage is ${name}`, async () => {
      breakIt();
      const game = await mount();
      crash(game);
      expect(crash(game)).to.include({ best: 33, isBest: false });
    });
  }
});
