import { translator, type Translate } from '../settings/strings.js';
import type { Settings } from '../settings/table.js';
import { languages } from './additions.js';
import { currentCast } from './cast.js';
import type { Mode } from './modes.js';

/** A game's strings: the page's own, then its language's, then English. */
export function wordingOf(settings: Settings, mode: Mode, language = ''): Translate {
  const { name, sprites } = settings;
  const own = name ? { ...settings.strings, name } : settings.strings;
  const cast = currentCast();
  const t = translator(own, languages.get(language), mode.strings, cast?.strings);
  return (key, values) => {
    const modeKey = mode.rewords?.[key] ?? key;
    if (own[key]) return t(key, values);
    return t(own[modeKey] ? modeKey : (cast?.keyFor(key, sprites) ?? modeKey), values);
  };
}
