// The one paste. All of the game and of the author's text is compressed into Base64 attributes,
// where no Markdown reader, template language or typographic filter finds anything to change.

import { gzipSync, strFromU8, strToU8 } from 'fflate';
import type { Values } from '../setup/values.js';
import { reservedFor, styleText, tag } from './snippets.js';

/**
 * Unpacks each paste on the page that is still packed. Filters act on `<`, `>`, `&`, square brackets
 * and a brace beside any other mark, so it has none of those.
 */
const UNPACKER = `(async function (own) {
  async function unpack(text) {
    const bytes = Uint8Array.from(atob(text), function (mark) { return mark.charCodeAt(0); });
    const stream = new Response(bytes).body.pipeThrough(new DecompressionStream('gzip'));
    return new Response(stream).text();
  }
  for (const place of document.querySelectorAll('.runner-game-packed')) {
    const script = document.createElement('script');
    script.nonce = own?.nonce;
    script.text = await unpack(place.dataset.code);
    const markup = await unpack(place.dataset.game);
    if (!place.isConnected) continue;
    document.head.append(script);
    script.remove();
    place.outerHTML = markup;
  }
} )(document.currentScript);`.replace(/\s+/g, ' ');

const pack = (text: string): string => btoa(strFromU8(gzipSync(strToU8(text), { mtime: 0 }), true));

/** The scripts change far less often than the set-up. */
let last = { code: '', packed: '' };

/** One line that begins with a `<div>`, which Markdown and WordPress both take for a block of HTML. */
export function packedPaste(values: Values, scripts: string[]): string {
  const code = scripts.join(';\n');
  if (code !== last.code) last = { code, packed: pack(code) };
  const attributes = [
    'class="runner-game-packed"',
    `style="${styleText(reservedFor(values))}"`,
    `data-game="${pack(tag(values))}"`,
    `data-code="${last.packed}"`,
  ];
  return `<div ${attributes.join(' ')}><noscript>The game needs JavaScript.</noscript></div><script>${UNPACKER}</script>`;
}
