import { RunnerGame, type Strings } from 'runner-game';
import { ENGLISH, type AddOn } from 'runner-game/settings';
import type { Values } from './setup/values.js';

/** A bundler must see each import written out. */
const MODULES: Record<string, () => Promise<unknown>> = {
  quest: () => import('runner-game/quest'),
  journey: () => import('runner-game/journey'),
  'worlds/cave': () => import('runner-game/worlds/cave'),
  'worlds/desert': () => import('runner-game/worlds/desert'),
  'worlds/meadow': () => import('runner-game/worlds/meadow'),
  'worlds/snow': () => import('runner-game/worlds/snow'),
  'locales/ar': () => import('runner-game/locales/ar'),
  'locales/de': () => import('runner-game/locales/de'),
  'locales/es': () => import('runner-game/locales/es'),
  'locales/fr': () => import('runner-game/locales/fr'),
  'locales/ja': () => import('runner-game/locales/ja'),
  'locales/pt': () => import('runner-game/locales/pt'),
};

const languages = new Map<string, Strings>();

/** Adds one add-on to the games on this page. All but a language do that on import. */
export async function load({ entry }: Pick<AddOn, 'entry'>): Promise<void> {
  // Some add-ons are a part of the package's main entry.
  if (!entry) return;
  const module = (await MODULES[entry]!()) as { default: Strings };
  const [folder, name] = entry.split('/');
  if (folder !== 'locales') return;
  RunnerGame.addLanguage(name!, module.default);
  languages.set(name!, module.default);
}

/** The built-in words in a set-up's language, once that is loaded. */
export const wordsFor = ({ lang }: Values): Strings => ({
  ...ENGLISH,
  ...languages.get(`${lang}`),
});

export function gameName(values: Values): string {
  const words = wordsFor(values);
  return `${values.name ?? (values['sprite-runner'] ? words.ownName : words.name)}`;
}
