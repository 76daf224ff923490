import MagicString from 'magic-string';
import { parseSync, Visitor } from 'vite';

const DOCUMENTED = /\/dist\/(settings\/(table|kinds|records)|art\/(common|staged)-catalogue)\.js$/;
const DOC_FIELDS = ['label', 'meaning', 'control', 'options', 'limits', 'needs', 'mode'];

/**
 * A bundler plugin that leaves out what describes the settings and the figures. Only
 * editors and the reference read it, and they do so from the modules.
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
          // One setting is itself called `mode`.
          if (!DOC_FIELDS.includes(property.key.name)) return;
          if (property.value.type === 'ObjectExpression') return;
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
