import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import rateLimit from '@fastify/rate-limit';
import staticFiles from '@fastify/static';
import Fastify from 'fastify';
import { createContest } from './contest.js';
import { Refusal } from './refusal.js';
import { FOLDER } from './settings.js';
import { createStore, openDatabase } from './store.js';

/** @import { FastifyError, FastifySchema } from 'fastify' */
/** @import { Entry, Mode, Removal } from '../types.js' */

const LONGEST_BODY_BYTES = 100_000;
/** Requests a minute from one address: a hundred players who all crash at the first bug fit. */
const RATES = { reads: 3000, tickets: 3000, entries: 1500, removals: 30 };
const POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'";
const GAME = createRequire(import.meta.url).resolve('runner-game/dist/runner-game.all.min.js');

const TEXT = { type: 'string' };
const ID = { type: 'integer' };
/** @type {(required: object, optional?: object) => object} */
const shape = (required, optional) => ({
  type: 'object',
  required: Object.keys(required),
  properties: { ...required, ...optional },
});

/** @param {FastifyError | Refusal} error */
function refusalFor(error) {
  if (error instanceof Refusal) return error;
  const { statusCode = 500 } = error;
  if (statusCode === 413) {
    return new Refusal(413, 'too-large', `A request has at most ${LONGEST_BODY_BYTES} bytes.`);
  }
  if (statusCode < 500) {
    return new Refusal(statusCode, 'bad-request', `The request is faulty: ${error.message}`);
  }
  console.error(error);
  return new Refusal(500, 'server-fault', 'The server could not do that. Its log says why.');
}

/**
 * The contest's page and API, not yet listening. `now` is its clock.
 * @param {object} options
 * @param {string} options.file
 * @param {string} [options.title]
 * @param {Mode} [options.mode]
 * @param {string} [options.organiserSecret]
 * @param {string} [options.proxy]
 * @param {typeof RATES} [options.rates]
 * @param {() => number} [options.now]
 */
export async function createApp({
  file,
  title = 'Robot Runner Cup',
  mode = 'endless',
  organiserSecret,
  proxy,
  rates = RATES,
  now = Date.now,
}) {
  const store = createStore(openDatabase(file));
  const contest = createContest({ store, now, title, mode, organiserSecret });
  const app = Fastify({
    bodyLimit: LONGEST_BODY_BYTES,
    requestTimeout: 30_000,
    forceCloseConnections: true,
    trustProxy: proxy ?? false,
  });
  app.addHook('onClose', async () => store.close());
  app.addHook('onRequest', async (_, reply) => {
    reply.headers({ 'content-security-policy': POLICY, 'cache-control': 'no-cache' });
  });
  app.setErrorHandler((error, _, reply) => {
    const { statusCode, cause, message } = refusalFor(/** @type {FastifyError} */ (error));
    reply.code(statusCode).send({ cause, message });
  });
  app.setNotFoundHandler(() => {
    throw new Refusal(404, 'no-page', 'There is nothing at this address.');
  });

  await app.register(rateLimit, {
    global: false,
    errorResponseBuilder: (_, { max, after }) =>
      new Refusal(429, 'too-many', `Over ${max} such requests a minute. Try again in ${after}.`),
  });
  await app.register(staticFiles, { root: join(FOLDER, 'public') });
  await app.register(staticFiles, { root: dirname(GAME), prefix: '/game/', decorateReply: false });

  /**
   * @template Request
   * @param {'GET' | 'POST'} method
   * @param {string} url
   * @param {number} max
   * @param {FastifySchema} schema
   * @param {(request: Request) => object} answer
   */
  const route = (method, url, max, schema, answer) =>
    app.route({
      method,
      url: `/api/${url}`,
      schema,
      config: { rateLimit: { max, timeWindow: 60_000 } },
      // Fastify has checked the request against the schema.
      handler: async (request) => answer(/** @type {Request} */ (request)),
    });
  const entry = shape({ ticket: TEXT, replay: TEXT, name: TEXT });
  const removal = shape({ id: ID, secret: TEXT }, { wholeName: { type: 'boolean' } });

  route('GET', 'contest', rates.reads, {}, () => contest.overview());
  route(
    'GET',
    'replays/:id',
    rates.reads,
    { params: shape({ id: ID }) },
    (/** @type {{ params: { id: number } }} */ { params }) => contest.replayOf(params.id),
  );
  route('POST', 'tickets', rates.tickets, {}, () => contest.issueTicket());
  route(
    'POST',
    'entries',
    rates.entries,
    { body: entry },
    (/** @type {{ body: Entry }} */ { body }) => contest.enter(body),
  );
  route(
    'POST',
    'removals',
    rates.removals,
    { body: removal },
    (/** @type {{ body: Removal }} */ { body }) => contest.remove(body),
  );
  return app;
}
