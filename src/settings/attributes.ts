// The table as editors see it: one row for each attribute, and a way to try a value.

import { FIGURES, type SpriteName } from '../art/catalogue.js';
import { ALL_RULES } from '../rules/modes.js';
import type { Limits } from '../rules/quest-limits.js';
import { accept, refuse, type Refusal, type Result } from '../rules/result.js';
import type { Kind } from './kinds.js';
import { attributeOf, type Sounds } from './records.js';
import { SETTINGS, type Setting, type SettingName } from './table.js';

/** One attribute of `<runner-game>`, as plain data. */
export interface Attribute extends Omit<Setting, 'kind'> {
  readonly name: string;
  readonly property: SettingName;
  /** For one entry of a property, such as `sprite-bug`: its name there. */
  readonly entry?: string;
  readonly control: Kind<unknown>['control'];
  readonly options?: readonly string[];
  readonly limits?: Limits;
}

const SOUND_MEANINGS: Required<Sounds> = {
  jump: 'The sound of a jump.',
  packet: 'The sound of taking a packet.',
  hit: 'The sound of a hit or a crash.',
  win: 'The sound of a win.',
  music: 'Music, which loops during a run.',
};

function rowsOf(property: SettingName): Attribute[] {
  const { kind, ...setting }: Setting = SETTINGS[property];
  const { control, options, limits, family, isPropertyOnly } = kind;
  if (family) {
    return family.names.map((entry) => ({
      name: `${family.prefix}-${entry}`,
      property,
      entry,
      control,
      default: '',
      label: entry[0]!.toUpperCase() + entry.slice(1).replaceAll('-', ' '),
      meaning:
        property === 'sounds'
          ? SOUND_MEANINGS[entry as keyof Sounds]
          : FIGURES[entry as SpriteName].meaning,
    }));
  }
  const name = attributeOf(property);
  return isPropertyOnly ? [] : [{ name, property, control, options, limits, ...setting }];
}

export const ATTRIBUTES: readonly Attribute[] = (Object.keys(SETTINGS) as SettingName[]).flatMap(
  rowsOf,
);

/** Reads a value as the element would. Gives what the element then holds, or the reason for its warning. */
export function checkSetting(attribute: string, given: unknown): Result<unknown> {
  const row = ATTRIBUTES.find(({ name }) => name === attribute);
  if (!row) return refuse('there is no such setting');
  if (given === undefined || given === null) return accept(row.default);

  const { property, entry } = row;
  const refusals: Refusal[] = [];
  const read = SETTINGS[property].kind.read(entry ? { [entry]: given } : given, {
    attribute,
    rules: ALL_RULES,
    refuseEntry: (name, _given, reason) =>
      refusals.push(refuse(entry ? reason : `${name}: ${reason}`)),
  });
  if (!read.ok) return read;
  const value = entry ? (read.value as Record<string, unknown>)[entry] : read.value;
  return refusals[0] ?? accept(value ?? row.default);
}
