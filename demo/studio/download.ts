const LIFETIME_MS = 60_000;

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LIFETIME_MS);
}

/** The game's name as a file's, without its ending. */
export const fileName = (name: unknown = ''): string =>
  `${name}`
    .toLowerCase()
    // A mark counts only within a word, since emoji have them too.
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)
    ?.join('-')
    .slice(0, 60) ?? 'runner-game';
