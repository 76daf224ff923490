// The contest from `npm start` to a name on the board. contest.slow.test.js has all the rest.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { CACHE, exclusively } from '../../scripts/lock.js';
import { read, step, useHost } from '../support/host.js';
import { ROOT } from '../support/package.js';
import { copyRecipe, npmStart, RECIPE } from './recipe.js';

/**
 * The contest's libraries, installed once into the user's cache. If SQLite has to be compiled, it is
 * not optimised, which is much quicker to do, so they are kept out of the contest's own folder.
 */
function cachedLibraries() {
  const lock = readFileSync(join(RECIPE, 'package-lock.json'));
  const hash = createHash('sha256').update(lock).update(process.version).digest('hex');
  const folder = join(CACHE, `contest-${hash.slice(0, 12)}`);
  const libraries = join(folder, 'installed');
  exclusively('contest', () => {
    if (existsSync(libraries)) return;
    for (const name of ['package.json', 'package-lock.json']) {
      cpSync(join(RECIPE, name), join(folder, name));
    }
    const env = { ...process.env, CFLAGS: '-O0', CXXFLAGS: '-O0' };
    execSync('npm ci --prefer-offline', { cwd: folder, env, stdio: 'pipe' });
    renameSync(join(folder, 'node_modules'), libraries);
  });
  return libraries;
}

const folder = copyRecipe({ libraries: cachedLibraries() });
const host = useHost();

test('the contest starts with one command, and puts a played run on its board', async (t) => {
  const { url } = await npmStart(t, folder, { CONTEST_GAME: ROOT });
  const page = await host.newPage();
  await page.goto(url);
  await page.locator('runner-game:not([inert])').waitFor();
  await Promise.all([
    page.waitForResponse('**/tickets'),
    page.getByRole('application').press('Enter'),
  ]);
  const startedAt = Date.now();
  let frames = 0;
  for (; (await read(page, 'state')) === 'running'; frames += 30) await step(page, 30);
  await step(page, 60);
  const score = await read(page, 'score');
  assert.ok(score > 0);

  await page.getByLabel('Your name').fill('Ada');
  // The server refuses a run that comes sooner than it could have been played.
  await setTimeout(startedAt + (frames * 1000) / 60 - Date.now());
  await page.keyboard.press('Enter');
  await page.getByText(`Entered: ${score} is number 1 of the day!`).waitFor();
  assert.equal(await page.locator('#today .name').textContent(), 'Ada');
});
