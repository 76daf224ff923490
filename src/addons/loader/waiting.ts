// Tags that were found before the game was defined.

import { addOnsOf, wordsOf, type Tag } from './needs.js';
import { draw, mark } from './poster.js';
import { loadGame } from './scripts.js';

export const waiting = new Set<Tag>();

/** Every tag upgrades with the first, so this fetches what all of them need. */
async function load(tag: Tag, isPressed?: boolean): Promise<void> {
  try {
    await loadGame([...waiting].flatMap(addOnsOf));
    if (isPressed) tag.start?.();
  } catch (error) {
    console.error(error);
    mark(tag, 'failed');
  }
}

export const nearView = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) void load(target as Tag);
  },
  { rootMargin: '400px' },
);

export function wait(tag: Tag): void {
  for (const other of waiting) if (!other.isConnected) waiting.delete(other);
  waiting.add(tag);
  draw(tag, (press) => {
    // Or it would follow a link round the game.
    press.preventDefault();
    mark(tag, 'busy');
    void load(tag, true);
  });

  const loading = wordsOf(tag, 'loading');
  nearView.unobserve(tag);
  // The page's other tags are yet to be found.
  if (loading.includes('eager')) setTimeout(load, 0, tag);
  else if (!loading.includes('press')) nearView.observe(tag);
}
