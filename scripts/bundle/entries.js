import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, posix } from 'node:path';
import { globSync } from 'tinyglobby';

/**
 * Each add-on in a folder of `addons/` is an entry of its own.
 * @param {string} folder
 */
const addOnsIn = (folder) =>
  globSync(`dist/addons/${folder}/*.js`).map((file) => ({
    entry: `${folder}/${basename(file, '.js')}`,
    module: `addons/${folder}/${basename(file, '.js')}`,
    exported: '{ default }',
  }));

const findEntries = () => [
  { entry: 'game/index', module: 'rules/index', exported: '*' },
  { entry: 'journey/index', module: 'addons/modes/journey', exported: '{ default }' },
  { entry: 'quest/index', module: 'addons/modes/quest', exported: '{ default }' },
  ...addOnsIn('locales'),
  ...addOnsIn('worlds'),
];

/** Writes the public entries whose place in dist/ is not that of their source, which is free to move. */
export function buildEntries() {
  for (const { entry, module, exported } of findEntries()) {
    const code = `export ${exported} from '${posix.relative(dirname(entry), module)}.js';\n`;
    mkdirSync(`dist/${dirname(entry)}`, { recursive: true });
    writeFileSync(`dist/${entry}.js`, code);
    writeFileSync(`dist/${entry}.d.ts`, code);
  }
}
