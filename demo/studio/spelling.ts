export const capitalized = (text: string): string =>
  text.replace(/./, (first) => first.toUpperCase());

export const camelCase = (name: string): string =>
  name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** Words as the options of a choice. */
export const titled = (words: readonly string[]): Record<string, string> =>
  Object.fromEntries(words.map((word) => [word, capitalized(word)]));
