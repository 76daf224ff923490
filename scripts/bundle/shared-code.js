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

/** @param {string} code A module that only exports. */
function asFunctionThatGives(code) {
  const body = code.replace(/^export \{(.*)\};$/m, (_, list) => {
    const fields = namesIn(list).map(({ name, alias }) => `${alias}: ${name}`);
    return `return { ${fields} };`;
  });
  return `function () { 'use strict'; ${body}\n}`;
}

/** @param {string} code A module that imports from one other. */
function asFunctionThatTakes(code) {
  const body = code.replace(/^import \{(.*)\} from .*$/m, (_, list) => {
    const fields = namesIn(list).map(({ name, alias }) => `${name}: ${alias}`);
    return `const { ${fields} } = sharedCode;`;
  });
  return `function (sharedCode) { 'use strict'; ${body}\n}`;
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
  const parts = [
    ...shared.map(({ code }) => asFunctionThatGives(code)),
    ...own.map(({ code }) => asFunctionThatTakes(code)),
  ];
  const minified = shrink(parts.map((part) => `${CUT}(${part});`).join('\n'), chunks, '');
  const [, sharedPart = '', ...ownParts] = minified
    .split(CUT)
    .map((part) => part.replace(/[,;]$/, ''));
  return (/** @type {string} */ name) => {
    const index = own.findIndex(({ facadeModuleId }) => facadeModuleId === `\0${name}`);
    return scriptOf(sharedPart, ownParts[index] ?? '');
  };
}
