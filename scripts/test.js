// Builds, runs every check and test, and ends with the count. `--all` adds the slow suites
// and the element's tests against the modules. `--rules` only compiles, and tests rules and match.
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { parseArgs } from 'node:util';
import { globSync } from 'tinyglobby';

/** @import { ChildProcess } from 'node:child_process' */

const { all, rules } = parseArgs({
  options: { all: { type: 'boolean' }, rules: { type: 'boolean' } },
}).values;

const SLOW_SUITES = [
  '**/*.slow.test.js',
  'test/browsers/**',
  'test/frameworks/**',
  'test/hosts/screens.test.js',
  'test/wordpress/**',
];
const FILE_TIMEOUT_MS = 20 * 60_000;

const count = { passed: 0, failed: 0 };
/** @type {string[]} */
const failedChecks = [];

/** @param {boolean} passed */
function record(passed) {
  if (passed) count.passed++;
  else count.failed++;
}

/**
 * Waits for a process, and then prints its output in one piece. Returns whether it succeeded.
 * @param {ChildProcess} child
 * @param {string} title
 */
async function finish(child, title) {
  let output = `$ ${title}\n`;
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text) => (output += text));
  }
  const [status] = await once(child, 'close');
  process.stdout.write(output);
  return status === 0;
}

/**
 * Runs one of the package's scripts. A check is no test, so it counts only when it fails.
 * @param {string} script
 */
async function check(script) {
  const command = `npm run --silent ${script}`;
  const passed = await finish(spawn(command, { shell: true }), command);
  if (!passed) {
    record(false);
    failedChecks.push(script);
  }
  return passed;
}

/** @param {string} pattern */
async function runNodeTests(pattern) {
  const ignore = ['**/node_modules/**'];
  if (!all) ignore.push(...SLOW_SUITES);
  const files = globSync(pattern, { ignore }).sort();
  // Node's default leaves a core free, which is half of a small machine.
  const events = run({ files, concurrency: availableParallelism(), timeout: FILE_TIMEOUT_MS })
    .on('test:pass', ({ details, skip, todo }) => {
      if (details.type !== 'suite' && !skip && !todo) record(true);
    })
    .on('test:fail', ({ details }) => {
      const { failureType } = /** @type {{ failureType?: string }} */ (details.error);
      if (failureType !== 'subtestsFailed') record(false);
    });
  const report = events.compose(new spec());
  report.pipe(process.stdout);
  await finished(report);
}

async function runBrowserTests() {
  const child = fork('scripts/browser-tests.js', all ? ['--all'] : [], { silent: true });
  /** @type {boolean[]} */
  let results = [];
  child.on('message', (/** @type {boolean[]} */ sent) => (results = sent));
  const passed = await finish(child, 'Web Test Runner');
  results.forEach(record);
  // A file that did not load has no tests to fail.
  if (!passed && results.every(Boolean)) record(false);
  if (!passed) failedChecks.push('Web Test Runner');
}

/** Many test files need the package packed or installed, so it is done once for them all. */
async function sharePackage() {
  const folder = mkdtempSync(join(tmpdir(), 'runner-game-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const child = fork('test/support/share-package.js', [folder], { silent: true });
  if (await finish(child, 'npm pack')) process.env.SHARED_PACKAGE = folder;
  else record(false);
}

async function runEverything() {
  // This installs a browser if there is none, before test files race to do it.
  const { launchOptions } = await import('./chromium.js');
  launchOptions();
  await Promise.all([
    check('lint').then(() => check('types')),
    runBrowserTests(),
    sharePackage().then(() => runNodeTests('test/**/*.test.js')),
  ]);
}

if (await check('build')) {
  if (rules) await runNodeTests('test/{rules,match}/**/*.test.js');
  else await runEverything();
}
if (failedChecks.length)
  console.log(`\nFailed, with the reasons above: ${failedChecks.join(', ')}`);
console.log(`\n${count.passed} passed, ${count.failed} failed`);
process.exit(count.failed ? 1 : 0);
