import { readFileSync, writeFileSync } from 'node:fs';
import { getWebTypesData } from 'custom-element-jet-brains-integration';
import {
  getVsCodeCssCustomData,
  getVsCodeHtmlCustomData,
} from 'custom-element-vs-code-integration';

/** Writes what VS Code and JetBrains' editors need to complete the tag in HTML and CSS. */
export function buildEditorData() {
  const manifest = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  writeFileSync('dist/vscode.html-custom-data.json', getVsCodeHtmlCustomData(manifest, {}));
  writeFileSync('dist/vscode.css-custom-data.json', getVsCodeCssCustomData(manifest, {}));
  writeFileSync('dist/web-types.json', getWebTypesData(manifest, {}));
}
