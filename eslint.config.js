import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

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

const EXACT_MATH = 'abs|ceil|floor|imul|max|min|round|sign|sqrt|trunc';
const pureRules = {
  files: ['src/rules/**'],
  rules: {
    'no-restricted-globals': ['error', 'Date', 'globalThis', ...Object.keys(globals.browser)],
    'no-restricted-syntax': [
      'error',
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
  pureRules,
);
