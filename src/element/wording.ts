import { translator, type Translate } from '../settings/strings.js';
import type { Settings } from '../settings/table.js';
import { languages } from './additions.js';
import type { Mode } from './modes.js';

/** A game's strings: the page's own, then its language's, then English. */
export function wordingOf({ name, strings }: Settings, mode: Mode, language = ''): Translate {
  const t = translator({ name: name || undefined }, strings, languages.get(language), mode.strings);
  return (key, values) => t(strings[key] ? key : (mode.rewords?.[key] ?? key), values);
}
