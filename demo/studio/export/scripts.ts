import { addOnsFor } from 'runner-game/settings';
import { forInlining } from '../../inline-script.js';
import type { Values } from '../setup/values.js';

/** The plain scripts that a set-up uses, and no others. */
export const scriptFiles = (values: Values): string[] => [
  'runner-game.min.js',
  ...addOnsFor(values).map(({ script }) => script),
];

const texts = new Map<string, Promise<string>>();

async function fetchScript(file: string): Promise<string> {
  const response = await fetch(file).catch(() => undefined);
  const text = response?.ok ? await response.text().catch(() => '') : '';
  const code = forInlining(text);
  // Some hosts answer with a page of their own for a file that they lack.
  if (code.startsWith('/*!')) return code;
  texts.delete(file);
  throw new Error(file);
}

/** The scripts that a set-up uses, as tags with their code inside. */
export async function inlineScripts(values: Values): Promise<string> {
  const scripts = await Promise.all(
    scriptFiles(values).map((file) => {
      if (!texts.has(file)) texts.set(file, fetchScript(file));
      return texts.get(file)!;
    }),
  );
  return scripts.map((code) => `<script>${code}</script>`).join('\n');
}
