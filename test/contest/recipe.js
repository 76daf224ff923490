import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT, scratchFolder } from '../support/package.js';

export const RECIPE = join(ROOT, 'contest');
export const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^CONTEST_/.test(name))),
  CONTEST_PORT: '0',
};

/** The recipe without the game. Its libraries come along, which saves compiling SQLite again. */
export function copyRecipe({
  parent = scratchFolder(),
  libraries = join(RECIPE, 'node_modules'),
} = {}) {
  const folder = join(parent, 'my contest');
  const left = ['node_modules', 'data', '.env'].map((name) => join(RECIPE, name));
  cpSync(RECIPE, folder, { recursive: true, filter: (path) => !left.includes(path) });
  cpSync(libraries, join(folder, 'node_modules'), {
    recursive: true,
    verbatimSymlinks: true,
    filter: (path) => path !== join(libraries, 'runner-game'),
  });
  return folder;
}

/** Runs `npm start`, and returns the address that it prints and a way to `kill -9` it. */
export async function npmStart(t, cwd, env) {
  const stdio = ['ignore', 'pipe', 'inherit'];
  const child = spawn('npm', ['start'], { cwd, env: { ...ENV, ...env }, detached: true, stdio });
  const ended = once(child, 'exit');
  const kill = (signal = 'SIGKILL') => {
    if ((child.exitCode ?? child.signalCode) === null) process.kill(-child.pid, signal);
    return ended;
  };
  t.after(() => kill());
  for await (const line of createInterface(child.stdout)) {
    const url = /^Play at (\S+)\/ /.exec(line)?.[1];
    if (url) return { url, kill };
  }
  assert.fail('It ended without an address.');
}
