import { RunnerGame, type Strings } from 'runner-game';
import { MODE_NAMES } from '../../src/rules/rules.js';
import type { Values } from './setup/values.js';

const worlds = import.meta.glob('../../src/addons/worlds/*.ts');
const locales = import.meta.glob<Strings>('../../src/addons/locales/*.ts', { import: 'default' });

const namesOf = (modules: object): string[] =>
  Object.keys(modules).map((path) => /([^/]+)\.ts$/.exec(path)![1]!);

export const WORLDS = namesOf(worlds);
export const LANGUAGES = ['en', ...namesOf(locales)];

/** A replay's first number is its rules version. */
const modeOf = (replay: string): string | undefined => MODE_NAMES[Number(/\d+/.exec(replay)?.[0])];

/** What a set-up needs besides the game, as entries of the package. */
export function entriesOf({ world, mode, ghost, lang }: Values): string[] {
  // A ghost brings its own mode.
  const hasJourney = `${mode}`.includes('journey') || modeOf(`${ghost}`) === 'journey';
  return [
    ...(hasJourney ? ['journey'] : []),
    ...(world ? [`worlds/${world}`] : []),
    ...(lang && lang !== 'en' ? [`locales/${lang}`] : []),
  ];
}

/** Adds one entry to the games on this page. The journey and the worlds do that on import. */
export async function load(entry: string): Promise<void> {
  const path = `../../src/addons/${entry}.ts`;
  const [kind, name] = entry.split('/');
  if (kind === 'journey') await import('runner-game/journey');
  else if (kind === 'worlds') await worlds[path]!();
  else RunnerGame.addLanguage(name!, await locales[path]!());
}

export const loadEverything = (): Promise<unknown> =>
  Promise.allSettled([
    ...namesOf(worlds).map((name) => load(`worlds/${name}`)),
    ...namesOf(locales).map((name) => load(`locales/${name}`)),
  ]);
