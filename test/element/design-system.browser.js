import { expect } from '@open-wc/testing';
import {
  button,
  clock,
  crash,
  find,
  listen,
  main,
  mount,
  offer,
  pointerOn,
  replace,
  show,
  visibleText,
  warnings,
} from '../support/game.js';
import { snapshot } from '../support/picture.js';

const shownButtons = (game) =>
  [...game.shadowRoot.querySelectorAll('button[aria-label]')]
    .filter((each) => each.checkVisibility())
    .map((each) => each.ariaLabel);

describe('hide', () => {
  it('takes single buttons away, but keeps the way back from an expanded game', async () => {
    replace(Element.prototype, 'requestFullscreen', { value: undefined });
    const game = await mount('hide="About, expand"');
    expect(shownButtons(game)).to.eql(['Play', 'Mute']);
    game.expand();
    await game.updateComplete;
    expect(shownButtons(game)).to.eql(['Play', 'Collapse', 'Mute']);
  });

  it('takes the toolbar away in a box of the same size, and leaves a finger Pause and Mute', async () => {
    const game = await mount('hide="toolbar"');
    expect([shownButtons(game), game.offsetHeight]).to.eql([[], 240]);
    game.start();
    pointerOn(find(game, '[part=stage]'), { pointerType: 'touch' })(true);
    await game.updateComplete;
    expect(shownButtons(game)).to.eql(['Pause', 'Mute']);
    button(game, 'Mute').click();
    button(game, 'Pause').click();
    expect([game.muted, game.state, game.offsetHeight]).to.eql([true, 'paused', 240]);
  });

  it('takes the help, the best and the race away, and still saves the best', async () => {
    const blank = snapshot(await mount());
    const game = await mount('hide="help best race"');
    crash(game);
    await game.updateComplete;
    expect(visibleText(game))
      .to.contain('Score 33')
      .and.not.match(/best|jump/i);
    expect([game.best, offer(game, 'Race your best')]).to.eql([33, undefined]);
    expect(snapshot(await mount('hide="best"'))).to.equal(blank);
  });
});

describe('custom states', () => {
  const NAMES = ['ready', 'running', 'paused', 'over', 'won', 'expanded'];

  it('follow the game', async () => {
    replace(Element.prototype, 'requestFullscreen', { value: undefined });
    const game = await mount();
    const seen = [];
    for (const method of ['reset', 'start', 'pause', 'finish', 'expand']) {
      game[method]();
      await game.updateComplete;
      seen.push(NAMES.filter((name) => game.matches(`:state(${name})`)).join());
    }
    expect(seen).to.eql(['ready', 'running', 'paused', 'over', 'over,expanded']);
  });

  it('do no harm in a browser that refuses them', async () => {
    replace(CustomStateSet.prototype, 'add', {
      value() {
        throw new DOMException('Refused');
      },
    });
    const game = await mount();
    crash(game);
    expect(await game.updateComplete).to.equal(true);
    expect(visibleText(game)).to.contain('to run again');
  });
});

it('--runner-font is the font of every text, the headline too, also when it is set late', async () => {
  const game = await mount('share');
  crash(game);
  main.style.setProperty('--runner-font', 'Georgia, serif');
  await clock.settle(6);
  const fonts = [
    ...game.shadowRoot.querySelectorAll('.frame :is(p, b, span, mark, button, label)'),
  ].map((each) => getComputedStyle(each).fontFamily);
  expect([...new Set(fonts)]).to.eql(['Georgia, serif']);
  expect(find(game, '[part=headline]').textContent).to.equal('Game over');
});

it('the start slot is shown on the ready screen only, and keeps its presses', async () => {
  const [game] = await show(
    '<runner-game><label slot="start"><input type="checkbox">I agree</label></runner-game>',
  );
  const terms = game.firstChild;
  terms.click();
  expect([terms.checkVisibility(), terms.firstChild.checked, game.state]).to.eql([
    true,
    true,
    'ready',
  ]);
  crash(game);
  await game.updateComplete;
  expect(terms.checkVisibility()).to.equal(false);
});

describe('strings', () => {
  it('is read from JSON as editors mangle it', async () => {
    const game = await mount();
    for (const [json, ready] of [
      ['{"ready": "Set?"}', 'Set?'],
      ['{“ready”: “Set?”}', 'Set?'],
      ['{ „Ready“ : „Joe’s run“ }', 'Joe’s run'],
      ['{"ready": "Say “go”, then: “run”"}', 'Say “go”, then: “run”'],
      ['{“ready”: “Say “go” now”}', 'Say “go” now'],
    ]) {
      game.setAttribute('strings', json);
      expect(game.strings).to.eql({ ready });
    }
    expect(warnings).to.eql([]);
  });

  it('names an unknown key, a text past the limit and bad JSON, and uses the rest', async () => {
    const game = await mount();
    game.strings = { redy: 'Set?', paused: 'x'.repeat(1001), close: 'Shut' };
    expect(game.strings).to.eql({ close: 'Shut' });
    game.setAttribute('strings', '{ready');
    expect(warnings.join()).to.match(
      /strings\.redy.*no such key.*strings\.paused.*at most 1000.*JSON/,
    );
    expect(() => game.constructor.addLanguage('xx', { ready: 'x'.repeat(1001) })).to.throw(
      'ready must be at most 1000',
    );
  });

  it('speak of no robot, bug or packet with an own cast, unless the page says so', async () => {
    const game = await mount('sprite-runner="🦊" sprite-bug="🌵"');
    crash(game);
    await game.updateComplete;
    expect(find(game, '[part=frame]').textContent).not.to.match(/robot|bug|packet/i);
    game.strings = { packets: 'Beans {count}' };
    await game.updateComplete;
    expect(visibleText(game)).to.contain('Beans 0');
  });
});

it('events say whose run began, how it went, and what the visitor chose', async () => {
  const game = await mount('seed="a"');
  const events = listen(game, 'runner-start', 'runner-choice', 'runner-stage');
  const result = crash(game);
  game.watch(result.replay);
  find(game, 'dialog input').click();
  game.muted = true;
  expect(events.map(({ detail }) => detail)).to.eql([
    { mode: 'endless', seed: 'a', watched: false },
    { mode: 'endless', seed: 'a', watched: true },
    { name: 'slow', value: true },
  ]);
  expect(result).to.include({ packets: 0, hearts: 0, stage: 0, won: false });
  expect(result.ticks).to.be.within(190, 210);
});
