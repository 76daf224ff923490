/**
 * Players' addresses, and the names that are barred.
 * @param {import('better-sqlite3').Database} db
 */
export function createPeople(db) {
  const MATCHES = ':contact IS NULL OR contacts.contact = :contact';
  const addContact = db.prepare('INSERT INTO contacts VALUES (?, ?, ?)');
  const countContacts = db.prepare('SELECT count(DISTINCT contact) FROM contacts').pluck();
  const eraseMarks = db.prepare(
    `UPDATE codes SET contact = NULL WHERE entry IN (SELECT entry FROM contacts WHERE ${MATCHES})`,
  );
  const eraseContacts = db.prepare(`DELETE FROM contacts WHERE ${MATCHES}`);
  const bar = db.prepare('INSERT OR IGNORE INTO barred VALUES (:key, :name)');
  const unbar = db.prepare('DELETE FROM barred WHERE key = ?');
  const isBarred = db.prepare('SELECT 1 FROM barred WHERE key = ?');
  const barred = db.prepare('SELECT name FROM barred ORDER BY key').pluck();

  return {
    /** @type {(entry: number, contact: string, consent: string) => unknown} */
    addContact: (entry, contact, consent) => addContact.run(entry, contact, consent),
    countContacts: () => Number(countContacts.get()),
    /**
     * Erases one address, or all for `null`. Returns how many entries had it.
     * @param {string | null} contact
     */
    eraseContacts(contact) {
      eraseMarks.run({ contact });
      return eraseContacts.run({ contact }).changes;
    },
    /** @param {{ key: string, name: string }} named */
    bar: (named) => bar.run(named),
    /** @param {string} key */
    unbar: (key) => unbar.run(key).changes,
    /** @param {string} key */
    isBarred: (key) => !!isBarred.get(key),
    barred: () => /** @type {string[]} */ (barred.all()),
  };
}
