import { pathToFileURL } from 'node:url';

/** @param {string} path */
const compiled = (path) => import(pathToFileURL(`dist/${path}.js`).href);

/** The loader's entry. Of each language, it has only the words that a poster shows. */
export async function loaderSource() {
  const { ENGLISH, LANGUAGES } = await compiled('settings/index');
  const words = { en: [ENGLISH.play, ENGLISH.name] };
  for (const tag of LANGUAGES) {
    const { play, name } = (await compiled(`locales/${tag}`)).default;
    Object.assign(words, { [tag]: [play, name] });
  }
  return `import { startLoader } from '/dist/addons/loader/index.js';
    import { WORDS } from '/dist/addons/loader/poster.js';
    Object.assign(WORDS, ${JSON.stringify(words)});
    startLoader();`;
}
