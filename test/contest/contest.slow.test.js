// One process for all of the contest's suites, so that no two install its libraries at once.
import { execFileSync } from 'node:child_process';
import { ROOT } from '../support/package.js';

execFileSync(process.execPath, ['contest/setup.js'], { cwd: ROOT, stdio: 'pipe' });
await import('./server.js');
await import('./campaign.js');
await import('./files.js');
await import('./page.js');
await import('./cafe.js');
await import('./starting.js');
