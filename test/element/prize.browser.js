import { expect } from '@open-wc/testing';
import { clock, crash, recordRun, show } from '../support/game.js';

const open = async (attributes = 'goal="20"') =>
  (await show(`<runner-game ${attributes}><p slot="goal">CODE</p></runner-game>`))[0];
const hasPrize = async (game) => (await game.updateComplete, game.firstChild.checkVisibility());

function giveUp(game) {
  game.start();
  game.finish();
  clock.step(60);
}

describe('a prize that was earned', () => {
  it('stays with a later, worse result, and is on the ready screen after a reload', async () => {
    const game = await open();
    expect(await hasPrize(game)).to.equal(false);
    crash(game);
    game.start();
    expect(await hasPrize(game)).to.equal(false);
    giveUp(game);
    expect(await hasPrize(game)).to.equal(true);
    expect(await hasPrize(await open())).to.equal(true);
  });

  it('is not the prize of a higher goal, of another mode or of a best that was cleared', async () => {
    localStorage.setItem('runner-game', '{"best":33,"journeyBest":900}');
    expect(await hasPrize(await open('goal="34"'))).to.equal(false);
    const game = await open();
    expect(await hasPrize(game)).to.equal(true);
    game.clearBest();
    expect(await hasPrize(game)).to.equal(false);
  });

  it('stays with its winner at a kiosk, and does not pass to the next visitor', async () => {
    const game = await open();
    const attract = () => game.watch(recordRun('kiosk', 300).replay, { loop: true });
    attract();
    crash(game);
    giveUp(game);
    expect(await hasPrize(game)).to.equal(true);
    attract();
    expect(await hasPrize(game)).to.equal(false);
    giveUp(game);
    expect(await hasPrize(game)).to.equal(false);
    game.reset();
    expect(await hasPrize(game)).to.equal(false);
  });
});
