import { weekOf } from '../../public/shared/days.js';

/** @import { Database, Statement } from 'better-sqlite3' */
/** @import { Counts, Period, PrivateRow, Row } from '../../types.js' */

/**
 * `mode` names the set of boards, and for a quest it includes the plan.
 * @typedef {Omit<Row, 'id'> & { run: string, ticket: string, mode: string, key: string, replay: string, won: number }} NewEntry
 * @typedef {NewEntry & { id: number, removed: 0 | 1 }} StoredEntry A removed one has no key, name or replay.
 * @typedef {Pick<StoredEntry, 'id' | 'key' | 'mode' | 'day' | 'score' | 'won'>} RankedEntry
 * @typedef {PrivateRow & Pick<NewEntry, 'ticket' | 'mode' | 'won'> & { consent: string | null }} FullRow
 */

const FULL_ROWS = `
  SELECT entries.id, entries.name, score, entries.day, ticks, ticket, mode, won, code,
    contacts.contact, consent
  FROM entries
  LEFT JOIN codes ON codes.entry = entries.id
  LEFT JOIN contacts ON contacts.entry = entries.id
  WHERE NOT removed`;
const PAGE_ROWS = 200;

/** @type {(mode: string, day: string) => Record<Period, string>} */
const boardsOf = (mode, day) => ({
  today: `${mode} day ${day}`,
  week: `${mode} week ${weekOf(day)}`,
  campaign: `${mode} campaign`,
});

/**
 * Ranks the campaign again if it was last ranked from another day, or never.
 * @param {Database} db
 * @param {string} openingDay
 */
function rankCampaign(db, openingDay) {
  const rankedFrom = db.prepare(`SELECT value FROM keys WHERE name = 'opening day'`).pluck().get();
  if (rankedFrom === openingDay) return;
  db.exec(`DELETE FROM bests WHERE board LIKE '% campaign'`);
  db.prepare(
    `INSERT OR IGNORE INTO bests SELECT key, mode || ' campaign', score, id FROM entries
     WHERE NOT removed AND day >= ? ORDER BY score DESC, id`,
  ).run(openingDay);
  db.prepare(`INSERT OR REPLACE INTO keys VALUES ('opening day', ?)`).run(openingDay);
}

/**
 * The entries, their boards and each day's counts.
 * @param {Database} db
 * @param {string} openingDay
 */
export function createEntries(db, openingDay) {
  db.transaction(rankCampaign).immediate(db, openingDay);

  /** @type {Statement<[number], StoredEntry>} */
  const byId = db.prepare('SELECT * FROM entries WHERE id = ? AND NOT removed');
  const byRun = db.prepare('SELECT id FROM entries WHERE run = ?');
  /** @type {Statement<[string], StoredEntry>} */
  const byTicket = db.prepare('SELECT * FROM entries WHERE ticket = ?');
  /** @type {Statement<[string], RankedEntry>} */
  const byName = db.prepare(
    'SELECT id, key, mode, day, score, won FROM entries WHERE key = ? ORDER BY id',
  );
  const insert = db.prepare(`
    INSERT INTO entries (run, ticket, mode, day, score, ticks, key, name, replay, won)
    VALUES (:run, :ticket, :mode, :day, :score, :ticks, :key, :name, :replay, :won)`);
  const erase = db.prepare(
    'UPDATE entries SET removed = 1, key = NULL, name = NULL, replay = NULL WHERE id = ?',
  );
  const eraseContact = db.prepare('DELETE FROM contacts WHERE entry = ?');
  const offerBest = db.prepare(`
    INSERT INTO bests VALUES (:key, :board, :score, :id)
    ON CONFLICT DO UPDATE SET score = :score, entry = :id WHERE :score > score`);
  const dropBests = db.prepare('DELETE FROM bests WHERE key = ?');
  /** @type {Statement<[string], Row>} */
  const topTen = db.prepare(`
    SELECT id, name, bests.score, day, ticks FROM bests JOIN entries ON id = entry
    WHERE board = ? ORDER BY bests.score DESC, entry LIMIT 10`);
  const count = db.prepare(`
    INSERT INTO days VALUES (:mode, :day, :plays, :entries, :wins) ON CONFLICT DO UPDATE
    SET plays = plays + :plays, entries = entries + :entries, wins = wins + :wins`);
  /** @type {Statement<[string], Counts & { day: string }>} */
  const days = db.prepare('SELECT day, plays, entries, wins FROM days WHERE mode = ? ORDER BY day');
  /** @type {Statement<[number], FullRow>} */
  const fullRow = db.prepare(`${FULL_ROWS} AND entries.id = ?`);
  /** @type {Statement<[number], FullRow>} */
  const page = db.prepare(`${FULL_ROWS} AND entries.id > ? ORDER BY entries.id LIMIT ${PAGE_ROWS}`);

  /** @param {RankedEntry} entry */
  function rank({ id, key, mode, day, score }) {
    const { today, week, campaign } = boardsOf(mode, day);
    const boards = day >= openingDay ? [today, week, campaign] : [today, week];
    for (const board of boards) offerBest.run({ key, board, score, id });
  }

  /**
   * Removes the entries under a name, or just one of them. Returns how many went.
   * @param {string} key
   * @param {number} [onlyId]
   */
  function remove(key, onlyId) {
    const going = byName.all(key).filter(({ id }) => id === (onlyId ?? id));
    for (const { id, mode, day, won } of going) {
      erase.run(id);
      eraseContact.run(id);
      count.run({ mode, day, plays: 0, entries: -1, wins: -won });
    }
    dropBests.run(key);
    byName.all(key).forEach(rank);
    return going.length;
  }

  /** @param {NewEntry} entry */
  function add(entry) {
    const id = Number(insert.run(entry).lastInsertRowid);
    rank({ ...entry, id });
    count.run({ mode: entry.mode, day: entry.day, plays: 0, entries: 1, wins: entry.won });
    return id;
  }

  /** Reads a page at a time, because an open cursor would keep every write waiting. */
  function* all() {
    for (let rows = page.all(0); rows.length; rows = page.all(rows.at(-1)?.id ?? 0)) yield* rows;
  }

  return {
    add,
    remove,
    all,
    /** @param {number} id */
    find: (id) => byId.get(id),
    /** @param {number} id */
    inFull: (id) => fullRow.get(id),
    /** @param {string} ticket */
    withTicket: (ticket) => byTicket.get(ticket),
    /** @param {string} run */
    hasRun: (run) => !!byRun.get(run),
    /** @type {(mode: string, day: string, period: Period) => Row[]} */
    top: (mode, day, period) => topTen.all(boardsOf(mode, day)[period]),
    /** @type {(mode: string, day: string) => unknown} */
    countPlay: (mode, day) => count.run({ mode, day, plays: 1, entries: 0, wins: 0 }),
    /** @param {string} mode */
    days: (mode) => days.all(mode),
    /** @param {string} mode */
    firstDay: (mode) => days.get(mode)?.day,
  };
}
