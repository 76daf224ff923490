// Bundles the plugin's own scripts, and prints them as JSON by name. It runs as a process of its
// own, since Vite's build changes the environment of a development server that asks for the zip.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/**
 * @param {string} entry
 * @param {boolean} minify
 */
async function bundle(entry, minify) {
  const result = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      minify,
      target: 'es2022',
      rolldownOptions: {
        input: fileURLToPath(new URL(`../../wordpress/${entry}`, import.meta.url)),
        output: { format: 'iife' },
      },
    },
  });
  return /** @type {import('vite').Rolldown.RolldownOutput} */ (result).output[0].code;
}

// WordPress's translation tools read the first two, and visitors get only the last.
const scripts = {
  editor: await bundle('editor/edit.js', false),
  notes: await bundle('page/notes.js', false),
  bests: await bundle('page/bests.js', true),
};
process.stdout.write(JSON.stringify(scripts));
