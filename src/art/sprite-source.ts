import type { Colors, Rows } from '../engine/index.js';
import { accept, refuse, type Result } from '../rules/result.js';
import { unquote } from '../rules/text.js';
import { MAX_FRAMES, MAX_LENGTH, parseSprite } from './sprite.js';

/** What the text of a sprite asks for. One of the first four fields is set. */
export interface SpriteSource {
  none?: true;
  rows?: Rows[];
  emoji?: string[];
  addresses?: string[];
  /** For rows: the colours that they name. */
  colors?: Colors;
  /** For one address: how many frames stand side by side in it. */
  strip?: number;
  /** For addresses: the percentage of empty margin to cut from each side of a frame. */
  trim?: number;
  mirror?: boolean;
}

/** A picture inside a `data:` address. */
const MAX_ADDRESS_LENGTH = 2_000_000;
const MAX_TRIM = 45;
const MAX_OPTIONS_LENGTH = 60;
const OPTION = /[\s,]+(?:(mirror(?:ed)?)|(\d+)\s*frames?|trim\s*(\d+)\s*%?)$/i;
const COLOR = /^\s*([a-z\d])\s*=\s*(#?\w+(?:\([^)]*\))?)[\s;,]*/i;
const EXTENSION = /\.(png|svg|webp|jpe?g|gif|avif)\b/i;
const ADDRESS = /^(data:|blob:|https?:|\.{0,2}\/[./]*[a-jl-z\d_-])/i;
const EMOJI = /^[\p{Emoji}\p{Emoji_Component}\p{Extended_Pictographic}]{1,20}$/u;

/** A file's name may hold a comma, so one parts two addresses only where the first is complete. */
function splitAddresses(text: string): string[] {
  if (/^url\(/i.test(text))
    return text
      .slice(4)
      .replace(/\)$/, '')
      .split(/\)[\s,]*url\(/i);
  if (/^(data|blob):/i.test(text)) return text.split(/,\s{0,99}(?=(?:data|blob):)/i);
  const addresses: string[] = [];
  let isComplete = true;
  for (const part of text.split(',')) {
    const isNamed = EXTENSION.test(part);
    if (isComplete && (isNamed || !addresses.length || /^\s/.test(part))) {
      addresses.push(part);
      isComplete = isNamed;
    } else {
      addresses.push(`${addresses.pop()},${part}`);
      isComplete ||= isNamed;
    }
  }
  return addresses;
}

/** An SVG pasted after `data:` would end at the # of its first colour. */
const keepHashes = (address: string): string =>
  /^data:/i.test(address) ? address.replaceAll('#', '%23') : address;

function readRows(text: string, isColor: (text: string) => boolean): SpriteSource | string {
  if (text.length > MAX_LENGTH) return `at most ${MAX_LENGTH} characters`;
  const colors: Record<string, string> = {};
  for (let match; (match = COLOR.exec(text)); text = text.slice(match[0].length)) {
    const [, mark = '', color = ''] = match;
    if (!isColor(color)) return `a colour after ${mark}=`;
    colors[mark.toLowerCase()] = color;
  }
  const marks = Object.keys(colors).join('');
  const rows = parseSprite(text, marks);
  return typeof rows === 'string' ? rows : { rows, colors: marks ? colors : undefined };
}

function readPicture(text: string, isColor: (text: string) => boolean): SpriteSource | string {
  if (/^none$/i.test(text)) return { none: true };
  if (!COLOR.test(text) && (/^url\(/i.test(text) || ADDRESS.test(text) || EXTENSION.test(text))) {
    if (text.length > MAX_ADDRESS_LENGTH) return `at most ${MAX_ADDRESS_LENGTH} characters`;
    const addresses = splitAddresses(text).slice(0, MAX_FRAMES + 1);
    return { addresses: addresses.map(unquote).map(keepHashes) };
  }
  const emoji = text.split(/[\s,]+/, MAX_FRAMES + 1).filter(Boolean);
  // Digits and # count as emoji too, for the sake of keycaps.
  const isEmoji = emoji[0] && emoji.every((each) => EMOJI.test(each) && /[^ -~]/.test(each));
  return isEmoji ? { emoji } : readRows(text, isColor);
}

/** Reads any form of sprite, and the options after it. A refusal says what was expected. */
export function readSprite(
  given: string,
  // A canvas knows no variables.
  isColor = (text: string): boolean => CSS.supports('color', text) && !/var\(/i.test(text),
): Result<SpriteSource> {
  const options: SpriteSource = {};
  let text = unquote(given);
  for (let i = 0; i < 3; i++) {
    const [option = '', mirror, strip, trim] = OPTION.exec(text.slice(-MAX_OPTIONS_LENGTH)) ?? [];
    if (mirror) options.mirror = true;
    if (strip) options.strip = +strip;
    if (trim) options.trim = +trim;
    text = unquote(text.slice(0, text.length - option.length));
  }
  const source = readPicture(text, isColor);
  if (typeof source === 'string') return refuse(source);
  if (options.trim! > MAX_TRIM) return refuse(`a trim of at most ${MAX_TRIM}%`);
  const count = ((source.addresses ?? source.emoji)?.length ?? 1) * (options.strip ?? 1);
  return count && count <= MAX_FRAMES
    ? accept({ ...source, ...options })
    : refuse(`1 to ${MAX_FRAMES} frames`);
}
