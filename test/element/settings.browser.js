import { expect } from '@open-wc/testing';
import { button, clock, crash, find, mount, show, warnings } from '../support/game.js';
import { snapshot } from '../support/picture.js';

const BOOLEANS = {
  frameless: 'frameless',
  muted: 'muted',
  autofocus: 'autofocus',
  'show-fps': 'showFps',
  slow: 'slow',
  'audio-cues': 'audioCues',
};

describe('attributes and properties', () => {
  for (const [attribute, property] of Object.entries(BOOLEANS)) {
    it(`${attribute} is off by default, and for the text "false"`, async () => {
      const game = await mount();
      const after = (value) => (game.setAttribute(attribute, value), game[property]);
      expect(game[property]).to.equal(false);
      expect(['', attribute, 'TRUE', '“true”'].map(after)).to.eql([true, true, true, true]);
      game.removeAttribute(attribute);
      expect(game[property]).to.equal(false);
      expect(['false', ' False ', '“false”'].map(after)).to.eql([false, false, false]);
      expect(warnings).to.eql([]);
    });
  }

  it('"false" is off in the styles too', async () => {
    const game = await mount('frameless="false" muted="false"');
    const background = () => getComputedStyle(find(game, '[part=frame]')).backgroundColor;
    expect(background()).to.equal('rgb(12, 16, 36)');
    expect(button(game, 'Mute').ariaPressed).to.equal('false');
    game.frameless = true;
    await game.updateComplete;
    expect(background()).to.equal('rgba(0, 0, 0, 0)');
  });

  it('forgives letter case, outer spaces and curly quotes', async () => {
    const clean = snapshot(await mount('look="classic"'));
    expect(snapshot(await mount('look=“Classic”'))).to.equal(clean);
    const game = await mount(
      'look=" PIXEL " max-fps="‘30’" seed=" “My Seed” " storage-key=" NONE"',
    );
    expect(game).to.include({ look: 'pixel', maxFps: 30, seed: 'My Seed', storageKey: 'none' });
    expect(snapshot(game)).not.to.equal(clean);
    expect(warnings).to.eql([]);
  });

  it('keeps the quotes and apostrophes of a name, but for a pair round all of it', async () => {
    const game = await mount();
    const after = (name) => ((game.name = name), game.name);
    const own = ['Runnin’', '’90s Dash', 'Joe’s “Big Run”', '“Big” and “Fast”'];
    expect(own.map(after)).to.eql(own);
    expect([' “Joe’s Run” ', '"Joe’s Run"', ' Joe’s Run'].map(after)).to.eql(
      Array(3).fill('Joe’s Run'),
    );
    expect(warnings).to.eql([]);
  });

  for (const [attribute, value, property, fallback, allowed] of [
    ['look', 'retro', 'look', 'pixel', 'pixel or classic'],
    ['max-fps', '-3', 'maxFps', 0, 'a number'],
    ['max-fps', 'fast', 'maxFps', 0, 'a number'],
    ['muted', 'maybe', 'muted', false, 'true or false'],
    ['seed', 'x'.repeat(257), 'seed', '', 'at most 256 characters'],
    ['name', 'x'.repeat(257), 'name', '', 'at most 256 characters'],
    ['ghost', 'r1.abc', 'ghost', '', 'cut short'],
  ]) {
    it(`${attribute}="${value.slice(0, 9)}" gives the default and one warning`, async () => {
      const game = await mount(`${attribute}="${value}"`);
      game.setAttribute(attribute, value);
      game.start();
      clock.step(60);
      expect([game[property], game.score, warnings.length]).to.eql([fallback, 10, 1]);
      expect(warnings[0])
        .to.contain(`${attribute}="${value.slice(0, 9)}`)
        .and.contain(allowed);
    });
  }

  it('survives any value in any property', async () => {
    const game = await mount();
    const names = [
      ...Object.values(BOOLEANS),
      'look',
      'maxFps',
      'seed',
      'ghost',
      'storageKey',
      'sprites',
      'strings',
    ];
    for (const value of [
      Symbol(),
      NaN,
      7n,
      [],
      [null],
      Object.create(null),
      () => {},
      { name: 5, runner: {} },
      null,
    ]) {
      for (const name of names) game[name] = value;
      await game.updateComplete;
    }
    game.start();
    clock.step(60);
    expect(game.score).to.equal(10);
  });

  it('adds no attribute, style or child to its host', async () => {
    const [game] = await show('<runner-game></runner-game>');
    Object.assign(game, { look: 'classic', frameless: true, muted: true, autofocus: true });
    game.start();
    await clock.settle();
    expect(game.outerHTML).to.equal('<runner-game></runner-game>');
  });

  it('has every attribute, part and slot of the manifest', async () => {
    const manifest = await (await fetch('/custom-elements.json')).json();
    const { attributes, cssParts, slots, members } = manifest.modules[0].declarations[0];
    const names = (items) => items.map(({ name }) => name);
    const game = await mount();
    crash(game);
    await game.updateComplete;
    const inside = (selector, name) => [
      ...new Set(
        [...game.shadowRoot.querySelectorAll(selector)].flatMap((e) => `${e[name]}`.split(' ')),
      ),
    ];
    expect(game.constructor.observedAttributes).to.have.members(names(attributes));
    // The map is the journey's, whose tests find it by this name.
    expect([...inside('[part]', 'part'), 'map']).to.have.members(names(cssParts));
    expect([...inside('slot', 'name'), 'fallback']).to.have.members(names(slots));
    expect(names(members).filter((name) => !(name in game || name in game.constructor))).to.eql([]);
  });
});
