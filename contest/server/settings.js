import { resolve } from 'node:path';

export const FOLDER = resolve(import.meta.dirname, '..');
/** @type {import('../types.js').Mode[]} */
const MODES = ['endless', 'journey'];
const SHORTEST_SECRET = 12;

/** Node reads only straight quotes in `.env`, and a word processor writes these. */
const IN_CURLY_QUOTES = /^(?:[“”„«»]([^“”„«»]*)[“”«»]|[‘’‚](.*)[‘’])$/s;

/**
 * The text of one setting, or nothing if it is blank.
 * @param {NodeJS.ProcessEnv} env
 * @param {string} name
 */
export const readSetting = (env, name) =>
  env[`CONTEST_${name}`]?.trim().replace(IN_CURLY_QUOTES, '$1$2').trim() || undefined;

/**
 * The settings in an environment. Throws for one that makes no sense.
 * @param {NodeJS.ProcessEnv} env
 */
export function readSettings(env) {
  /** @param {string} name */
  const read = (name) => readSetting(env, name);
  const modeName = read('MODE')?.toLowerCase() ?? 'endless';
  const mode = MODES.find((name) => name === modeName);
  const port = Number(read('PORT') ?? 8080);
  const organiserSecret = read('SECRET');
  if (!mode) throw new Error(`CONTEST_MODE must be ${MODES.join(' or ')}.`);
  if (!(Number.isInteger(port) && port >= 0 && port <= 65_535)) {
    throw new Error('CONTEST_PORT must be a whole number from 0 to 65535.');
  }
  if (organiserSecret && organiserSecret.length < SHORTEST_SECRET) {
    throw new Error(`CONTEST_SECRET must have at least ${SHORTEST_SECRET} characters.`);
  }
  return {
    host: read('HOST') ?? '127.0.0.1',
    port,
    title: read('TITLE'),
    mode,
    file: resolve(FOLDER, read('DATA') ?? 'data/contest.sqlite'),
    organiserSecret,
    proxy: read('PROXY'),
  };
}
