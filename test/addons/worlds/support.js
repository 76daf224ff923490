import { PNG } from 'pngjs';
import { createRun } from 'runner-game/game';
import { playFor } from '../../support/bot.js';

export const WORLDS = ['meadow', 'desert', 'cave', 'snow', 'street', 'garden'];
export const LOOKS = ['pixel', 'classic'];

export const scriptOf = (name) => `<script src="/dist/runner-game.world-${name}.min.js"></script>`;
export const gameWith = (attributes = '') =>
  `<runner-game ${attributes}></runner-game><style>runner-game { width: 720px }</style>`;

/** A run that lasts into the first night. */
export const RUN = playFor(createRun({ seed: 'worlds' }), 4200);

/** Sets properties of the page's game, and draws it again with no time passing. */
export const set = (page, properties) =>
  page.evaluate(async (properties) => {
    Object.assign(document.querySelector('runner-game'), properties);
    await window.clock.settle();
    // In a run, one frame sets a new scene up, and the next paints it.
    window.clock.step(2, 0);
  }, properties);

/** The screen's colours over the canvas, as rows of `r,g,b`. */
export async function screenshot(page) {
  const clip = await page.locator('[part=stage] > canvas').boundingBox();
  const { data, width, height } = PNG.sync.read(
    await page.screenshot({ clip, animations: 'disabled' }),
  );
  const colorAt = (i) => `${data[i]},${data[i + 1]},${data[i + 2]}`;
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => colorAt(4 * (y * width + x))),
  );
}
