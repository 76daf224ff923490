/** @import { Answers } from '../types.js' */

const PATIENCE_MS = 10_000;
const UNREACHABLE = { cause: 'unreachable', message: 'The server cannot be reached.' };
const PASSING_CAUSES = ['unreachable', 'server-fault', 'too-many', 'too-soon'];

/**
 * Calls the server. What it throws has a `cause`, and a message fit to show.
 * @template {keyof Answers} Path
 * @param {Path} path
 * @param {object} [body]
 * @returns {Promise<Answers[Path]>}
 */
export async function api(path, body) {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' } };
  let refusal = UNREACHABLE;
  try {
    const response = await fetch(`api/${path}`, {
      ...(body && { ...post, body: JSON.stringify(body) }),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const answer = await response.json();
    if (response.ok) return answer;
    if (answer?.cause) refusal = answer;
  } catch {
    // No answer, or a proxy's own error page.
  }
  throw new Error(refusal.message, { cause: refusal.cause });
}

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? String(error.cause) : '');

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Whether the same request may work later.
 * @param {unknown} error
 */
export const mayPass = (error) => PASSING_CAUSES.includes(causeOf(error));
