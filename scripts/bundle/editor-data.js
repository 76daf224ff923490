import { readFileSync } from 'node:fs';
import { generateJetBrainsWebTypes } from 'custom-element-jet-brains-integration';
import { generateVsCodeCustomElementData } from 'custom-element-vs-code-integration';

/** Writes what VS Code and JetBrains' editors need to complete the tag in HTML and CSS. */
export function buildEditorData() {
  const manifest = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  const options = { outdir: 'dist', hideLogs: true };
  generateVsCodeCustomElementData(manifest, options);
  generateJetBrainsWebTypes(manifest, { ...options, packageJson: false });
}
