// Which scripts a tag needs. This is `addOnsFor` without the settings' checks, which would not fit
// in the loader, so a value that the game refuses may cost a script. A test holds the two together.

import type { RunnerGame } from '../../element/runner-game.js';
import { MODE_NAMES } from '../../rules/rules.js';
import { LANGUAGES, WORLDS } from '../../settings/add-ons.js';

/** A tag that may be yet to upgrade, when it has only those properties that the page has set. */
export type Tag = HTMLElement & Partial<RunnerGame>;

const MODES = ['journey', 'quest'];
const CAST_ATTRIBUTE = /^(sound|sprite)-(?!skyline|ground)/;

/** A property wins over its attribute, as it will once the tag has upgraded. */
export const settingOf = (tag: object, name: string): string =>
  String(Reflect.get(tag, name) ?? (tag as Partial<Element>).getAttribute?.(name) ?? '');

export const wordsOf = (tag: object, name: string): string[] =>
  settingOf(tag, name)
    .toLowerCase()
    .split(/[^\w-]/);

export const languageOf = (tag: Tag): string | undefined =>
  LANGUAGES.find((language) => tag.matches(`:lang(${language})`));

export function hasOwnCast(tag: Tag): boolean {
  const names = [
    ...tag.getAttributeNames().filter((name) => tag.getAttribute(name)),
    ...Object.keys(tag.sprites ?? {}).map((name) => `sprite-${name}`),
    ...Object.keys(tag.sounds ?? {}).map((name) => `sound-${name}`),
  ];
  return names.some((name) => CAST_ATTRIBUTE.test(name));
}

/** The scripts besides the game's own, each by the middle of its file's name. */
export function addOnsOf(tag: Tag): string[] {
  const ghostVersion = Number(/\d+/.exec(settingOf(tag, 'ghost')));
  const modes = [...wordsOf(tag, 'mode'), MODE_NAMES[ghostVersion]];
  const stages = Array.isArray(tag.stages) ? tag.stages : [];
  const places = [tag, ...tag.querySelectorAll('runner-stage'), ...stages];
  const worlds = places.flatMap((place) => wordsOf(Object(place), 'world'));
  const language = languageOf(tag);
  const hasFont = getComputedStyle(tag).getPropertyValue('--runner-font');
  return [
    ...MODES.filter((mode) => modes.includes(mode)),
    ...WORLDS.filter((world) => worlds.includes(world)).map((world) => `world-${world}`),
    ...(language ? [language] : []),
    ...(hasOwnCast(tag) || hasFont ? ['cast'] : []),
  ];
}
