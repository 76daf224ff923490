import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { supportedJs } from './scripts/lint/supported-js.js';

// typescript-eslint and ESLint each have their own type for a rule.
const project = /** @type {import('eslint').ESLint.Plugin} */ (
  /** @type {unknown} */ ({ rules: { 'supported-js': supportedJs } })
);

/** Each layer may import only those before it. */
const LAYERS = [
  'engine',
  'rules',
  'art',
  'settings',
  'match',
  'render',
  'sound',
  'element',
  'addons',
];
const FIRST_LIT_LAYER = LAYERS.indexOf('element');

/** @type {import('eslint').Linter.Config[]} */
const oneWayImports = LAYERS.map((layer, position) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${['index\\.js', ...LAYERS.slice(position + 1)].join('|')})`,
            message: `Imports point one way: ${LAYERS.toReversed().join(' → ')}.`,
          },
          ...(position < FIRST_LIT_LAYER
            ? [{ regex: '^[^.]', message: `${layer}/ depends on no package, not even Lit.` }]
            : []),
        ],
      },
    ],
  },
}));

/** One statement has one effect. */
const PLAIN_SYNTAX = [
  {
    selector:
      'AssignmentExpression:not(ExpressionStatement > *, ForStatement > .init, ForStatement > .update, ArrowFunctionExpression > .body)',
    message: 'Give this assignment a statement of its own.',
  },
  {
    selector:
      'UpdateExpression:not(ExpressionStatement > *, ForStatement > .update, ArrowFunctionExpression > .body)',
    message: 'Give this ++ or -- a statement of its own.',
  },
];
/** @type {import('eslint').Linter.Config} */
const plainStatements = {
  ignores: ['test/**'],
  plugins: { '@typescript-eslint': typescript.plugin },
  rules: {
    'no-multi-assign': 'error',
    'no-nested-ternary': 'error',
    'no-sequences': ['error', { allowInParentheses: false }],
    'no-void': ['error', { allowAsStatement: true }],
    '@typescript-eslint/no-unused-expressions': 'error',
    'no-restricted-syntax': ['error', ...PLAIN_SYNTAX],
  },
};

/**
 * What a browser runs keeps to .browserslistrc. The compiler's `target` holds the syntax to it.
 * @type {import('eslint').Linter.Config}
 */
const supportedBrowsers = {
  files: ['{src,demo}/**/*.ts', '{demo/*,contest/public,wordpress}/**/*.js'],
  ignores: ['**/*.d.ts', 'demo/manual/pages.js'],
  languageOptions: {
    parser: typescript.parser,
    parserOptions: {
      project: 'scripts/lint/tsconfig.browser.json',
      tsconfigRootDir: import.meta.dirname,
    },
  },
  plugins: { project },
  rules: {
    // These do no harm: the first is only a hint, and only a browser with the second sends touches.
    'project/supported-js': ['error', { allow: ['imageSmoothingQuality', 'touches'] }],
  },
};

const EXACT_MATH = 'abs|ceil|floor|imul|max|min|round|sign|sqrt|trunc';
/** @type {import('eslint').Linter.Config} */
const pureRules = {
  files: ['src/rules/**'],
  rules: {
    'no-restricted-globals': ['error', 'Date', 'globalThis', ...Object.keys(globals.browser)],
    'no-restricted-syntax': [
      'error',
      ...PLAIN_SYNTAX,
      {
        selector: `MemberExpression[object.name="Math"][property.name!=/^(${EXACT_MATH})$/], [operator=/^\\*\\*/]`,
        message: 'This differs between JavaScript engines, so replays would too.',
      },
    ],
  },
};

export default defineConfig(
  globalIgnores(['dist', 'build']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.strict] },
  {
    files: ['{src,demo}/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  {
    files: ['src/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Array', property: 'from', message: 'Prototype replaces it with another.' },
        {
          property: 'entries',
          allowObjects: ['Object'],
          message: 'Prototype replaces it on arrays.',
        },
      ],
    },
  },
  {
    files: ['src/match/**'],
    rules: { 'no-restricted-globals': ['error', 'Date', ...Object.keys(globals.browser)] },
  },
  oneWayImports,
  plainStatements,
  supportedBrowsers,
  pureRules,
);
