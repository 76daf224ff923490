import type { Values } from '../studio/setup/values.js';

/**
 * Every link plays on this one site, so each game needs a key of its own. Players' best scores are
 * kept under it, so the sum, a 32-bit FNV-1a, must never change.
 */
export function storageKeyOf(values: Values): string {
  const sum = JSON.stringify(values, Object.keys(values).sort())
    .split('')
    .reduce((total, mark) => Math.imul(total ^ mark.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return `link-${(sum >>> 0).toString(36)}`;
}
