import { expect } from '@open-wc/testing';
import { clock, finish, mount, recordRun, warnings } from '../support/game.js';
import { BUG, colorIn, pixelsIn, ROBOT, snapshot } from '../support/picture.js';

const MINT = '94,234,212';
const DARK = '20,24,48';
const ENDLESS_FIGURES = `runner jump duck crash face bug two-bugs tall-bug flyer packet
  cloud moon skyline ground`.split(/\s+/);
const { replay, score } = recordRun('sprites', 4000);

describe('own sprites', () => {
  for (const look of ['pixel', 'classic']) {
    it(`are fitted to the picture's box, in the palette's colours: ${look}`, async () => {
      const game = await mount(`look="${look}" sprite-runner="#k./###/###" sprite-bug="#"`);
      const rows = pixelsIn(game, ROBOT);
      expect([rows[0][0], rows[0][19], rows[38][38]].map(String)).to.eql([
        `${MINT},255`,
        `${DARK},255`,
        `${MINT},255`,
      ]);
      expect(rows[0][38][3]).to.be.below(80);
      expect(new Set(pixelsIn(game, BUG).flat().map(String)).size).to.equal(1);
    });

    it(`each replace a picture, and leave the run as it was: ${look}`, async () => {
      const game = await mount(`look="${look}" max-fps="4"`);
      const film = () => {
        const pictures = [];
        game.watch(replay);
        expect(finish(game, (frame) => frame % 30 || pictures.push(snapshot(game))).score).to.equal(
          score,
        );
        clock.step(60);
        return `${pictures}${snapshot(game)}`;
      };
      const films = new Set([film()]);
      for (const name of ENDLESS_FIGURES) {
        game.setAttribute(`sprite-${name}`, '#k/k#');
        await game.updateComplete;
        films.add(film());
        game.removeAttribute(`sprite-${name}`);
      }
      expect(films.size).to.equal(ENDLESS_FIGURES.length + 1);
    });
  }

  it('animate through their frames', async () => {
    const game = await mount('sprite-runner="#,k"');
    game.start();
    const colors = Array.from({ length: 40 }, () => (clock.step(), colorIn(game, ROBOT)));
    expect([...new Set(colors)]).to.eql([MINT, DARK]);
  });

  it('come from the property too, and go when removed', async () => {
    const game = await mount();
    const robot = snapshot(game);
    const own = snapshot(await mount('sprite-runner="#.../k#.#" sprite-tall-bug="#"'));
    expect(snapshot(await mount('sprite-runner=" “#… /\n K#.# ” "'))).to.equal(own);
    const other = await mount();
    other.sprites = { runner: '#.../k#.#' };
    await other.updateComplete;
    expect(snapshot(other)).to.equal(own);
    other.sprites = {};
    await other.updateComplete;
    expect([snapshot(other), warnings]).to.eql([robot, []]);
  });

  for (const [name, text, cause] of [
    ['ragged', '##/#', 'rows of equal length (see row 2)'],
    ['misspelt', '#o', 'only the marks'],
    ['too wide', '#'.repeat(65), 'at most 64 x 64'],
    ['too tall', '#/'.repeat(65), 'at most 64 x 64'],
    ['too long', '#,'.repeat(17), 'at most 16 frames'],
    ['huge', '#'.repeat(5e6), 'at most 100000 characters'],
  ]) {
    it(`a ${name} one gives the default and one warning`, async () => {
      const robot = snapshot(await mount('sprite-bug="#"'));
      expect(snapshot(await mount(`sprite-runner="${text}" sprite-bug="#"`))).to.equal(robot);
      expect(warnings.length).to.equal(1);
      expect(warnings[0])
        .to.contain('sprite-runner=')
        .and.contain(cause)
        .and.have.length.below(200);
    });
  }
});
