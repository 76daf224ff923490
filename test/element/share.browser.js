import { expect, waitUntil } from '@open-wc/testing';
import {
  click,
  clock,
  crash,
  find,
  main,
  mount,
  offer,
  recordRun,
  replace,
  spoken,
  visibleText,
  warnings,
} from '../support/game.js';

const { replay, score } = recordRun('rival', 900);

describe('share', () => {
  const address = location.href;
  afterEach(() => history.replaceState(null, '', address));

  async function shareFrom(attributes, { sheet, clipboard }) {
    replace(navigator, 'share', { value: sheet });
    replace(navigator, 'clipboard', { value: { writeText: clipboard } });
    const game = await mount(attributes);
    const result = crash(game);
    await game.updateComplete;
    await click(offer(game, 'Share'));
    await clock.settle();
    expect(game.state).to.equal('over');
    return { game, ...result };
  }

  for (const [attributes, canonical, expected] of [
    ['share', undefined, '/thanks?runner-race=RUN'],
    ['share', '/shop?page=2', '/shop?page=2&runner-race=RUN'],
    ['share', '', '/thanks?runner-race=RUN'],
    ['share', '#top', '/thanks?runner-race=RUN#top'],
    ['share="#/route"', undefined, '/thanks?runner-race=RUN#/route'],
    ['share="?a=b%20c&flag&runner-race=old"', '/shop', '/thanks?a=b%20c&flag&runner-race=RUN'],
  ]) {
    it(`passes on only what the page made public: ${attributes}, canonical ${canonical}`, async () => {
      history.replaceState(null, '', '/thanks?order=1001&key=abc#access_token=xyz');
      const link = Object.assign(document.createElement('link'), {
        rel: 'Canonical',
        href: canonical,
      });
      if (canonical !== undefined) main.before(link);
      const sent = [];
      const run = await shareFrom(`${attributes} name="Dash"`, {
        sheet: async (data) => sent.push(data),
      });
      link.remove();
      expect(sent).to.eql([
        {
          text: 'I scored 33 in Dash. Can you beat that?',
          url: location.origin + expected.replace('RUN', run.replay),
        },
      ]);
    });
  }

  it('copies a link to the given address where there is no sheet, and says so', async () => {
    const copied = [];
    const { game, replay } = await shareFrom('share="/play"', {
      clipboard: async (text) => copied.push(text),
    });
    expect(copied[0]).to.contain(`that? ${location.origin}/play?runner-race=${replay}`);
    expect(visibleText(game)).to.contain('Link copied');
  });

  it('shows the link where it can do neither', async () => {
    const { game, replay } = await shareFrom('share', {});
    expect(find(game, 'output').textContent).to.contain(replay);
  });

  it('refuses an address that is no web page', async () => {
    expect((await mount('share="javascript:alert(1)"')).share).to.equal(false);
    expect(warnings[0]).to.contain('https:');
  });

  for (const tail of ['', '.', ')', ').', '&x=1#top']) {
    it(`opens a link that ends in "${tail}" as a race, but only with the attribute`, async () => {
      history.replaceState(null, '', `/?runner-race=${replay}${tail}`);
      const { href } = location;
      expect(visibleText(await mount('share'))).to.contain(`To beat: ${score}`);
      expect(visibleText(await mount())).not.to.contain('To beat');
      expect(location.href).to.equal(href);
    });
  }

  it('lets the visitor leave the race of a link', async () => {
    history.replaceState(null, '', `/?runner-race=${replay}`);
    const game = await mount('share seed="own"');
    expect(crash(game).seed).to.equal('rival');
    await game.updateComplete;
    await click(offer(game, 'Leave the race'));
    expect([game.state, crash(game).seed]).to.eql(['ready', 'own']);
  });

  it('remembers that the visitor left, and lets them join again', async () => {
    history.replaceState(null, '', `/?runner-race=${replay}`);
    const first = await mount('share seed="own"');
    crash(first);
    await first.updateComplete;
    await click(offer(first, 'Leave the race'));
    const game = await mount('share seed="own"');
    expect(visibleText(game)).not.to.contain('To beat');
    await click(offer(game, 'Join the race'));
    expect(crash(game).seed).to.equal('rival');
  });

  it('tells the visitor of a link that was cut short anywhere', async () => {
    for (const length of [0, 1, 3, 20, replay.length - 8, replay.length - 1]) {
      history.replaceState(null, '', `/?runner-race=${replay.slice(0, length)}`);
      const game = await mount('share');
      expect(visibleText(game)).to.contain('The challenge link is incomplete.');
      expect(spoken(game)).to.contain('incomplete');
    }
  });

  it('opens no link of a mode that the page does not offer', async () => {
    history.replaceState(null, '', `/?runner-race=${replay}`);
    expect(visibleText(await mount('share mode="journey"')))
      .to.contain('for another game')
      .and.not.contain('To beat');
  });

  it('plays the ordinary game for a damaged link, and warns', async () => {
    history.replaceState(null, '', `/?runner-race=${replay.slice(0, -3)}`);
    expect(crash(await mount('share seed="own"')).seed).to.equal('own');
    await waitUntil(() => warnings.join().includes('cut short'), 'No warning', { timeout: 20_000 });
  });
});
