import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { weekOf } from './calendar.js';

/** @import { Boards, Row } from '../types.js' */

/**
 * @typedef {Omit<Row, 'id'> & { run: string, ticket: string, mode: string, key: string, replay: string }} NewEntry
 * @typedef {NewEntry & { id: number, removed: 0 | 1 }} StoredEntry A removed one has no key, name or replay.
 * @typedef {Pick<StoredEntry, 'id' | 'key' | 'mode' | 'day' | 'score'>} RankedEntry
 * @typedef {ReturnType<typeof createStore>} Store
 */

// `bests` holds each name's best entry of each day and week, so a board is ten steps of an index.
// A removed entry keeps its ticket and its run's id, so that neither can come back.
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS keys (name TEXT PRIMARY KEY, value BLOB NOT NULL);
  CREATE TABLE IF NOT EXISTS entries (
    id INTEGER PRIMARY KEY,
    run TEXT NOT NULL UNIQUE,
    ticket TEXT NOT NULL UNIQUE,
    mode TEXT NOT NULL,
    day TEXT NOT NULL,
    score INTEGER NOT NULL,
    ticks INTEGER NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0,
    key TEXT,
    name TEXT,
    replay TEXT
  );
  CREATE INDEX IF NOT EXISTS entries_by_name ON entries (key);
  CREATE TABLE IF NOT EXISTS bests (
    key TEXT NOT NULL,
    board TEXT NOT NULL,
    score INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    PRIMARY KEY (key, board)
  ) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS bests_by_rank ON bests (board, score DESC, entry);
`;

/** @type {(mode: string, day: string) => Record<keyof Boards, string>} */
const boardsOf = (mode, day) => ({
  today: `${mode} day ${day}`,
  week: `${mode} week ${weekOf(day)}`,
});

/**
 * Opens the contest's SQLite file, and makes it if it is new.
 * @param {string} file
 */
export function openDatabase(file) {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const db = new Database(file);
  db.pragma('journal_mode = WAL');
  // An entry is on the disk before its player is told so.
  db.pragma('synchronous = FULL');
  db.exec(SCHEMA);
  db.prepare(`INSERT OR IGNORE INTO keys VALUES ('signing', ?)`).run(randomBytes(32));
  return db;
}

/**
 * The contest's entries in an open database.
 * @param {Database.Database} db
 */
export function createStore(db) {
  const keyByName = db.prepare('SELECT value FROM keys WHERE name = ?').pluck();
  /** @type {Database.Statement<[number], StoredEntry>} */
  const byId = db.prepare('SELECT * FROM entries WHERE id = ? AND NOT removed');
  const byRun = db.prepare('SELECT id FROM entries WHERE run = ?');
  /** @type {Database.Statement<[string], StoredEntry>} */
  const byTicket = db.prepare('SELECT * FROM entries WHERE ticket = ?');
  /** @type {Database.Statement<[string], RankedEntry>} */
  const byName = db.prepare(
    'SELECT id, key, mode, day, score FROM entries WHERE key = ? ORDER BY id',
  );
  const insert = db.prepare(`
    INSERT INTO entries (run, ticket, mode, day, score, ticks, key, name, replay)
    VALUES (:run, :ticket, :mode, :day, :score, :ticks, :key, :name, :replay)`);
  const erase = db.prepare(
    'UPDATE entries SET removed = 1, key = NULL, name = NULL, replay = NULL WHERE id = ?',
  );
  const offerBest = db.prepare(`
    INSERT INTO bests VALUES (:key, :board, :score, :id)
    ON CONFLICT DO UPDATE SET score = :score, entry = :id WHERE :score > score`);
  const dropBests = db.prepare('DELETE FROM bests WHERE key = ?');
  /** @type {Database.Statement<[string], Row>} */
  const topTen = db.prepare(`
    SELECT id, name, bests.score, day, ticks FROM bests JOIN entries ON id = entry
    WHERE board = ? ORDER BY bests.score DESC, entry LIMIT 10`);

  /** @param {RankedEntry} entry */
  function rank({ id, key, mode, day, score }) {
    for (const board of Object.values(boardsOf(mode, day)))
      offerBest.run({ key, board, score, id });
  }

  /**
   * Removes one entry, or all under its name. Returns how many went.
   * @param {StoredEntry} entry
   */
  function remove({ id, key }, wholeName = false) {
    const ids = wholeName ? byName.all(key).map((each) => each.id) : [id];
    for (const each of ids) erase.run(each);
    dropBests.run(key);
    byName.all(key).forEach(rank);
    return ids.length;
  }

  const add = db.transaction((/** @type {NewEntry} */ entry) => {
    const id = Number(insert.run(entry).lastInsertRowid);
    rank({ ...entry, id });
    return id;
  });

  return {
    signingKey: /** @type {Buffer} */ (keyByName.get('signing')),
    /** @param {number} id */
    entry: (id) => byId.get(id),
    /** @param {string} ticket */
    entryWith: (ticket) => byTicket.get(ticket),
    /** @param {string} run */
    hasRun: (run) => !!byRun.get(run),
    add,
    remove: db.transaction(remove),
    /**
     * The top ten of a day's `today` or `week`.
     * @param {string} mode
     * @param {string} day
     * @param {keyof Boards} period
     */
    top: (mode, day, period) => topTen.all(boardsOf(mode, day)[period]),
    close: () => db.close(),
  };
}
