// A quest as a page has it, in Chromium.
import { verifyReplay } from 'runner-game/game';
import { SCRIPT } from '../../support/host.js';
import { host } from '../journey/page.js';
import { installPlayer, planRun } from '../journey/player.js';

export { advance, host, JOURNEY, playIn, saved, spoken, text, watch } from '../journey/page.js';

export const FILE = 'dist/runner-game.quest.min.js';
export const QUEST = `<script src="/${FILE}"></script>`;
export const PRIZE = '<p slot="win">BREW10</p>';

/** Warnings are kept in `window.warnings`. */
export const tag = (attributes, children = '') =>
  `<meta charset="utf-8"><script>(${installPlayer})();
   window.warnings = []; console.warn = (text) => warnings.push(text)</script>
   <runner-game id="game" ${attributes} mode="quest" seed="a" style="width:360px">${children}</runner-game>`;
export const open = (attributes = '', children = '', options = {}) =>
  host.open(SCRIPT + QUEST + tag(attributes, children), options);
export const warnings = (page) => page.evaluate(() => window.warnings);

/** A careful bot's win. */
export const winOf = (plan, seed = 'a') => planRun(seed, () => false, { mode: 'quest', ...plan });

/** The plan that the page's game would play now. */
export async function planIn(page) {
  const replay = await page.evaluate(() => {
    const { game } = window;
    let detail;
    game.addEventListener('runner-over', (event) => (detail = event.detail), { once: true });
    game.start();
    window.clock.step(2);
    game.finish();
    return detail.replay;
  });
  return verifyReplay(replay).plan;
}

export const stagesIn = async (page) =>
  (await planIn(page)).stages.map((each) => Object.values(each).join(' '));
