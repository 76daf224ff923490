import { readSprite } from '../art/sprite-source.js';
import { MODE_NAMES } from '../rules/rules.js';
import { fold } from '../rules/text.js';
import { ATTRIBUTES, checkSetting } from './attributes.js';
import type { Setting } from './table.js';

/** Something that a page loads beside the game. */
export interface AddOn {
  /** What to import, after `runner-game/`. It is empty for what the game's module includes. */
  readonly entry: string;
  /** The plain script in `dist/`. */
  readonly script: string;
}

/** The worlds and languages that the package has. English is built in. */
export const WORLDS = ['cave', 'desert', 'meadow', 'snow'];
export const LANGUAGES = ['ar', 'de', 'es', 'fr', 'ja', 'pt'];

const scriptOf = (name: string): string => `runner-game.${name}.min.js`;

/** The entries that each kind of value needs. The endless mode is built in. */
const ENTRIES: Record<Required<Setting>['needs'], (value: string) => string[]> = {
  modes: (value) => value.split(' ').filter((mode) => mode !== 'endless'),
  world: (value) => (WORLDS.includes(value) ? [`worlds/${value}`] : []),
  // A replay's first number is its rules version.
  replay: (value) => ENTRIES.modes(MODE_NAMES[Number(/\d+/.exec(value)?.[0])] ?? 'endless'),
};

/** Whether the script for a page's own cast does anything for this attribute. */
function isForCast([name, given]: [string, unknown]): boolean {
  if (!given) return false;
  if (/^(sound-|sprite-(runner|face|bug|packet|boss|queen)$|(--runner-)?font$)/.test(name))
    return true;
  if (!/^sprite-(?!skyline|ground)/.test(name)) return false;
  const source = readSprite(String(given)).value;
  return !!(source?.addresses ?? source?.emoji);
}

/** What a game with these attributes, and perhaps a `lang` and a `font`, needs besides the game's own script. */
export function addOnsFor(attributes: Readonly<Record<string, unknown>>): AddOn[] {
  const entries = ATTRIBUTES.flatMap(({ name, needs }) => {
    const value = needs && checkSetting(name, attributes[name]).value;
    return needs && value ? ENTRIES[needs](String(value)) : [];
  });
  const [language = ''] = fold(String(attributes.lang ?? '')).split(/[-_]/);
  if (LANGUAGES.includes(language)) entries.push(`locales/${language}`);
  const addOns = [...new Set(entries)].map((entry) => ({
    entry,
    script: scriptOf(entry.replace('worlds/', 'world-').replace('locales/', '')),
  }));
  if (Object.entries(attributes).some(isForCast))
    addOns.push({ entry: '', script: scriptOf('cast') });
  return addOns;
}
