import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { FIGURES } from '../../dist/art/catalogue.js';
import { SETTINGS } from '../../dist/settings/table.js';
import { sortPropertyNames } from '../../scripts/bundle/property-names.js';

/** Each use declares a property named `kept...`, whose spelling matters, or `internal...`. */
const USES = `
  const plain = { internalField: 1, internalNested: { internalLeaf: 2 } };
  const { internalNested } = plain;
  class Counter { internalCount = 0; internalAdd() { this.internalCount += internalNested.internalLeaf; } }
  [new Counter()].forEach((counter) => counter.internalAdd());

  interface Brush { keptHandedOver(): { keptReturned: number } }
  export class Game { static keptMethod(mode: { keptDraw(brush: Brush): void }) {} }
  const brush: Brush = { keptHandedOver: () => ({ keptReturned: 1 }) };
  Game.keptMethod({ keptDraw() {} });

  Object.keys({ keptListed: { internalUnlisted: 1 } });
  JSON.stringify({ keptSaved: [{ keptSavedInside: 1 }] });
  const save = <Value>(value: Value) => JSON.stringify(value);
  save({ keptThroughGeneric: 1 });
  const list = (shape: { keptBase: number }) => Object.entries(shape);
  const wider = { keptBase: 1, keptExtra: 2 };
  list(wider);
  const table: Record<string, number> = { keptInTable: 1 };
  const indexed = { keptIndexed: 1 };
  const pick = (key: keyof typeof indexed) => indexed[key];
  const loaded: { keptLoaded: number } = JSON.parse('{}');
  const fallback = { keptLoaded: 0, keptClaimed: 0, keptQuoted: 0 };
  (table as unknown as { keptClaimed: number }).keptClaimed;
  'keptQuoted' in table;

  // The language's own names: read, passed in, and copied onto one of its objects.
  const ours = { lastIndex: 0, enumerable: true, message: '' };
  /a/.lastIndex;
  const descriptor = { enumerable: true };
  Object.defineProperty(table, 'a', descriptor);
  Object.assign(new Error(), { message: '' });
`;

test('shortens only the property names whose spelling nothing depends on', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'property-names-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const entry = join(folder, 'uses.ts');
  writeFileSync(entry, USES);
  const program = ts.createProgram([entry], { strict: true, lib: ['lib.es2022.d.ts'], types: [] });

  const { internal } = sortPropertyNames(program, entry);
  assert.deepEqual(new Set(internal), new Set(USES.match(/internal\w+/g)));
});

test('the modules have the meanings of settings and figures, and the plain script has not', () => {
  const script = readFileSync('dist/runner-game.min.js', 'utf8');
  for (const { meaning } of [SETTINGS.goal, FIGURES.bug]) {
    assert.ok(meaning);
    assert.ok(!script.includes(meaning), meaning);
  }
});
