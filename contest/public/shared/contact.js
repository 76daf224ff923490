// The server imports this too, so the page refuses the same addresses while the server is away.

const LONGEST_ADDRESS = 254;
const ADDRESS = /^[^\s@<>,;\p{C}]+@[^\s@<>,;.\p{C}]+(\.[^\s@<>,;.\p{C}]+)+$/u;

/**
 * An email address in lower case, or nothing if the text is none.
 * @param {string} typed
 */
export function readAddress(typed) {
  if (typed.length > LONGEST_ADDRESS) return;
  const address = typed
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/^<?(mailto:)?|[>.]$/g, '');
  return ADDRESS.test(address) ? address : undefined;
}

/**
 * @param {{ contact?: string, consent?: boolean }} given
 * @returns {{ ok: true, value: string } | { ok: false, cause: string, message: string }}
 */
export function readContact({ contact = '', consent }) {
  const value = readAddress(contact);
  if (!value) {
    const message = 'Type an email address, such as name@example.com.';
    return { ok: false, cause: 'bad-contact', message };
  }
  if (!consent) return { ok: false, cause: 'no-consent', message: 'Tick the box to enter.' };
  return { ok: true, value };
}
