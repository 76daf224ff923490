// Builds dist/: ES modules with types, and the game and its additions as plain scripts.
import { rmSync } from 'node:fs';
import { buildEditorData } from './bundle/editor-data.js';
import { buildEntries } from './bundle/entries.js';
import { buildFrameworkTypes } from './bundle/framework-types.js';
import { buildPlainScripts } from './bundle/plain-scripts.js';
import { compile } from './bundle/program.js';

rmSync('dist', { recursive: true, force: true });
compile();
buildEntries();
await buildPlainScripts();
buildFrameworkTypes();
buildEditorData();
