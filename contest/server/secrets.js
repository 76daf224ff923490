import { createHash, createHmac, randomUUID, timingSafeEqual } from 'node:crypto';

/** @param {string} text */
const digest = (text) => createHash('sha256').update(text).digest();

/**
 * Takes the same time however much of a guess is right.
 * @param {string} one
 * @param {string} other
 */
export const isSame = (one, other) => timingSafeEqual(digest(one), digest(other));

/**
 * What only the holder of `key` can make. Tickets are signed, so issuing one stores nothing.
 * @param {Buffer} key
 */
export function createSigner(key) {
  /** @param {string} text */
  const sign = (text) => createHmac('sha256', key).update(text).digest('hex');
  /** @type {(issuedAt: number | string, nonce: string) => string} */
  const ticketOf = (issuedAt, nonce) =>
    `${issuedAt}.${nonce}.${sign(`ticket ${issuedAt} ${nonce}`)}`;
  return {
    /** @param {string} day */
    seedOf: (day) => sign(`course ${day}`).slice(0, 20),
    /** @param {number} now */
    issue: (now) => ticketOf(now, randomUUID()),
    /**
     * When a ticket was issued, or nothing if it is not one of ours, letter for letter.
     * @param {string} ticket
     */
    issuedAt(ticket) {
      const [time = '', nonce = ''] = ticket.split('.');
      return isSame(ticket, ticketOf(time, nonce)) ? Number(time) : undefined;
    },
  };
}
