// A set-up as text, for files and links. Whatever is read here may come from a stranger.

import { Refusal } from '../refusal.js';
import { check, fetches, type Checked } from './check.js';
import type { Values } from './values.js';

const FORMAT = 'runner-game-setup';
const VERSION = 1;
const MAX_SETTINGS = 300;
const QUOTED_LENGTH = 30;

export interface Opened {
  values: Values;
  /** Good values that would fetch a picture or a sound from somewhere, so they wait for a yes. */
  remote: Values;
  /** Each setting that was left out, and why. */
  refused: string[];
}

export const writeSetup = (values: Values, indent = 0): string =>
  JSON.stringify({ [FORMAT]: VERSION, values }, null, indent);

function entriesIn(text: string): [string, unknown][] {
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Refusal('It is damaged, or is not a set-up from the studio.');
  }
  if (data?.[FORMAT] > VERSION) throw new Refusal('It comes from a newer studio than this one.');
  if (data?.[FORMAT] !== VERSION || Array.isArray(data.values) || !isObject(data.values)) {
    throw new Refusal('It is not a set-up from the studio.');
  }
  const entries = Object.entries(data.values);
  if (entries.length > MAX_SETTINGS) throw new Refusal(`It has over ${MAX_SETTINGS} settings.`);
  return entries;
}

const isObject = (value: unknown): boolean => value instanceof Object;

function checkEntry(name: string, given: unknown): Checked {
  if (!isObject(given)) return check(name, `${given ?? ''}`);
  // Whoever writes a file by hand will not put JSON inside a text.
  if (name === 'strings') return check(name, JSON.stringify(given));
  return { ok: false, reason: 'expected text' };
}

/** A file in another encoding would open with garbled letters. */
export function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('It is not UTF-8 text. In your editor, save it again with that encoding.');
  }
}

export function readSetup(text: string): Opened {
  const opened: Opened = { values: {}, remote: {}, refused: [] };
  for (const [key, given] of entriesIn(text)) {
    const name = key.trim().toLowerCase();
    const checked = checkEntry(name, given);
    if (!checked.ok) {
      opened.refused.push(`${name.slice(0, QUOTED_LENGTH)} (${checked.reason})`);
    } else if (checked.value) {
      opened[fetches(name, checked.value) ? 'remote' : 'values'][name] = checked.value;
    }
  }
  return opened;
}
