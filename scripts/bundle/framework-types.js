// The generators on npm do not fit: @wc-toolkit/jsx-types 1.8 refuses React's ref objects and drops
// attributes that have no property, and the Vue and Svelte ones wrap each event type twice.
import { mkdirSync, writeFileSync } from 'node:fs';
import { readDeclaration } from '../manifest.js';

/** @typedef {{ name: string, type: string, description: string }} Member */

/** @param {string} name */
const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** @type {<Item>(items: Item[], typeOf: (item: Item) => string) => (Omit<Item, 'type'> & { type: string })[]} */
const typed = (items, typeOf) => items.map((item) => ({ ...item, type: typeOf(item) }));

/** @type {Record<string, string>} Attributes that take text which their properties never give back. */
const WIDER = { duration: 'number | string', strings: "RunnerGame['strings'] | string" };

/** @param {import('../manifest.js').Attribute} attribute */
function attributeType({ name, type, fieldName }) {
  const isWords = type.text.startsWith("'");
  return WIDER[name] ?? (isWords ? `RunnerGame['${fieldName}']` : type.text);
}

/** Reads the manifest into lists of `{ name, type, description }`. */
function readElement() {
  const { attributes, members, events, cssProperties } = readDeclaration();
  const fields = members.filter((member) => member.kind === 'field');
  const writable = fields.filter((field) => !field.readonly && !field.static);
  return {
    attributes: typed(attributes, attributeType),
    // Those that no attribute of the same name stands for.
    properties: typed(
      writable.filter((field) => field.attribute !== field.name),
      ({ name }) => `RunnerGame['${name}']`,
    ),
    colours: typed(cssProperties, () => 'string'),
    /** @param {(event: string) => string} nameOf */
    listeners: (nameOf) =>
      typed(events, ({ name }) => `((event: Fired<'${name}'>) => void)`).map((listener) => ({
        ...listener,
        name: nameOf(listener.name),
      })),
  };
}

/** @param {Member} member */
const declareMember = ({ name, type, description }) =>
  `  /** ${description} */\n  '${name}'?: ${type} | undefined;\n`;

/** @type {(name: string, members: Member[]) => string} */
const declareInterface = (name, members) =>
  `interface ${name} {\n${members.map(declareMember).join('')}}`;

const PRELUDE = `import type { RunnerEventMap, RunnerGame } from '../element/index.js';

type Fired<Type extends keyof RunnerEventMap> = RunnerEventMap[Type] & { currentTarget: RunnerGame };`;

/** @type {Record<string, (element: ReturnType<typeof readElement>) => string>} */
const FRAMEWORKS = {
  react: ({ attributes, properties, colours, listeners }) => `
import type * as React from 'react';
${PRELUDE}

${declareInterface(
  'TagAttributes',
  attributes.filter(({ name }) => name !== 'strings'),
)}

${declareInterface('Bindings', [...properties, ...listeners((name) => `on${name}`)])}

${declareInterface('Colours', colours)}

/** React 18 writes every prop as an attribute, so it sets no property and hears no event. */
type ByVersion = typeof React extends { useActionState: unknown }
  ? Bindings & { strings?: ${WIDER.strings} | undefined }
  : { [Name in keyof Bindings | 'className']?: never } & { class?: string | undefined; strings?: string | undefined };

type Standard = React.DetailedHTMLProps<React.HTMLAttributes<RunnerGame>, RunnerGame>;

declare module 'react' {
  interface CSSProperties extends Colours {}
  namespace JSX {
    interface IntrinsicElements {
      'runner-game': Standard & TagAttributes & ByVersion;
    }
  }
}`,

  // Vue's checker looks up `max-fps` as `maxFps`, and `@runner-over` as `onRunnerOver`.
  vue: ({ attributes, properties, listeners }) => `
import type { HTMLAttributes, PublicProps } from 'vue';
${PRELUDE}

${declareInterface('Props', [
  ...attributes.map((attribute) => ({ ...attribute, name: camelCase(attribute.name) })),
  ...properties.filter(({ attribute }) => !attribute),
  ...listeners((name) => camelCase(`on-${name}`)),
])}

declare module 'vue' {
  interface GlobalComponents {
    'runner-game': new () => RunnerGame & { $props: Props & HTMLAttributes & PublicProps };
  }
}`,

  svelte: ({ attributes, properties, listeners }) => `
import type { HTMLAttributes } from 'svelte/elements';
${PRELUDE}

${declareInterface('Props', [
  ...attributes,
  ...properties,
  ...listeners((name) => `on${name}`),
  ...listeners((name) => `on:${name}`),
])}

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'runner-game': Props & HTMLAttributes<RunnerGame>;
  }
}`,
};

/** Writes dist/types/ from custom-elements.json: the tag as each framework's templates see it. */
export function buildFrameworkTypes() {
  const element = readElement();
  mkdirSync('dist/types', { recursive: true });
  for (const [name, declare] of Object.entries(FRAMEWORKS)) {
    writeFileSync(`dist/types/${name}.d.ts`, `${declare(element).trim()}\n`);
    // So that a plain `import` of the types also works at run time.
    writeFileSync(`dist/types/${name}.js`, 'export {};\n');
  }
}
