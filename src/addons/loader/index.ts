// The loader. It finds the page's tags, and fetches the game and its add-ons when they are wanted.

import { addOnsOf, type Tag } from './needs.js';
import { isMissing, loadAddOns } from './scripts.js';
import { nearView, wait, waiting } from './waiting.js';

const TAG = 'runner-game';

const followed = new WeakSet<Tag>();

/** A game on its ready screen is kept out of sight until it has what it asks for. */
function supply(game: Tag): void {
  const missing = addOnsOf(game).filter(isMissing);
  if (!missing.length) return;
  const veil = game.animate(game.state === 'ready' ? { opacity: 0 } : {}, { fill: 'both' });
  void loadAddOns(missing)
    .catch(console.error)
    .then(() => veil.cancel());
}

/** A game updates on any change to its settings, stages or language, however the page made it. */
function follow(game: Tag): void {
  if (!game.addController || followed.has(game)) return;
  followed.add(game);
  game.addController({ hostUpdated: () => supply(game) });
  supply(game);
}

/** Looks only into what has changed, so the rest of the page costs nothing. */
function findIn(node: Node & Partial<ParentNode>): void {
  for (const tag of [node, ...(node.querySelectorAll?.(TAG) ?? [])] as Tag[]) {
    if (tag.localName !== TAG) continue;
    if (customElements.get(TAG)) follow(tag);
    else wait(tag);
  }
}

const changes = new MutationObserver((records) => {
  for (const { attributeName, target, addedNodes } of records) {
    if (attributeName) findIn(target);
    else addedNodes.forEach(findIn);
  }
});

function watch(root: Node): void {
  // These are the attributes that a poster shows. A game reports its own changes.
  changes.observe(root, {
    subtree: true,
    childList: true,
    attributeFilter: ['loading', 'name', 'lang'],
  });
  findIn(root);
}

export function startLoader(): void {
  void customElements.whenDefined(TAG).then(() => {
    nearView.disconnect();
    waiting.forEach(follow);
    waiting.clear();
  });

  // No observer sees into a shadow root, so a page puts this tag in one that has games.
  customElements.define(
    'runner-loader',
    class extends HTMLElement {
      connectedCallback(): void {
        watch(this.getRootNode());
      }
    },
  );

  watch(document);
}
