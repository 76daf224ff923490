import { translator, type StringKey, type Translate } from '../settings/strings.js';
import type { Settings } from '../settings/table.js';
import { languages } from './additions.js';
import type { Mode } from './modes.js';

/** The strings that speak of our robot, bugs, packets or Queen, each with the key of one that does not. */
const FOR_OWN_CAST: Partial<Record<StringKey, StringKey>> = {
  name: 'ownName',
  description: 'ownDescription',
  packets: 'ownPackets',
  stageQueen: 'ownBoss',
};

const CAST = ['runner', 'face', 'bug', 'packet', 'boss', 'queen'];

/** A game's strings: the page's own, then its language's, then English. */
export function wordingOf(settings: Settings, mode: Mode, language = ''): Translate {
  const { name, sprites } = settings;
  const own = name ? { ...settings.strings, name } : settings.strings;
  const t = translator(own, languages.get(language), mode.strings);
  const rewords = CAST.some((figure) => figure in sprites) ? FOR_OWN_CAST : {};
  return (key, values) => {
    const modeKey = mode.rewords?.[key] ?? key;
    if (own[key]) return t(key, values);
    return t(own[modeKey] ? modeKey : (rewords[key] ?? modeKey), values);
  };
}
