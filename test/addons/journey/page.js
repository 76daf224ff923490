// The journey as a page has it, in Chromium. Importing this gives a test file its browser.
import { SCRIPT, useHost } from '../../support/host.js';
import { installPlayer, planRun } from './player.js';

export const FILE = 'dist/runner-game.journey.min.js';
export const JOURNEY = `<script src="/${FILE}"></script>`;
export const host = useHost();

export const tag = (attributes) =>
  `<script>(${installPlayer})()</script>
   <runner-game id="game" ${attributes} style="width:360px"></runner-game>`;
export const open = (attributes = '', options = {}) =>
  host.open(SCRIPT + JOURNEY + tag(`${attributes} mode="journey" seed="a"`), options);
export const playIn = (page, { stretches }) =>
  page.evaluate((each) => window.play(each), stretches);
export const saved = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('runner-game')));
export const text = (page) => page.locator('[part=stage]').innerText();
export const spoken = async (page) => (await page.locator('[role=status]').textContent()).trim();
export const advance = (page, ticks) => page.evaluate((count) => window.advance(count), ticks);
export const watch = (page, replay) =>
  page.evaluate((given) => void window.game.watch(given), replay);

export const short = planRun('a', (run) => run.tick > 400);
