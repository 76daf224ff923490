// Films docs/play.gif: the liveliest few seconds of a real journey's first stage.
import { writeFileSync } from 'node:fs';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';
import { createRun } from '../../dist/game/index.js';
import { createDaringBot } from '../../test/rules/staged/bots.js';
import { onStage } from './stage.js';

const TICKS_PER_FRAME = 3;
const FILM_TICKS = 270;
const COLORS = 128;
const VIEWPORT = { width: 720, height: 240 };
const HTML = `<!doctype html><body style="margin:0;background:#0c1024">
  <runner-game mode="journey"></runner-game>`;

const run = createRun({ seed: 'film', mode: 'journey' });
const bot = createDaringBot();
/** @type {number[]} */
const scores = [];
while (run.stage === 0 && !run.over) {
  run.step(bot(run));
  scores.push(run.score);
}
// The stage's last seconds are empty, and its end would show in the film.
const gains = scores.slice(FILM_TICKS, -120).map((score, start) => score - (scores[start] ?? 0));
const firstTick = gains.indexOf(Math.max(...gains));

const frames = await onStage(HTML, { viewport: VIEWPORT }, async (page) => {
  await page.evaluate(
    async ({ replay, ticks }) => {
      const { clock } = window;
      document.querySelector('runner-game')?.watch(replay);
      clock.step(ticks);
      await clock.settle();
    },
    { replay: run.replay(), ticks: firstTick },
  );
  const shots = [];
  for (let tick = 0; tick < FILM_TICKS; tick += TICKS_PER_FRAME) {
    await page.evaluate((ticks) => window.clock.step(ticks), TICKS_PER_FRAME);
    shots.push(new Uint8Array(PNG.sync.read(await page.screenshot()).data));
  }
  return shots;
});

// One palette for the whole film, so that the sky does not flicker.
const samples = new Uint8Array(Buffer.concat(frames.filter((_, index) => index % 10 === 0)));
const palette = gifenc.quantize(samples, COLORS);
const gif = gifenc.GIFEncoder();
for (const [index, frame] of frames.entries()) {
  gif.writeFrame(gifenc.applyPalette(frame, palette), VIEWPORT.width, VIEWPORT.height, {
    palette: index ? undefined : palette,
    delay: (1000 * TICKS_PER_FRAME) / 60,
  });
}
gif.finish();
writeFileSync('docs/play.gif', gif.bytes());
