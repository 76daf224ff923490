// Lays out a script's modules so that it compresses well.

/** Gzip looks back only 32 kB, so code of one kind is kept together, in this order. */
const ORDER = [
  'lit-scope',
  '/art/figures',
  'pixel-font',
  '/sound/',
  'node_modules',
  'classic',
  '/rules/',
  'sprite',
  '/art/',
  '/render/',
  'check-world',
  '/element/',
];
/** Smaller blocks cost more in braces than they save. */
const BLOCK_LENGTH = 8000;

const DECLARATION = /^(?:const|let|var|class|(?:async )?function\*?) ([\w$]+)/gm;
const NAME = /(?<![\w$#]|[^.]\.)[\w$]+/g;

/**
 * Each module still comes after those whose names it uses.
 * @param {Record<string, { code: string | null }>} given In an order in which they can run.
 */
function inOrder(given) {
  const modules = Object.entries(given).map(([id, { code }]) => ({
    id,
    code: code ?? '',
    declared: [...(code ?? '').matchAll(DECLARATION)].map(([, name]) => name ?? ''),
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
