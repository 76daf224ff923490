// What a set-up is, and where each of its values goes in a page. It needs no DOM.

import { addOnsFor, ATTRIBUTES, type AddOn } from 'runner-game/settings';

/**
 * A set-up, by the names that docs/studio.md lists. A switch that is on is `true`. A default is
 * absent, or blank in a change.
 */
export type Values = Record<string, string | true>;

export const COLORS = ['bg', 'fg', 'accent', 'hazard', 'prize', 'sky'];
/** The CSS properties, without `--runner-`. */
export const STYLES = [...COLORS, 'font'];
export const SLOT_VALUE = /^(start|goal|win)-(text|link|button)$/;
export const STAGE_VALUE = /^stage-([1-9])-(.+)$/;

export const FIRST_VALUES: Values = { mode: 'journey' };

export const valuesWhere = (values: Values, keeps: (name: string) => unknown): Values =>
  Object.fromEntries(Object.entries(values).filter(([name]) => keeps(name)));

export const withoutBlanks = (values: Values): Values =>
  valuesWhere(values, (name) => values[name]);

/** The changes that would remove all of these values. */
export const blanked = (values: Values): Values =>
  Object.fromEntries(Object.keys(values).map((name) => [name, '']));

export const modesOf = ({ mode = 'endless' }: Values): string[] => `${mode}`.split(' ');

/** Whether a value does anything, given the others. */
export function applies(name: string, values: Values): boolean {
  const modes = modesOf(values);
  if (name === 'world') return values.mode !== 'journey' || !!values.ghost;
  if (name.startsWith('goal-')) return !!values.goal;
  if (name.startsWith('win-')) return modes.some((mode) => mode !== 'endless');
  const mode = STAGE_VALUE.test(name) ? 'quest' : ATTRIBUTES.find((row) => row.name === name)?.mode;
  return !mode || modes.includes(mode);
}

/** What the game gets. A value that another one overrules stays in the set-up, but is left out here. */
export function inEffect({ daily, ...values }: Values): Values {
  if (daily) values.seed = 'daily';
  return valuesWhere(values, (name) => name !== 'purpose' && values[name] && applies(name, values));
}

/** The attributes of each `<runner-stage>`, in order. */
export function stagesOf(values: Values): Values[] {
  const byNumber: Record<string, Values> = {};
  for (const [name, value] of Object.entries(values)) {
    const [, number, attribute] = STAGE_VALUE.exec(name) ?? [];
    if (number) byNumber[number] = { ...byNumber[number], [attribute!]: value };
  }
  return Object.values(byNumber);
}

/** The changes that give a set-up these stages in place of its own. */
export function withStages(values: Values, stages: Values[]): Values {
  const named = stages.flatMap((stage, index) =>
    Object.entries(stage).map(([name, value]) => [`stage-${index + 1}-${name}`, value]),
  );
  const own = valuesWhere(values, (name) => STAGE_VALUE.test(name));
  return { ...blanked(own), ...Object.fromEntries(named) };
}

export interface Parts {
  attributes: Values;
  styles: Values;
  stages: Values[];
  /** Such as `win-text` and `goal-link`. */
  slots: Values;
}

/** Sorts the values in effect by where they go in a page. */
export function partsOf(values: Values): Parts {
  const isAttribute = (name: string): boolean =>
    !STYLES.includes(name) && !SLOT_VALUE.test(name) && !STAGE_VALUE.test(name);
  return {
    attributes: valuesWhere(values, isAttribute),
    styles: valuesWhere(values, (name) => STYLES.includes(name)),
    stages: stagesOf(values),
    slots: valuesWhere(values, (name) => SLOT_VALUE.test(name)),
  };
}

/** What the game and its stages need besides the game's own script. */
export function addOnsOf(values: Values): AddOn[] {
  const all = [values, ...stagesOf(values)].flatMap((each) => addOnsFor(each));
  return [...new Map(all.map((addOn) => [addOn.script, addOn])).values()];
}
