import { resolve } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import swc from '@swc/core';
import { browserslistToTargets, Features } from 'lightningcss';
import { build, minifySync, normalizePath } from 'vite';
import { OLDEST_BROWSERS } from '../browsers.js';
import { arrange } from './arrange.js';
import { litScope } from './lit-scope.js';
import { sourceProgram } from './program.js';
import { sortPropertyNames } from './property-names.js';
import { chooseShortNames, findNeighbours } from './short-names.js';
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

/** @type {(sources: Record<string, string>) => import('vite').Plugin} */
const entries = (sources) => ({
  name: 'entries',
  resolveId: (id) => (Object.hasOwn(sources, id) ? `\0${id}` : null),
  load: (id) => (id.startsWith('\0') ? sources[id.slice(1)] : null),
});

/** @type {ReturnType<typeof sortPropertyNames> | undefined} */
let propertyNames;
/** @type {ReturnType<typeof findNeighbours> | undefined} */
let neighbours;

/** Lit's private members, and its hooks for polyfills, which the Lit inside a script never meets. */
const LIT_PRIVATE =
  /_\$[A-Z]\w\b|Shady\w+|\w+Element(Polyfill|Hydrate)Support|litHtmlPolyfillSupport|(lit|reactive)\w+Versions/g;

/**
 * Which property names to shorten in a script: our internal ones, unless code that the compiler has
 * not checked, such as Lit's, has the same word as a property.
 * @param {string} script
 * @param {Pick<import('vite').Rolldown.OutputChunk, 'modules'>} chunk
 * @param {string} condition
 */
function shortening(script, { modules }, condition) {
  propertyNames ??= sortPropertyNames(sourceProgram(), 'src/index.ts');
  neighbours ??= findNeighbours(sourceProgram());
  const unchecked = Object.entries(modules)
    .filter(([id]) => !id.startsWith(normalizePath(resolve('dist'))))
    .map(([, { code }]) => code);
  const foreign = `${condition} ${unchecked}`.match(/(?<=\.)[\w$]+|[\w$]{3,}/g) ?? [];
  const reserved = new Set([...propertyNames.kept, ...foreign]);
  const internal = new Set(propertyNames.internal.filter((name) => !reserved.has(name)));
  for (const name of script.match(LIT_PRIVATE) ?? []) reserved.delete(name);
  const uses = (script.match(/[\w$]+/g) ?? []).filter((word) => internal.has(word));
  return {
    include: new RegExp(`^(${[...internal, LIT_PRIVATE.source].join('|')})$`),
    reserved: [...reserved],
    cache: chooseShortNames([...new Set(uses)], neighbours, reserved),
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
 * Bundles modules' sources into ES modules: one for each name, and one for what they share.
 * @param {Record<string, string>} sources
 */
export async function chunksOf(sources) {
  const result = await build({
    configFile: false,
    logLevel: 'error',
    // Whatever NODE_ENV says.
    resolve: { conditions: ['browser', 'production'] },
    plugins: [entries(sources), litScope, withoutDocs, templates],
    build: {
      write: false,
      minify: false,
      target: 'es2022',
      rolldownOptions: {
        input: Object.keys(sources),
        output: { comments: false, topLevelVar: false },
      },
    },
  });
  const { output } = /** @type {import('vite').Rolldown.RolldownOutput} */ (result);
  return output.filter((file) => file.type === 'chunk');
}

/**
 * Minifies a script that was made of these chunks.
 * @param {string} script
 * @param {import('vite').Rolldown.OutputChunk[]} chunks
 * @param {string} unchecked Any other code in it.
 */
export function shrink(script, chunks, unchecked) {
  const modules = Object.assign({}, ...chunks.map((chunk) => chunk.modules));
  // The bundler declares classes with `var`. One keyword for every declaration compresses better.
  const uniform = script.replace(/^var (?=[\w$]+ = class\b)/gm, 'const ');
  const shortened = minify(uniform, shortening(script, { modules }, unchecked));
  // SWC inlines more of what is used once, and Vite's minifier picks names that compress better.
  const inlined = swc.minifySync(shortened, {
    ecma: 2022,
    mangle: false,
    compress: { sequences: false },
  }).code;
  return minify(inlined).replace(/[^ -~]/g, escape);
}

/**
 * Bundles a module's source into a minified classic script that runs only if `condition` holds.
 * It comes out as one line of printable ASCII, whatever a page does to encodings and line ends.
 * @param {string} source
 * @param {string} condition
 */
export async function bundle(source, condition) {
  const chunks = await chunksOf({ entry: source });
  const script = `if (${condition}) (() => { 'use strict'; ${arrange(chunks[0]?.modules ?? {})}\n})();`;
  return shrink(script, chunks, condition);
}
