// Keeps each entry until the server has answered it, so that neither a new run nor a reload loses it.
import { api, mayPass, messageOf } from './api.js';
import { recall, remember } from './memory.js';
import { isolate } from './news.js';

/** @typedef {{ name: string, replay: string, ticket?: string }} Unsent */

const waiting = () => recall('outbox') ?? [];
/** @param {{ replay: string }} [entry] */
const without = (entry) => waiting().filter(({ replay }) => replay !== entry?.replay);

/**
 * Sends an entry, and returns the server's receipt.
 * @param {Unsent} entry
 */
export async function send(entry) {
  const keep = () => remember('outbox', [...without(entry), entry]);
  keep();
  try {
    if (!entry.ticket) {
      entry.ticket = (await api('tickets', {})).ticket;
      keep();
    }
    const receipt = await api('entries', entry);
    remember('outbox', without(entry));
    return receipt;
  } catch (error) {
    if (!mayPass(error)) remember('outbox', without(entry));
    throw error;
  }
}

/**
 * Tries again all but the entry that the player still has in hand. Returns what there is to tell.
 * @param {{ replay: string }} [inHand]
 */
export async function sendWaiting(inHand) {
  const news = [];
  for (const entry of without(inHand)) {
    try {
      const { name, score } = await send(entry);
      news.push(`The earlier run of ${score} by ${isolate(name)} is entered now.`);
    } catch (error) {
      if (!mayPass(error)) news.push(`An earlier run was refused. ${messageOf(error)}`);
    }
  }
  return news.join(' ');
}
