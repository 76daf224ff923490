import { addOnsFor, ATTRIBUTES } from 'runner-game/settings';
import { partsOf, type Values } from '../setup/values.js';
import { camelCase } from '../spelling.js';
import { scriptFiles } from './scripts.js';

/** Holds the game's place until the script is there, so that the page never jumps. */
const RESERVED: Record<string, string> = {
  display: 'block',
  width: '100%',
  'aspect-ratio': '3',
  'min-height': '180px',
};
const LINE_LENGTH = 80;

type Quote = (text: string) => string;
type Write = (name: string, text: string) => string;

/**
 * Text as plain ASCII, so that a page's charset makes no difference. Besides markup, WordPress would
 * act on square brackets and backslashes, and Vue and many site builders on braces.
 */
export const escapeHtml: Quote = (text) =>
  text.replace(/[&"'<>[\]\\{}]|[^ -~]/gu, (mark) => `&#${mark.codePointAt(0)};`);

/** With no `<`, so that no tool takes a part of it for a script tag. */
const literal: Quote = (text) => JSON.stringify(text).replaceAll('<', '\\u003c');

/** For JSX and Svelte, where all but plain text is safest as a JavaScript string. */
const withBraces: Quote = (text) =>
  /^[\w #%(),./:;+=-]*$/.test(text) ? `"${text}"` : `{${literal(text)}}`;

/** The frameworks' types ask for a number here. */
const isNumber = (name: string, text: string): boolean =>
  ATTRIBUTES.some((row) => row.name === name && row.control === 'number') && +text >= 0;

const inHtml: Write = (name, text) => `${name}="${escapeHtml(text)}"`;
const inJsx: Write = (name, text) =>
  isNumber(name, text) ? `${name}={${+text}}` : `${name}=${withBraces(text)}`;
const inVue: Write = (name, text) =>
  isNumber(name, text) ? `:${name}="${+text}"` : inHtml(name, text);

const written = (values: Values, write: Write): string[] =>
  Object.entries(values).map(([name, value]) => (value === true ? name : write(name, value)));

export const htmlAttributes = (values: Values): string[] => written(values, inHtml);

type Styles = [name: string, value: string][];

const styleText = (styles: Styles): string => styles.map((pair) => pair.join(':')).join(';');

function styleObject(styles: Styles): string {
  const key = (name: string): string => (name.startsWith('--') ? `"${name}"` : camelCase(name));
  return `style={{ ${styles.map(([name, value]) => `${key(name)}: ${literal(value)}`).join(', ')} }}`;
}

/** How one kind of host spells an attribute, a style and text. */
interface Dialect {
  attribute: Write;
  style(styles: Styles): string;
  text: Quote;
}

const HTML: Dialect = {
  attribute: inHtml,
  style: (styles) => inHtml('style', styleText(styles)),
  text: escapeHtml,
};
const VUE: Dialect = { ...HTML, attribute: inVue };
const SVELTE: Dialect = {
  attribute: inJsx,
  style: (styles) => inJsx('style', styleText(styles)),
  text: (text) => `{${literal(text)}}`,
};
const REACT: Dialect = { ...SVELTE, style: styleObject };

export function tag(values: Values, { dialect = HTML, indent = '', size = RESERVED } = {}): string {
  const { attributes, colors, goalText } = partsOf(values);
  const styles: Styles = Object.entries(size);
  for (const [name, color] of Object.entries(colors)) styles.push([`--runner-${name}`, color]);
  const parts = [...written(attributes, dialect.attribute), dialect.style(styles)];
  const lines =
    parts.join(' ').length > LINE_LENGTH
      ? ['<runner-game', ...parts.map((part) => `  ${part}`), '>']
      : [`<runner-game ${parts.join(' ')}>`];
  if (goalText) lines.push(`  <p slot="goal">${dialect.text(goalText)}</p>`, '</runner-game>');
  else lines.push(`${lines.pop()}</runner-game>`);
  return lines.map((line) => indent + line).join('\n');
}

function imports(values: Values, indent = ''): string {
  const entries = addOnsFor(values).map(({ entry }) => entry);
  const locale = entries.find((entry) => entry.startsWith('locales/'));
  const lines = [
    locale ? 'import { RunnerGame } from "runner-game";' : 'import "runner-game";',
    ...entries.map(
      (entry) => `import ${entry === locale ? 'strings from ' : ''}"runner-game/${entry}";`,
    ),
    ...(locale ? [`RunnerGame.addLanguage("${values.lang}", strings);`] : []),
  ];
  return lines.map((line) => indent + line).join('\n');
}

export const scriptTags = (values: Values): string =>
  [...scriptFiles(values).map((file) => `<script src="${file}" defer></script>`), tag(values)].join(
    '\n',
  );

export const FRAMEWORKS = {
  React: (values) => `${imports(values)}

export function Game() {
  return (
${tag(values, { dialect: REACT, indent: '    ' })}
  );
}`,

  Vue: (values) => `<script setup>
${imports(values)}
</script>

<template>
${tag(values, { dialect: VUE, indent: '  ' })}
</template>`,

  Svelte: (values) => `<script>
${imports(values, '  ')}
</script>

${tag(values, { dialect: SVELTE })}`,
} satisfies Record<string, (values: Values) => string>;
