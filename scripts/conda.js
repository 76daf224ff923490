import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { CACHE, exclusively } from './lock.js';

/**
 * @param {string} folder
 * @param {string[]} packages
 */
function install(folder, packages) {
  if (!which.sync('micromamba', { nothrow: true })) {
    throw new Error(`This test needs micromamba, to install ${packages.join(', ')}.`);
  }
  const options = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
  execFileSync('micromamba', ['create', '--prefix', folder, ...options, ...packages], {
    stdio: 'inherit',
  });
}

/**
 * The path of a program from conda-forge, installed into the user's cache if it is not there.
 * @param {string} name
 * @param {string[]} packages
 */
export function condaProgram(name, ...packages) {
  const wanted = packages.length ? packages : [name];
  const folder = join(CACHE, wanted.join('-').replace(/[^\w.-]/g, '-'));
  const program = join(folder, 'bin', name);
  exclusively('conda', () => {
    if (!existsSync(program)) install(folder, wanted);
  });
  return program;
}
