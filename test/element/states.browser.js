import { expect } from '@open-wc/testing';
import { verifyReplay } from '../../dist/game/index.js';
import {
  clock,
  crash,
  finish,
  listen,
  main,
  mount,
  playWell,
  press,
  replace,
  saved,
  show,
  spoken,
  visibleText,
} from '../support/game.js';
import { snapshot } from '../support/picture.js';

const CHANGES = ['runner-start', 'runner-pause', 'runner-resume', 'runner-over'];

describe('a run', () => {
  it('waits, with no frame asked for and nothing stored', async () => {
    const game = await mount();
    expect([game.state, game.score, game.best]).to.eql(['ready', 0, 0]);
    expect([clock.pending, localStorage.length]).to.eql([0, 0]);
    expect(visibleText(game)).to.contain('Click to start');
  });

  it('goes through its states by method, with an event for each', async () => {
    const game = await mount();
    const events = listen(document, ...CHANGES);
    const after = (method) => (game[method](), `${game.state} ${clock.pending}`);
    expect(['pause', 'resume', 'start', 'start'].map(after)).to.eql([
      'ready 0',
      'ready 0',
      'running 1',
      'running 1',
    ]);
    expect(['pause', 'pause', 'resume'].map(after)).to.eql(['paused 0', 'paused 0', 'running 1']);
    finish(game);
    clock.step(60);
    expect([game.state, clock.pending]).to.eql(['over', 0]);
    expect([after('reset'), game.score]).to.eql(['ready 0', 0]);
    expect(events.map(({ type }) => type)).to.eql(CHANGES);
    expect(events.every((event) => event.composed && event.target === game)).to.equal(true);
  });

  it('can be started as soon as it is on the page', () => {
    const game = main.appendChild(document.createElement('runner-game'));
    game.start();
    clock.step(60);
    expect(game.score).to.equal(10);
  });

  it("can be started from a parent's connectedCallback, each time it is added", async () => {
    customElements.define(
      'eager-parent',
      class extends HTMLElement {
        connectedCallback() {
          this.firstChild.start();
        }
      },
    );
    const parent = document.createElement('eager-parent');
    const game = parent.appendChild(document.createElement('runner-game'));
    for (let i = 0; i < 2; i++) {
      main.append(parent);
      await game.updateComplete;
      clock.step(60);
      expect([game.state, game.score]).to.eql(['running', 10]);
    }
  });

  it('ends with its score, seed and replay, and celebrates only a new best', async () => {
    const game = await mount('seed="abc"');
    const { replay, ...detail } = crash(game);
    expect(detail).to.eql({
      score: 33,
      best: 33,
      isBest: true,
      seed: 'abc',
      mode: 'endless',
      slow: false,
      ticks: verifyReplay(replay).ticks,
      packets: 0,
      hearts: 0,
      stage: 0,
      won: false,
      reason: 'crash',
    });
    expect(verifyReplay(replay)).to.include({ score: 33, seed: 'abc' });
    await game.updateComplete;
    expect(visibleText(game)).to.contain('New best: 33').and.contain('Press Space to run again');
    expect(crash(game).isBest).to.equal(false);
    await game.updateComplete;
    expect(visibleText(game)).not.to.contain('New best');
  });

  it('reports each packet, and each 100 once', async () => {
    const game = await mount('seed="points"');
    const events = listen(game, 'runner-point');
    const { score } = playWell(game, 3000).detail;
    const scores = (reason) =>
      events.filter((e) => e.detail.reason === reason).map((e) => e.detail.score);
    const hundreds = Array.from({ length: Math.floor(score / 100) }, (_, i) => i + 1);
    expect(scores('milestone').map((at) => Math.floor(at / 100))).to.eql(hundreds);
    expect(scores('packet').length).to.be.above(10);
  });

  it('ignores the jump keys for 0.7 s after a crash, but not Enter', async () => {
    const game = await mount();
    game.start();
    finish(game);
    clock.step(40);
    await press('Space');
    expect(game.state).to.equal('over');
    clock.step(3);
    await press('Space');
    expect(game.state).to.equal('running');
    game.reset();
    game.start();
    finish(game);
    await press('Enter');
    expect([game.state, game.score]).to.eql(['running', 0]);
  });

  it('can be restarted from inside runner-over', async () => {
    const game = await mount();
    game.addEventListener('runner-over', () => game.start(), { once: true });
    game.start();
    clock.step(260);
    expect([game.state, game.best, clock.pending]).to.eql(['running', 33, 1]);
  });

  it('has a new course each time without a seed, and one a day with seed="daily"', async () => {
    const game = await mount();
    expect(crash(game).seed).not.to.equal(crash(game).seed);
    game.setAttribute('seed', ' Daily ');
    const RealDate = Date;
    replace(window, 'Date', {
      value: class extends RealDate {
        constructor() {
          super('2030-01-02T23:30:00-05:00');
        }
      },
    });
    expect(crash(game).seed).to.equal('daily-2030-01-03');
  });

  it('runs at 0.7 × time when slow, with a best of its own', async () => {
    const game = await mount('slow');
    game.start();
    clock.step(100);
    expect(game.score).to.equal(11);
    finish(game);
    expect([game.best, saved()]).to.eql([33, { version: 1, slowBest: 33 }]);
    game.slow = false;
    expect(game.best).to.equal(0);
  });

  it('counts as slow if any of it was', async () => {
    const game = await mount('slow');
    game.start();
    clock.step(10);
    game.slow = false;
    finish(game);
    expect(saved()).to.eql({ version: 1, slowBest: 33 });
    await game.updateComplete;
    expect(spoken(game)).to.contain('Best: 33');
  });

  it('caps drawing, not the rules, and shows the rate', async () => {
    const game = await mount('max-fps="30" show-fps');
    const pictures = new Set();
    game.start();
    for (let i = 0; i < 90; i++) {
      clock.step();
      pictures.add(snapshot(game));
    }
    await game.updateComplete;
    expect(pictures.size).to.be.within(45, 46);
    expect(game.score).to.equal(15);
    expect(game.shadowRoot.querySelector('[part=toolbar]').innerText).to.contain('30 fps');
  });

  it('leaves the focus to a visitor who is typing, even in a shadow root', async () => {
    const root = main.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
    root.appendChild(document.createElement('input')).focus();
    main.insertAdjacentHTML('beforeend', '<runner-game autofocus></runner-game>');
    await clock.settle();
    expect(document.activeElement.localName).to.equal('div');
  });

  it('takes the focus with autofocus, and still waits for a key', async () => {
    const [, game] = await show('<runner-game></runner-game><runner-game autofocus></runner-game>');
    expect([document.activeElement === game, game.state]).to.eql([true, 'ready']);
    await press('Space');
    expect(game.state).to.equal('running');
  });
});
