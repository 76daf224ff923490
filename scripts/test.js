// Builds, runs every check and test, and ends with the count. `--all` adds the slow suites
// and the element's tests against the modules. `--rules` only compiles, and tests rules and match.
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { finished } from 'node:stream/promises';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { parseArgs } from 'node:util';
import { globSync } from 'tinyglobby';

/** @import { TestResult, TestSuiteResult } from '@web/test-runner' */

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

/** @param {boolean} passed */
function record(passed) {
  if (passed) count.passed++;
  else count.failed++;
}

/**
 * A check is no test, so it counts only when it fails.
 * @param {string} command
 */
function check(command) {
  console.log(`$ ${command}`);
  const passed = spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
  if (!passed) record(false);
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

/** @type {(suite?: TestSuiteResult) => TestResult[]} */
const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

/** @param {typeof import('../web-test-runner.config.mjs').default} config */
async function runBrowserTests(config) {
  const { startTestRunner } = await import('@web/test-runner');
  const groups = config.groups.filter(({ name }) => all || name !== 'modules');
  const runner = await startTestRunner({
    config: { ...config, groups },
    readCliArgs: false,
    readFileConfig: false,
    autoExitProcess: false,
  });
  if (!runner) throw new Error('The browser tests did not start.');
  const passed = await new Promise((resolve) => runner.on('stopped', resolve));
  const tests = [...runner.sessions.all()].flatMap(({ testResults }) => testsIn(testResults));
  for (const test of tests) if (!test.skipped) record(test.passed);
  // A file that did not load has no tests to fail.
  if (!passed && tests.every((test) => test.passed)) record(false);
}

if (rules) {
  if (check('npm run --silent build')) await runNodeTests('test/{rules,match}/**/*.test.js');
} else if (check('npm run --silent build')) {
  check('npm run --silent lint');
  check('npx tsc -p demo');
  check('npx tsc -p scripts');
  // Reading this installs a browser if there is none, before test files race to do it.
  const { default: config } = await import('../web-test-runner.config.mjs');
  await runNodeTests('test/**/*.test.js');
  await runBrowserTests(config);
}
console.log(`\n${count.passed} passed, ${count.failed} failed`);
process.exit(count.failed ? 1 : 0);
