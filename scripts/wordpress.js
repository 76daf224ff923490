// Zips the WordPress plugin with the built scripts from dist/. Run as a command, it writes the file.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { zipSync } from 'fflate';
import { globSync } from 'tinyglobby';
import { MODE_NAMES } from '../dist/rules/rules.js';
import { readDeclaration } from './manifest.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCE = [
  'src/**',
  '.browserslistrc',
  'scripts/browsers.js',
  'scripts/build.js',
  'scripts/bundle/**',
  'scripts/manifest.js',
  'package.json',
  'tsconfig.json',
  'custom-elements.json',
];

/** @param {string} path */
const read = (path) => readFileSync(join(ROOT, path));
/** @param {string | string[]} patterns */
const find = (patterns, folder = '.') => globSync(patterns, { cwd: join(ROOT, folder) }).sort();

/** The names that the plugin lets through to the element, and the additions that it can load. */
function knownNames() {
  /** @param {string} folder */
  const namesIn = (folder) => find('*.js', folder).map((file) => basename(file, '.js'));
  const element = readDeclaration();
  return {
    attributes: element.attributes.map(({ name }) => name),
    colors: element.cssProperties.map(({ name }) => name.replace('--runner-', '')),
    languages: namesIn('dist/locales'),
    worlds: namesIn('dist/worlds'),
    modes: MODE_NAMES,
  };
}

/**
 * The directory asks for the source of minified scripts, and refuses the header that elsewhere stops
 * WordPress from taking a listed plugin of the same name for an update.
 * @param {Record<string, Buffer>} files
 */
function fitToDirectory(files) {
  for (const path of find(SOURCE)) files[`source/${path}`] = read(path);
  const main = String(files['runner-game.php']);
  files['runner-game.php'] = Buffer.from(main.replace(/^ \* Update URI:.*\n/m, ''));
}

/** The bytes of the plugin's zip, or of the one for WordPress.org's directory. Build the package first. */
export function pluginZip({ directory = false } = {}) {
  /** @type {{ version: string }} */
  const { version } = JSON.parse(String(read('package.json')));
  const scripts = find(['dist/*.min.js', '!dist/*.all.min.js']);
  if (scripts.length === 0) throw new Error('The plugin needs dist/: run "npm run build".');

  /** @type {Record<string, Buffer>} */
  const files = { 'names.json': Buffer.from(JSON.stringify(knownNames())) };
  for (const path of [...scripts, 'LICENSE']) files[basename(path)] = read(path);
  for (const path of find(['**', '!**/*.d.ts', '!tsconfig.json'], 'wordpress')) {
    files[path] = Buffer.from(String(read(`wordpress/${path}`)).replaceAll('{{version}}', version));
  }
  if (directory) fitToDirectory(files);
  return zipSync({ 'runner-game': files });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { directory } = parseArgs({ options: { directory: { type: 'boolean' } } }).values;
  const path = `build/runner-game-wordpress${directory ? '-directory' : ''}.zip`;
  mkdirSync(join(ROOT, 'build'), { recursive: true });
  writeFileSync(join(ROOT, path), pluginZip({ directory }));
  console.log(`Wrote ${path}`);
}
