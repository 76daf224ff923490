// Starts the contest with the settings of the environment and of `.env`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createApp } from './app.js';
import { FOLDER, readSettings } from './settings.js';

try {
  if (existsSync(join(FOLDER, '.env'))) process.loadEnvFile(join(FOLDER, '.env'));
  const { host, port, ...settings } = readSettings(process.env);
  const app = await createApp(settings);
  const address = await app.listen({ host, port });
  console.log(`Play at ${address}/ and show ${address}/?kiosk on a big screen.`);
  console.log(
    settings.organiserSecret
      ? `Remove entries at ${address}/?organiser`
      : 'To be able to remove entries, set CONTEST_SECRET.',
  );
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => app.close());
} catch (error) {
  const reason = error instanceof Error ? error.message : error;
  console.error(`The contest did not start: ${reason}`);
  process.exit(1);
}
