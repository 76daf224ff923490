// Part of every released rules version: a change here would give old seeds new courses.

const PADDING = /[\s"'«»‘-‟′″]/;

/** One spelling for seeds that differ only in letter case, spacing or the style of quotes. */
export function foldSeed(seed: string): string {
  const first = seed.split('').findIndex((unit) => !PADDING.test(unit));
  const last = seed.split('').findLastIndex((unit) => !PADDING.test(unit));
  return seed
    .slice(first, last + 1)
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/["‘-‟′″]/g, "'");
}
