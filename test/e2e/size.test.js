import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SINGLE_FILE } from '../support/host.js';
import { gzippedBytes, minifiedEngine } from '../support/sizes.js';

/** docs/performance.md says what is in the file. Clear source comes before a smaller one. */
const SINGLE_FILE_BUDGET = 50_000;
const LOADER_BUDGET = 2600;
const ENGINE_BUDGET = 4500;
const ENGINE_CORE_BUDGET = 1800;

/** A game that imports only these must not pay for what the engine has gained since. */
const ENGINE_CORE = ['Entities', 'FrameMeter', 'Keys', 'Loop', 'Viewport', 'clamp', 'overlaps'];

function assertFits(context, code, budget) {
  const bytes = gzippedBytes(code);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= budget, `${bytes} bytes`);
}

const exportsOf = async (code) =>
  Object.keys(await import(`data:text/javascript,${encodeURIComponent(code)}`));

test(`the single file is at most ${SINGLE_FILE_BUDGET} bytes gzipped`, (context) => {
  assertFits(context, readFileSync(SINGLE_FILE), SINGLE_FILE_BUDGET);
});

test(`the loader is at most ${LOADER_BUDGET} bytes gzipped`, (context) => {
  assertFits(context, readFileSync(SINGLE_FILE.replace('.min.js', '.auto.min.js')), LOADER_BUDGET);
});

test(`the whole engine is at most ${ENGINE_BUDGET} bytes minified and gzipped`, async (context) => {
  const code = await minifiedEngine();
  assert.deepEqual(await exportsOf(code), Object.keys(await import('runner-game/engine')));
  assertFits(context, code, ENGINE_BUDGET);
});

test(`the engine's core alone is at most ${ENGINE_CORE_BUDGET} bytes`, async (context) => {
  const code = await minifiedEngine(ENGINE_CORE);
  assert.deepEqual(await exportsOf(code), ENGINE_CORE);
  assertFits(context, code, ENGINE_CORE_BUDGET);
});
