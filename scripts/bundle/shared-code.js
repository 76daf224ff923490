// Plain scripts that have code in common. Each carries a copy, so that it works alone. The first
// to load runs its copy and leaves the result on the game's class, where the others find it.

import { createHash } from 'node:crypto';
import { arrange } from './arrange.js';
import { chunksOf, shrink } from './bundle.js';

/** @typedef {import('vite').Rolldown.OutputChunk} Chunk */

/** The parts are minified as one script, so that they agree on shortened names, and cut apart here. */
const CUT = 'CUT_HERE';

/** @param {string} list such as `a as b, c` */
const namesIn = (list) =>
  list.split(',').map((each) => {
    const [name, alias = name] = each.trim().split(' as ');
    return { name, alias };
  });

const EXPORTS = /^export \{(.*)\};$/m;
const IMPORTS = /^import \{(.*)\} from .*$/m;

/**
 * Makes functions of a chunk that only exports, and of the chunks that import from it. They hand
 * things over in a list, because the keys of an object would be shortened as other properties are.
 * @type {(shared: Chunk, importers: Chunk[]) => string[]}
 */
function asFunctions(shared, importers) {
  const exported = namesIn(EXPORTS.exec(shared.code)?.[1] ?? '');
  const giving = arrange(shared.modules, `return [${exported.map(({ name }) => name)}];`);
  const taking = importers.map(({ code, modules }) => {
    const list = namesIn(IMPORTS.exec(code)?.[1] ?? '');
    const imported = new Map(list.map(({ name, alias }) => [name, alias]));
    const names = exported.map(({ alias }) => imported.get(alias) ?? '');
    return `const [${names}] = sharedCode; ${arrange(modules)}`;
  });
  return [giving, ...taking].map((body) => `function (sharedCode) { 'use strict'; ${body}\n}`);
}

/** @type {(shared: string, own: string) => string} */
function scriptOf(shared, own) {
  // A script of another release has other code, and so another key.
  const version = createHash('sha256').update(shared).digest('hex').slice(0, 8);
  const run = `game=>${own}(game[Symbol.for("runner-game ${version}")]??=${shared}())`;
  const now = 'customElements.get("runner-game")';
  const later = 'customElements.whenDefined("runner-game")';
  return `globalThis.customElements&&(run=>${now}?run(${now}):${later}.then(run))(${run});`;
}

/**
 * Returns a function that gives each script by its name.
 * @param {{ name: string, source: string }[]} scripts
 */
export async function bundleSharing(scripts) {
  const chunks = await chunksOf(
    Object.fromEntries(scripts.map(({ name, source }) => [name, source])),
  );
  const [shared, ...others] = chunks.filter(({ isEntry }) => !isEntry);
  const own = chunks.filter(({ isEntry }) => isEntry);
  if (!shared || others.length) throw new Error('Expected one shared chunk.');
  const parts = asFunctions(shared, own);
  const minified = shrink(parts.map((part) => `${CUT}(${part});`).join('\n'), chunks, '');
  const [, sharedPart = '', ...ownParts] = minified
    .split(CUT)
    .map((part) => part.replace(/[,;]$/, ''));
  return (/** @type {string} */ name) => {
    const index = own.findIndex(({ facadeModuleId }) => facadeModuleId === `\0${name}`);
    return scriptOf(sharedPart, ownParts[index] ?? '');
  };
}
