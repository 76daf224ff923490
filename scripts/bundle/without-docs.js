import MagicString from 'magic-string';
import { parseSync, Visitor } from 'vite';

const DOCUMENTED = /\/dist\/(settings\/table|art\/(common|staged)-catalogue)\.js$/;
const DOC_FIELDS = ['label', 'meaning'];

/**
 * A bundler plugin that leaves out the labels and meanings of the settings and the figures. Only
 * editors and the reference read them, and they do so from the modules.
 * @type {import('vite').Plugin}
 */
export const withoutDocs = {
  name: 'without-docs',
  transform(code, id) {
    if (!DOCUMENTED.test(id)) return null;
    const edited = new MagicString(code);
    new Visitor({
      ObjectExpression({ properties, end }) {
        properties.forEach((property, index) => {
          if (property.type !== 'Property' || property.key.type !== 'Identifier') return;
          if (!DOC_FIELDS.includes(property.key.name)) return;
          edited.remove(property.start, properties[index + 1]?.start ?? end - 1);
        });
      },
      // figure(role, size, meaning, options)
      CallExpression({ callee, arguments: [, , meaning] }) {
        if (callee.type !== 'Identifier' || callee.name !== 'figure' || !meaning) return;
        edited.update(meaning.start, meaning.end, '0');
      },
    }).visit(parseSync(id, code).program);
    return edited.toString();
  },
};
