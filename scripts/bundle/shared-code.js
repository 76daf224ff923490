// Plain scripts that have code in common. Each carries a copy, so that it works alone. The first
// to load runs its copy and leaves the result on the game's class, where the others find it.

import { createHash } from 'node:crypto';
import { chunksOf, shrink } from './bundle.js';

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
 * Makes functions of a module that only exports, and of the modules that import from it. They hand
 * things over in a list, because the keys of an object would be shortened as other properties are.
 * @type {(shared: string, importers: string[]) => string[]}
 */
function asFunctions(shared, importers) {
  const exported = namesIn(EXPORTS.exec(shared)?.[1] ?? '');
  const giving = shared.replace(EXPORTS, () => `return [${exported.map(({ name }) => name)}];`);
  const taking = importers.map((code) =>
    code.replace(IMPORTS, (_, list) => {
      const imported = new Map(namesIn(list).map(({ name, alias }) => [name, alias]));
      return `const [${exported.map(({ alias }) => imported.get(alias) ?? '')}] = sharedCode;`;
    }),
  );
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
  const shared = chunks.filter(({ isEntry }) => !isEntry);
  const own = chunks.filter(({ isEntry }) => isEntry);
  if (shared.length !== 1) throw new Error(`Expected one shared chunk, not ${shared.length}.`);
  const parts = asFunctions(
    shared[0]?.code ?? '',
    own.map(({ code }) => code),
  );
  const minified = shrink(parts.map((part) => `${CUT}(${part});`).join('\n'), chunks, '');
  const [, sharedPart = '', ...ownParts] = minified
    .split(CUT)
    .map((part) => part.replace(/[,;]$/, ''));
  return (/** @type {string} */ name) => {
    const index = own.findIndex(({ facadeModuleId }) => facadeModuleId === `\0${name}`);
    return scriptOf(sharedPart, ownParts[index] ?? '');
  };
}
