// Fetches our scripts from the loader's own folder, with its query and its nonce.

/** The method's name is a string here, so that the build does not shorten it. */
type Policy = Record<'createScriptURL', (name: string) => string>;

interface TrustedTypes {
  createPolicy(name: string, rules: Policy): Policy;
}

const { src, nonce } = document.currentScript as HTMLScriptElement;
const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };

const FILE_NAME = /[^/]*?(?=[?#]|$)/;

/** It makes only addresses in our folder, which is what lets a page trust it. */
const rules: Policy = { createScriptURL: (name) => src.replace(FILE_NAME, `${name}.min.js`) };
const policy = trustedTypes?.createPolicy('runner-game', rules) ?? rules;

const requests = new Map<string, Promise<unknown>>();
const loaded = new Set<string>();

const add = (tag: 'link' | 'script', properties: object): void =>
  document.head.append(Object.assign(document.createElement(tag), { nonce }, properties));

/** Runs a script once. One that failed is fetched anew when it is next asked for. */
function run(name: string): Promise<unknown> {
  const address = policy.createScriptURL(name);
  const request =
    requests.get(name) ??
    new Promise((onload, onerror) => add('script', { src: address, onload, onerror })).then(
      () => loaded.add(name),
      () => {
        requests.delete(name);
        throw new Error(`<runner-game> could not load ${address}.`);
      },
    );
  requests.set(name, request);
  return request;
}

export const isMissing = (addOn: string): boolean => !loaded.has(`runner-game.${addOn}`);

export const loadAddOns = (addOns: string[]): Promise<unknown> =>
  Promise.all(addOns.map((addOn) => run(`runner-game.${addOn}`)));

/** The game is fetched beside its add-ons but runs after them, so that its first picture is right. */
export async function loadGame(addOns: string[]): Promise<void> {
  if (addOns.some(isMissing)) {
    add('link', { rel: 'preload', as: 'script', href: policy.createScriptURL('runner-game') });
    await loadAddOns(addOns);
  }
  if (customElements.get('runner-game')) return;
  // A browser may answer the first try with a preload that failed long ago.
  await run('runner-game').catch(() => run('runner-game'));
}
