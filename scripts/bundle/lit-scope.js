const isLit = /\/node_modules\/(lit|lit-html|lit-element|@lit\/[^/]+)\//;

/** What Lit finds in place of the window: no polyfill hooks, which belong to the page's own copy. */
const STAND_IN = `export default { ShadowRoot, trustedTypes: globalThis.trustedTypes };`;

/**
 * A bundler plugin that gives Lit's modules a `globalThis` of their own, so that the Lit inside a
 * script neither changes a global nor meets another Lit on the page.
 * @type {import('vite').Plugin}
 */
export const litScope = {
  name: 'lit-scope',
  // The two globals that Lit reaches by another way. Only decorators fill them.
  config: () => ({
    define: {
      'Symbol.metadata': 'globalThis.metadata',
      litPropertyMetadata: 'globalThis.litPropertyMetadata',
    },
  }),
  resolveId: (id) => (id === 'lit-scope' ? '\0lit-scope' : null),
  load: (id) => (id === '\0lit-scope' ? STAND_IN : null),
  transform: (code, id) => (isLit.test(id) ? `import globalThis from 'lit-scope';${code}` : null),
};
