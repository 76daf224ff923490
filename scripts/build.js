// Builds dist/: ES modules with types, and the game and its additions as plain scripts.
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { buildEditorData } from './bundle/editor-data.js';
import { buildEntries } from './bundle/entries.js';
import { buildFrameworkTypes } from './bundle/framework-types.js';
import { buildPlainScripts } from './bundle/plain-scripts.js';

rmSync('dist', { recursive: true, force: true });
execSync('npx tsc', { stdio: 'inherit' });
buildEntries();
await buildPlainScripts();
buildFrameworkTypes();
buildEditorData();
