// Shows that each of the project's own checks can fail, and lets through what it should.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { ESLint } from 'eslint';
import stylelint from 'stylelint';
import { OLDEST_BROWSERS } from '../../scripts/browsers.js';
import { ROOT, scratchFolder } from '../support/package.js';

// Where CI is set, the parser would read the files on the disk and not the text that it is given.
const parserOptions = { disallowAutomaticSingleRunInference: true };
const eslint = new ESLint({ cwd: ROOT, overrideConfig: { languageOptions: { parserOptions } } });

/** Lints lines as if they were that file. Returns the lines that one of `rules` refuses. */
async function refusedLines(file, lines, rules) {
  const [{ messages }] = await eslint.lintText(lines.join('\n'), { filePath: join(ROOT, file) });
  assert.deepEqual(
    messages.filter(({ fatal }) => fatal),
    [],
  );
  const refusals = messages.filter(({ ruleId }) => rules.test(ruleId));
  return [...new Set(refusals.map(({ line }) => lines[line - 1]))];
}

async function isRefusedCss(file, code) {
  const { results } = await stylelint.lint({ cwd: ROOT, code, codeFilename: join(ROOT, file) });
  const { warnings } = results[0];
  for (const { rule } of warnings) assert.equal(rule, 'project/supported-css');
  return warnings.length > 0;
}

describe('the linter', () => {
  it('refuses statements that are not plain', async () => {
    const refused = [
      'a = b = 1;',
      'f((a = 1));',
      'f((a ??= 1));',
      'f(a++);',
      'f(void f());',
      'f(a ? 1 : b ? 2 : 3);',
      'a && f();',
      'f((f(), 1));',
    ];
    const allowed = [
      'let a, b, f;',
      'a = 1;',
      'void f();',
      'f(() => (a = 1));',
      'for (a = 0; a < 1; a++) f();',
    ];
    const rules = /multi-assign|ternary|sequences|no-void|unused-expressions|restricted-syntax/;
    for (const file of ['src/rules/index.ts', 'scripts/test.js']) {
      assert.deepEqual(await refusedLines(file, [...allowed, ...refused], rules), refused, file);
    }
  });

  it('refuses JavaScript that an old browser lacks, unless it is guarded', async () => {
    const refused = [
      'div.showPopover();',
      "document.querySelector('p')?.checkVisibility();",
      "URL.canParse('a');",
      'Promise.withResolvers();',
      'new Set().union(new Set());',
      'new Intl.Segmenter();',
      'requestIdleCallback(() => {});',
      'requestIdleCallback?.(() => {});',
      'window.requestIdleCallback(() => {});',
      'if (div.hidden) div.hidePopover();',
    ];
    const allowed = [
      "export const div = document.createElement('div');",
      'div.showPopover?.();',
      "if ('showPopover' in div) div.showPopover();",
      "if (typeof requestIdleCallback === 'function') requestIdleCallback(() => {});",
      '({ showPopover() {} }).showPopover();',
      '[1].toSorted().at(0);',
    ];
    for (const file of [
      'src/index.ts',
      'demo/town/main.ts',
      'contest/public/page.js',
      'wordpress/editor/edit.js',
    ]) {
      assert.deepEqual(
        await refusedLines(file, [...allowed, ...refused], /supported-js/),
        refused,
        file,
      );
    }
  });

  it('refuses CSS that an old browser lacks, unless it is guarded', async () => {
    const refused = [
      'a { --width: max(round(down, 9px, 2px), 1px); }',
      'a { color: light-dark(red, blue); }',
      'a { color: red; color: light-dark(var(--a), blue); }',
      'a { field-sizing: content; }',
      'a { grid-template-rows: subgrid; }',
      'a { width: 1cap; }',
      'a { user-select: none; }',
      'a { & b { color: red; } }',
      'a:popover-open { color: red; }',
      '@starting-style { a { color: red; } }',
    ];
    const allowed = [
      '@supports (width: round(1px, 1px)) { a { width: round(9px, 2px); } }',
      'a { color: red; color: light-dark(red, blue); }',
      'a { -webkit-user-select: none; user-select: none; }',
      'a:has(b) { width: 1cqw; }',
    ];
    const files = {
      'src/element/styles.ts': (code) => `export const styles = css\`${code}\`;`,
      'demo/recipes/page.html': (code) => `<style>${code}</style>`,
      'demo/town/style.css': String,
      'contest/public/style.css': String,
      'wordpress/editor/style.css': String,
    };
    for (const [file, wrap] of Object.entries(files)) {
      for (const code of [...refused, ...allowed]) {
        assert.equal(
          await isRefusedCss(file, wrap(code)),
          refused.includes(code),
          `${file}: ${code}`,
        );
      }
    }
  });

  it('refuses a circle of imports, even of types alone', () => {
    const folder = scratchFolder();
    const lint = () =>
      spawnSync(join(ROOT, 'node_modules/.bin/oxlint'), ['-c', join(ROOT, '.oxlintrc.json')], {
        cwd: folder,
      });
    writeFileSync(join(folder, 'a.ts'), "import type { B } from './b.js'; export type A = B[];");
    writeFileSync(join(folder, 'b.ts'), 'export type B = string;');
    assert.equal(lint().status, 0);
    writeFileSync(
      join(folder, 'b.ts'),
      "import type { A } from './a.js'; export type B = { a: A };",
    );
    const { status, stdout } = lint();
    assert.equal(status, 1);
    assert.match(`${stdout}`, /no-cycle/);
  });

  it('has the oldest browsers that the README names', () => {
    const readme = readFileSync(join(ROOT, 'README.md'), 'utf8').toLowerCase();
    assert.equal(OLDEST_BROWSERS.length, 3);
    for (const browser of OLDEST_BROWSERS) assert.ok(readme.includes(browser), browser);
  });
});
