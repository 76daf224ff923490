export const capitalized = (text: string): string =>
  text.replace(/./, (first) => first.toUpperCase());

export const camelCase = (name: string): string =>
  name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
