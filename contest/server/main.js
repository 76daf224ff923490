// Starts the contest with the settings of the environment and of `.env`.
import { existsSync } from 'node:fs';
import { createApp } from './app.js';
import { loadEnv } from './env.js';
import { messageOf } from './refusal.js';
import { readSettings } from './settings.js';

try {
  loadEnv();
  const settings = readSettings(process.env);
  for (const note of settings.notes) console.warn(note);
  if (existsSync(settings.file)) {
    console.log(`Going on with the entries and codes in ${settings.file}.`);
    console.log('For a new contest, name another file in CONTEST_DATA.');
  }
  const app = await createApp(settings);
  const address = await app.listen({ host: settings.host, port: settings.port });
  // SIGHUP comes when the terminal is closed, and may come twice.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => app.close());
  console.log(`Play at ${address}/ and show ${address}/?screen on a big screen.`);
  console.log(
    settings.organiserSecret
      ? `The organiser’s page is at ${address}/?organiser`
      : 'To use the organiser’s page, set CONTEST_SECRET.',
  );
} catch (error) {
  console.error(`The contest did not start: ${messageOf(error)}`);
  process.exit(1);
}
