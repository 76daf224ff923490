import { RunnerGame, type Strings } from 'runner-game';
import type { AddOn } from 'runner-game/settings';

/** A bundler must see each import written out. */
const MODULES: Record<string, () => Promise<unknown>> = {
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

/** Adds one add-on to the games on this page. All but a language do that on import. */
export async function load({ entry }: Pick<AddOn, 'entry'>): Promise<void> {
  const module = (await MODULES[entry]!()) as { default: Strings };
  const [folder, name] = entry.split('/');
  if (folder === 'locales') RunnerGame.addLanguage(name!, module.default);
}
