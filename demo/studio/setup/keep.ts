import { createStore, get, promisifyRequest } from 'idb-keyval';
import type { Setup, Work } from './setup.js';

const NAME = 'runner-game-studio';
const KEY = 'work-1';

export type Keeping = 'saving' | 'saved' | 'failed';

/** Brings back the last visit's work, then stores every change and shares it with other tabs. */
export async function keep(setup: Setup, report: (state: Keeping) => void): Promise<void> {
  const store = createStore(NAME, 'work');
  const tabs = new BroadcastChannel(NAME);
  let known = setup.work;
  let isTaking = false;

  function take(work?: Work): void {
    if (!work) return;
    isTaking = true;
    setup.restore(work);
    isTaking = false;
    known = setup.work;
  }

  async function load(): Promise<void> {
    try {
      take(await get<Work>(KEY, store));
    } catch {
      report('failed');
    }
  }

  async function save(work: Work): Promise<void> {
    report('saving');
    try {
      await store('readwrite', (table) => {
        table.put(work, KEY);
        // Left to itself, a transaction waits for the page, which may be closing.
        table.transaction.commit();
        return promisifyRequest(table.transaction);
      });
      if (work === known) report('saved');
    } catch {
      report('failed');
    }
  }

  await load();
  tabs.addEventListener('message', ({ data }: MessageEvent<Work>) => take(data));
  // A page that returns by Back heard nothing while it was away.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) void load();
  });
  setup.watch(() => {
    if (isTaking || setup.work === known) return;
    known = setup.work;
    tabs.postMessage(known);
    void save(known);
  });
}
