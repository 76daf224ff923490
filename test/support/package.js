import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Where share-package.js has left its work. A test file that is run alone does that work itself. */
const SHARED = process.env.SHARED_PACKAGE;

export const run = (folder, command, ...args) =>
  execFileSync(command, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });

/** An empty folder outside the checkout, removed when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'runner-game-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Packs the package as last built, and returns the tarball's path. */
export function pack() {
  if (SHARED) return join(SHARED, 'runner-game.tgz');
  const folder = scratchFolder();
  // Without its scripts, so that `prepare` does not rebuild dist/ under other tests.
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  for (const name of [...manifest.files, 'LICENSE', 'README.md']) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  return join(folder, run(folder, 'npm', 'pack', '--silent').trim());
}

/** Installs a package into a new, empty project, and returns the project's folder. */
export function installInNewProject(source) {
  const folder = scratchFolder();
  if (SHARED && !source) {
    cpSync(join(SHARED, 'project'), folder, { recursive: true });
    return folder;
  }
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run(folder, 'npm', 'install', '--prefer-offline', source ?? pack());
  return folder;
}
