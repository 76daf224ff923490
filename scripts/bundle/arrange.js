// Lays out a script's modules so that it compresses well.
import { parseAst } from 'vite';

/** Gzip looks back only 32 kB, so code of one kind is kept together, in this order. */
const ORDER = [
  'lit-scope',
  '/art/figures',
  'classic',
  'pixel-font',
  '/rules/',
  'sprite',
  '/settings/',
  'events',
  'check-world',
  '/sound/',
  '/render/',
  '/element/',
];
/** Smaller blocks cost more in braces than they save. */
const BLOCK_LENGTH = 8000;

const NAME = /(?<![\w$#]|[^.]\.)[\w$]+/g;

/**
 * The names that a module declares at its top level.
 * @param {string} code
 */
const declaredIn = (code) =>
  parseAst(code)
    .body.flatMap((node) => {
      if (node.type === 'VariableDeclaration') return node.declarations.map(({ id }) => id);
      return node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration' ? node.id : [];
    })
    .flatMap((id) => (id && code.slice(id.start, id.end).match(NAME)) ?? []);

/**
 * Each module still comes after those whose names it uses.
 * @param {Record<string, { code: string | null }>} given In an order in which they can run.
 */
function inOrder(given) {
  const modules = Object.entries(given).map(([id, { code }]) => ({
    id,
    code: code ?? '',
    declared: declaredIn(code ?? ''),
  }));
  /** @type {Set<(typeof modules)[number]>} */
  const placed = new Set();
  /** @param {(typeof modules)[number]} module */
  const place = (module) => {
    if (placed.has(module)) return;
    const used = new Set(module.code.match(NAME));
    const earlier = modules.slice(0, modules.indexOf(module));
    earlier.filter(({ declared }) => declared.some((name) => used.has(name))).forEach(place);
    placed.add(module);
  };
  for (const part of ORDER) modules.filter(({ id }) => id.includes(part)).forEach(place);
  modules.forEach(place);
  return [...placed].map(({ code }) => code);
}

/**
 * Puts each few modules in a block inside the block of those before them. They see all that they
 * import, and the minifier can give them the short names of what they do not.
 * @param {Record<string, { code: string | null }>} modules
 * @param {string} [ending] Code that goes last, and sees all.
 */
export function arrange(modules, ending = '') {
  const blocks = [''];
  for (const code of inOrder(modules)) {
    const last = blocks.pop() + code;
    blocks.push(...(last.length > BLOCK_LENGTH ? [last, ''] : [last]));
  }
  return blocks.join('\n{') + `\n${ending}` + '}'.repeat(blocks.length - 1);
}
