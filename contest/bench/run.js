// Times a server of its own on loopback, with a fixed number of requests and a throwaway database.
// The client is in the same process, so its work counts against the server.
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { createApp } from '../server/app.js';
import { DAY_MS, dayOf } from '../server/calendar.js';
import { createStore, openDatabase } from '../server/store.js';
import { playRun } from './bot.js';

/** @import { Answers, Entry } from '../types.js' */
/** @typedef {<Path extends keyof Answers>(path: Path, body?: object) => Promise<Answers[Path]>} Api */
/** @typedef {{ cpu: number, wall: number }} Timing */

const RUN_MS = 180_000;
const RUN_TICKS = 10_800;
const ENTRIES = 1000;
const READS = 500;
const ROUNDS = 7;
const BOARD_SIZES = [10_000, 100_000];
const NO_LIMITS = { reads: 1e9, tickets: 1e9, entries: 1e9, removals: 1 };

const folder = mkdtempSync(join(tmpdir(), 'contest-bench-'));
const agent = new Agent({ keepAlive: true });
/** @type {import('fastify').FastifyInstance[]} */
const apps = [];
/** A Sunday, so that the week's board has seven days in it. */
let time = Date.parse('2030-02-03T12:00Z');

/**
 * Starts a server, and returns a function that calls its API.
 * @param {string} file
 * @returns {Promise<Api>}
 */
async function start(file) {
  const app = await createApp({ file, rates: NO_LIMITS, now: () => time });
  apps.push(app);
  const address = await app.listen({ host: '127.0.0.1', port: 0 });
  return async (path, body) => {
    const options = body && { method: 'POST', headers: { 'content-type': 'application/json' } };
    /** @type {import('node:http').IncomingMessage} */
    const response = await new Promise((resolve, reject) =>
      request(`${address}/api/${path}`, { agent, ...options }, resolve)
        .on('error', reject)
        .end(JSON.stringify(body)),
    );
    const answer = await json(response);
    if (response.statusCode !== 200) throw new Error(JSON.stringify(answer));
    return /** @type {Answers[typeof path]} */ (answer);
  };
}

/**
 * Milliseconds for each of `count` calls in a row. A busy machine adds little to the CPU time.
 * @param {number} count
 * @param {(index: number) => Promise<unknown>} call
 * @returns {Promise<Timing>}
 */
async function measure(count, call) {
  const cpuBefore = process.cpuUsage();
  const wallBefore = performance.now();
  for (let i = 0; i < count; i++) await call(i);
  const { user, system } = process.cpuUsage(cpuBefore);
  return { cpu: (user + system) / 1000 / count, wall: (performance.now() - wallBefore) / count };
}

async function timeEntries() {
  const api = await start(join(folder, 'entries.sqlite'));
  /** @type {Entry[]} */
  const entries = [];
  for (let i = 0; i < ENTRIES; i++) {
    const { ticket, seed } = await api('tickets', {});
    entries.push({ ticket, name: `Player ${i}`, replay: playRun(seed, RUN_TICKS, i) });
  }
  time += RUN_MS;
  const { cpu, wall } = await measure(ENTRIES, (i) => api('entries', entries[i]));
  const [byCpu, byWall] = [cpu, wall].map((ms) => Math.round(1000 / ms));
  console.log(`Three-minute runs entered: ${byCpu} a CPU second, ${byWall} a wall second`);
  return entries[0]?.replay ?? '';
}

/**
 * Half of the entries are today's, the rest are from earlier in the week, and no name repeats.
 * @param {number} size
 * @param {string} replay
 */
function fill(size, replay) {
  const file = join(folder, `${size}.sqlite`);
  const db = openDatabase(file);
  const store = createStore(db);
  const entries = Array.from({ length: size }, (_, i) => ({
    run: `n${i}`,
    ticket: `n${i}`,
    key: `n${i}`,
    name: `n${i}`,
    mode: 'endless',
    day: dayOf(time - (i % 2 ? 0 : 1 + ((i / 2) % 6)) * DAY_MS),
    score: (i * 7919) % 5003,
    ticks: RUN_TICKS,
    replay,
  }));
  // In one transaction, because each would wait for the disk.
  db.transaction(() => entries.forEach((entry) => store.add(entry)))();
  store.close();
  return file;
}

/** @param {string} replay */
async function timeBoards(replay) {
  /** @type {{ size: number, api: Api, rounds: Timing[] }[]} */
  const boards = [];
  for (const size of BOARD_SIZES)
    boards.push({ size, api: await start(fill(size, replay)), rounds: [] });
  // In turns, so that a change in the machine's load falls on both.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { api, rounds } of boards) rounds.push(await measure(READS, () => api('contest')));
  }
  for (const { size, rounds } of boards) {
    /** @param {keyof Timing} clock */
    const median = (clock) => {
      const sorted = rounds.map((round) => round[clock]).sort((a, b) => a - b);
      return sorted[(ROUNDS - 1) / 2]?.toFixed(2);
    };
    console.log(
      `Both boards of ${size} entries: ${median('cpu')} ms CPU, ${median('wall')} ms wall`,
    );
  }
}

try {
  console.log(`Node ${process.version}, ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
  await timeBoards(await timeEntries());
} finally {
  agent.destroy();
  await Promise.all(apps.map((app) => app.close()));
  rmSync(folder, { recursive: true });
}
