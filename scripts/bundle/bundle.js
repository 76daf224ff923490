import { resolve } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import swc from '@swc/core';
import { browserslistToTargets, Features } from 'lightningcss';
import { build, minifySync, normalizePath } from 'vite';
import { OLDEST_BROWSERS } from '../browsers.js';
import { litScope } from './lit-scope.js';
import { sourceProgram } from './program.js';
import { sortPropertyNames } from './property-names.js';
import { withoutDocs } from './without-docs.js';

const minifyCSS = {
  targets: browserslistToTargets(OLDEST_BROWSERS),
  // Otherwise every `color-scheme` gets a stand-in for `light-dark()`, which we do not use.
  exclude: Features.LightDark,
};

const templates = minifyTemplates({
  exclude: '**/node_modules/**',
  failOnError: true,
  options: { minifyOptions: { minifyCSS } },
});

/** @type {(source: string) => import('vite').Plugin} */
const entry = (source) => ({
  name: 'entry',
  resolveId: (id) => (id === 'entry' ? '\0entry' : null),
  load: (id) => (id === '\0entry' ? source : null),
});

/** @type {ReturnType<typeof sortPropertyNames> | undefined} */
let propertyNames;

/**
 * Which property names to shorten in a script: our internal ones, unless code that the compiler has
 * not checked, such as Lit's, has the same word.
 * @param {import('vite').Rolldown.OutputChunk} chunk
 * @param {string} condition
 */
function shortening({ modules }, condition) {
  propertyNames ??= sortPropertyNames(sourceProgram(), 'src/index.ts');
  const unchecked = Object.entries(modules)
    .filter(([id]) => !id.startsWith(normalizePath(resolve('dist'))))
    .map(([, { code }]) => code);
  return {
    include: new RegExp(`^(${propertyNames.internal.join('|')})$`),
    reserved: [...propertyNames.kept, ...(`${condition} ${unchecked}`.match(/[\w$]+/g) ?? [])],
  };
}

/**
 * @param {string} script
 * @param {ReturnType<typeof shortening>} [mangleProps]
 */
function minify(script, mangleProps) {
  const { code, errors } = minifySync('script.js', script, {
    compress: { target: 'es2022' },
    mangleProps,
  });
  if (errors.length) throw new Error(errors.map(({ message }) => message).join('\n'));
  return code;
}

/** @param {string} character */
const escape = (character) =>
  character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * Bundles a module's source into a minified classic script that runs only if `condition` holds.
 * It comes out as one line of printable ASCII, whatever a page does to encodings and line ends.
 * @param {string} source
 * @param {string} condition
 */
export async function bundle(source, condition) {
  const result = await build({
    configFile: false,
    logLevel: 'error',
    // Whatever NODE_ENV says.
    resolve: { conditions: ['browser', 'production'] },
    plugins: [entry(source), litScope, withoutDocs, templates],
    build: {
      write: false,
      minify: false,
      target: 'es2022',
      // One keyword for every declaration compresses better than a mix with `var`.
      rolldownOptions: { input: 'entry', output: { comments: false, topLevelVar: false } },
    },
  });
  const { output } = /** @type {import('vite').Rolldown.RolldownOutput} */ (result);
  const script = `if (${condition}) (() => { 'use strict'; ${output[0].code}\n})();`;
  const shortened = minify(script, shortening(output[0], condition));
  // SWC inlines more of what is used once, and Vite's minifier picks names that compress better.
  const inlined = swc.minifySync(shortened, { ecma: 2022, mangle: false }).code;
  return minify(inlined).replace(/[^ -~]/g, escape);
}
