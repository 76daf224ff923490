/** A browser that ignores these properties only looks a little plainer. */
const COSMETIC = ['forced-color-adjust', 'scrollbar-color', 'text-wrap'];
/** Vite rewrites these for the oldest browsers, in the styles that it bundles. */
const REWRITTEN = ['nesting', 'light-dark()', 'user-select'];

/** @type {import('stylelint').Config} */
export default {
  plugins: ['./scripts/lint/supported-css.js'],
  rules: { 'project/supported-css': [true, { allow: COSMETIC }] },
  overrides: [
    { files: ['**/*.ts'], customSyntax: 'postcss-lit' },
    { files: ['**/*.html'], customSyntax: 'postcss-html' },
    {
      files: ['demo/{studio,manual}/**/*.css'],
      rules: { 'project/supported-css': [true, { allow: [...COSMETIC, ...REWRITTEN] }] },
    },
  ],
};
