// Times servers of its own on loopback, with a fixed number of requests and throwaway databases.
// The clients run on the same machine, so their work counts against the server.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { createRun } from 'runner-game/game';
import { addDays } from '../public/shared/days.js';
import { playUntil } from '../server/bot.js';
import { openStore } from '../server/store/index.js';

/** @import { IncomingMessage } from 'node:http' */
/** @import { Answers, Entry } from '../types.js' */
/** @typedef {Awaited<ReturnType<typeof start>>} Server */

const RUNS = [
  { label: '60 s quest', mode: 'quest', ticks: 3600 },
  { label: 'three-minute journey', mode: 'journey', ticks: 10_800 },
];
const WARM_UP = 100;
const ENTRIES = 1000;
const CLIENTS = 16;
const READ_EVERY_MS = 10;
const EXPORT_SIZES = [10_000, 100_000];
/** Enough to tell all the entries apart. */
const VARIANT_BITS = 11;
/** A Sunday, so that the week's board has seven days in it. */
const DAY = '2030-02-03';
const SECRET = 'the benchmark';

const folder = mkdtempSync(join(tmpdir(), 'contest-bench-'));
const agent = new Agent({ keepAlive: true });

/** @type {(file: string, mode: string) => Promise<{ send(path: string, body?: object): Promise<IncomingMessage>, tell(order: object): Promise<number>, stop(): Promise<unknown> }>} */
async function start(file, mode) {
  const args = [file, mode, `${Date.parse(`${DAY}T12:00Z`)}`];
  const child = fork(join(import.meta.dirname, 'server.js'), args, { execArgv: ['--expose-gc'] });
  const [{ url }] = await once(child, 'message');
  return {
    send: (path, body) =>
      new Promise((resolve, reject) => {
        const options = body && { method: 'POST', headers: { 'content-type': 'application/json' } };
        request(`${url}/api/${path}`, { agent, ...options }, resolve)
          .on('error', reject)
          .end(JSON.stringify(body));
      }),
    async tell(order) {
      child.send(order);
      return (await once(child, 'message'))[0].peakBytes;
    },
    stop() {
      child.disconnect();
      return once(child, 'exit');
    },
  };
}

/** @type {<Path extends keyof Answers>(server: Server, path: Path, body?: object) => Promise<Answers[Path]>} */
async function call(server, path, body) {
  const response = await server.send(path, body);
  const answer = await json(response);
  if (response.statusCode !== 200) throw new Error(JSON.stringify(answer));
  return /** @type {Answers[typeof path]} */ (answer);
}

/**
 * Whole runs that differ only in how they duck just before their end.
 * @param {Server} server
 * @param {(typeof RUNS)[number]} kind
 */
async function prepareEntries(server, { mode, ticks }) {
  const { ticket, seed } = await call(server, 'tickets', { spare: true });
  const played = playUntil(createRun({ mode, seed }), ticks - 3 * VARIANT_BITS);
  if (played.over) throw new Error(`The bot's ${mode} ended at tick ${played.tick}.`);
  return Array.from({ length: WARM_UP + ENTRIES }, (_, i) => {
    const run = played.clone();
    for (let bit = 0; bit < VARIANT_BITS; bit++) run.step({ duck: !!((i >> bit) & 1) });
    while (!run.over && run.tick < ticks) run.step();
    return { ticket: `${ticket}+${i}`, name: `Player ${i}`, replay: run.replay() };
  });
}

/** @type {(server: Server, entries: Entry[]) => Promise<unknown>} */
function enterAll(server, entries) {
  const queue = entries.values();
  const client = async () => {
    for (const entry of queue) await call(server, 'entries', entry);
  };
  return Promise.all(Array.from({ length: CLIENTS }, client));
}

/**
 * Reads at a steady rate, whether or not earlier reads are answered. Gives the sorted times.
 * @param {Server} server
 * @param {AbortSignal} signal
 */
async function timeReads(server, signal) {
  const reads = [];
  while (!signal.aborted) {
    const sentAt = performance.now();
    reads.push(call(server, 'contest').then(() => performance.now() - sentAt));
    await setTimeout(READ_EVERY_MS);
  }
  return (await Promise.all(reads)).sort((a, b) => a - b);
}

/** @type {(file: string, kind: (typeof RUNS)[number]) => Promise<void>} */
async function timeEntries(file, kind) {
  const server = await start(file, kind.mode);
  try {
    const entries = await prepareEntries(server, kind);
    await server.tell({ skipMs: (kind.ticks * 1000) / 60 });
    await enterAll(server, entries.splice(0, WARM_UP));
    const reading = new AbortController();
    const reads = timeReads(server, reading.signal);
    const startedAt = performance.now();
    await enterAll(server, entries).finally(() => reading.abort());
    const rate = Math.round((ENTRIES * 1000) / (performance.now() - startedAt));
    const times = await reads;
    const slow = times[Math.ceil(times.length * 0.99) - 1]?.toFixed(1);
    console.log(`Entries, ${kind.label}: ${rate} a second (target 200)`);
    console.log(`  Boards meanwhile, 99th percentile of ${times.length}: ${slow} ms (target 50)`);
  } finally {
    await server.stop();
  }
}

/**
 * Adds journeys from the whole week, each under a name of its own.
 * @type {(file: string, from: number, to: number) => Promise<void>}
 */
async function fill(file, from, to) {
  const store = openStore(file);
  const replay = 'x'.repeat(500);
  const days = Array.from({ length: 7 }, (_, i) => addDays(DAY, -i));
  await store.write(() => {
    for (let i = from; i < to; i++) {
      const [name, day = DAY] = [`n${i}`, days[i % 7]];
      const texts = { run: name, key: name, name, ticket: `${Date.parse(day)}.${i}`, replay };
      store.entries.add({
        ...texts,
        mode: 'journey',
        day,
        score: (i * 7919) % 5003,
        ticks: 1,
        won: 0,
      });
    }
  });
  store.close();
}

/** @type {(file: string, size: number) => Promise<void>} */
async function timeExport(file, size) {
  const server = await start(file, 'journey');
  try {
    const before = await server.tell({ isSampling: true });
    const startedAt = performance.now();
    let lines = 0;
    for await (const chunk of await server.send('organiser/export', { secret: SECRET })) {
      lines += `${chunk}`.split('\n').length - 1;
    }
    const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
    const megabytes = (((await server.tell({})) - before) / 1e6).toFixed(1);
    if (lines !== size + 1) throw new Error(`The export has ${lines} lines.`);
    console.log(`Export of ${size} entries: ${seconds} s, ${megabytes} MB more memory in use`);
  } finally {
    await server.stop();
  }
}

try {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
  console.log(`Node ${process.version}, ${machine}, load ${loadavg()[0]?.toFixed(1)}`);
  const file = join(folder, 'contest.sqlite');
  for (const [index, size] of EXPORT_SIZES.entries()) {
    await fill(file, EXPORT_SIZES[index - 1] ?? 0, size);
    await timeExport(file, size);
  }
  for (const kind of RUNS) await timeEntries(file, kind);
} finally {
  agent.destroy();
  rmSync(folder, { recursive: true });
}
