import { execFileSync, spawnSync } from 'node:child_process';
import which from 'which';
import { exclusively } from './lock.js';

/** @param {string} name */
const isInstalled = (name) =>
  spawnSync('dpkg-query', ['-W', '-f=${db:Status-Status}', name]).stdout?.toString() ===
  'installed';

/** @param {string[]} names */
function install(names) {
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return true;
  if (process.getuid?.() !== 0 || !which.sync('apt-get', { nothrow: true })) return false;
  /** @type {import('node:child_process').ExecFileSyncOptions} */
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-qq', '-y', ...missing], options);
  return true;
}

/**
 * Installs whichever packages are missing. Returns false where that needs apt or root we lack.
 * @param {string[]} names
 */
export const installDebianPackages = (names) =>
  names.every(isInstalled) || exclusively('apt', () => install(names));
