// Packs and installs the package into a folder, for all the files of one `npm test` to copy.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { installInNewProject, pack } from './package.js';

const [folder] = process.argv.slice(2);
const tarball = join(folder, 'runner-game.tgz');
cpSync(pack(), tarball);
cpSync(installInNewProject(tarball), join(folder, 'project'), { recursive: true });
