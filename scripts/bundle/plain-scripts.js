import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { globSync } from 'tinyglobby';
import { bundle } from './bundle.js';
import { loaderSource } from './loader.js';
import { bundleSharing } from './shared-code.js';

const IN_A_PAGE = 'globalThis.customElements';
const FIRST_COPY = `${IN_A_PAGE} && !customElements.get('runner-game')`;
const FIRST_LOADER = `${IN_A_PAGE} && !customElements.get('runner-loader')`;

const LICENCE = '@license runner-game: MIT.';
const LIT_LICENCE =
  'Contains Lit: Copyright 2017 Google LLC, SPDX-License-Identifier: BSD-3-Clause';

/**
 * Has Chromium compile the whole file on another thread as it arrives, and not each function on the
 * page's thread at its first call. It must be the first line.
 */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** @param {string} pattern */
const modules = (pattern) =>
  globSync(pattern)
    .sort()
    .map((file) => ({ name: basename(file, '.js'), path: `/${file}` }));

/** What a page may add to the game. Worlds register themselves on import. */
const findAdditions = () => [
  ...modules('dist/locales/*.js').map(({ name, path }, index) => ({
    name,
    about: `Language "${name}", model-written.`,
    source: `import strings${index} from '${path}';
      customElements.whenDefined('runner-game').then((game) => game.addLanguage('${name}', strings${index}));`,
  })),
  ...modules('dist/worlds/*.js').map(({ name, path }) => ({
    name: `world-${name}`,
    about: `World "${name}".`,
    source: `import '${path}';`,
  })),
  {
    name: 'cast',
    about: 'Own pictures, sounds and font.',
    source: `import '/dist/addons/cast.js';`,
  },
];

/** The modes, which register themselves too. They have most of their code in common. */
const MODES = [
  { name: 'journey', about: 'The journey.', source: `import '/dist/journey/index.js';` },
  { name: 'quest', about: 'Quests.', source: `import '/dist/quest/index.js';` },
];

/** @type {(name: string, about: string, code: string, hint?: string) => void} */
const write = (name, about, code, hint = '') =>
  writeFileSync(`dist/${name}.min.js`, `${hint}/*! ${LICENCE} ${about} */\n${code}\n`);

/**
 * Writes the game, each addition, and all of them together as plain scripts, from the compiled
 * modules in dist/. They load in any order, and do nothing in Node.
 */
export async function buildPlainScripts() {
  const game = await bundle(`import 'lit'; import '/dist/plain.js';`, FIRST_COPY);
  write('runner-game', LIT_LICENCE, game, COMPILE_HINT);

  write('runner-game.auto', 'The loader.', await bundle(await loaderSource(), FIRST_LOADER));

  const additions = findAdditions();
  for (const { name, about, source } of additions) {
    write(`runner-game.${name}`, about, await bundle(source, IN_A_PAGE));
  }

  const modes = await bundleSharing(MODES);
  for (const { name, about } of MODES) write(`runner-game.${name}`, about, modes(name));

  // Bundled apart from the game, so that they are still added where another copy of it came first.
  const sources = [...additions, ...MODES].map(({ source }) => source);
  const everyAddition = await bundle(sources.join('\n'), IN_A_PAGE);
  write(
    'runner-game.all',
    `Languages are model-written. ${LIT_LICENCE}`,
    game + everyAddition,
    COMPILE_HINT,
  );
}
