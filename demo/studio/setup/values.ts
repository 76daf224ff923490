/**
 * A set-up, by the name of an attribute or a colour, or `goal-text` or `daily`. A switch that is on
 * is `true`. A default is absent, or blank in a change.
 */
export type Values = Record<string, string | true>;

export const COLORS = ['bg', 'fg', 'accent', 'hazard', 'prize', 'sky'];

export const FIRST_VALUES: Values = { mode: 'journey' };

export const withoutBlanks = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value));

/** What the game gets. A value that another one overrules stays in the set-up, but is left out here. */
export function inEffect({ daily, ...values }: Values): Values {
  if (daily) values.seed = 'daily';
  if (values.mode === 'journey' && !values.ghost) values.world = '';
  if (!values.goal) values['goal-text'] = '';
  return withoutBlanks(values);
}

/** Sorts the values in effect by where they go in a page. */
export function partsOf({ 'goal-text': goalText = '', ...values }: Values): {
  attributes: Values;
  colors: Record<string, string>;
  goalText: string;
} {
  const attributes: Values = {};
  const colors: Record<string, string> = {};
  for (const [name, value] of Object.entries(values)) {
    if (COLORS.includes(name)) colors[name] = `${value}`;
    else attributes[name] = value;
  }
  return { attributes, colors, goalText: `${goalText}` };
}
