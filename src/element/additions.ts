import type { Rules } from '../rules/rules.js';
import { fold } from '../rules/text.js';
import type { World } from '../art/world.js';
import { ENDLESS, type Mode } from './modes.js';
import type { Strings } from '../settings/strings.js';

// What pages have added, by lower-case name. Every game on a page shares these.
export const languages = new Map<string, Strings>();
export const worlds = new Map<string, World>();
export const modes = new Map<string, Mode>([['endless', ENDLESS]]);

/** Fires `add` after each addition. */
export const additions = new EventTarget();

export const knownRules = (): Rules[] => [...modes.values()].map(({ rules }) => rules);

export function add<Value>(list: Map<string, Value>, name: string, value: Value): void {
  const key = fold(name);
  if (!key) throw new RangeError('A language, a world or a mode needs a name.');
  list.set(key, value);
  // MooTools replaces the global `Event` with a class of its own.
  additions.dispatchEvent(new CustomEvent('add'));
}
