import assert from 'node:assert/strict';
import { test } from 'node:test';
import { START } from './page.js';

const KEY = 'little-endian';

/** As version 1 wrote it: in the woods, with their packet. It must always load. */
const WOODS = {
  version: 1,
  progress: {
    x: 120,
    y: 184,
    hearts: 3,
    gone: [2003],
    cleared: ['Binary Woods'],
    squashed: 3,
    queenWounds: 0,
    playTicks: 900,
  },
};

export function testSaving(town) {
  const openWith = (value) => town.open('', { [KEY]: JSON.stringify(value) });
  const saved = () => town.evaluate((key) => localStorage.getItem(key), KEY);

  async function assertPlaysUnsaved() {
    await town.play([START]);
    await town.press('p');
    assert.match(await town.message(), /^Paused.*cannot be saved/s);
  }

  test('a save can be continued, by key or by mouse', async () => {
    for (const choose of [() => town.press(' '), () => town.click('[aria-label=Continue]')]) {
      await openWith(WOODS);
      await choose();
      await town.wait(1);
      assert.equal(await town.status(), 'Binary Woods. Hearts: 3 of 4. Packets: 1 of 5. Bugs: 0.');
    }
  });

  test('a new game asks first, and a double press erases nothing', async () => {
    await openWith(WOODS);
    await town.press('ArrowRight', ' ', ' ');
    await town.wait(3);
    assert.match(await town.message(), /Packets: 1 of 5/);
    assert.equal(await saved(), JSON.stringify(WOODS));

    await town.press('Tab', 'Tab', 'Enter', 'ArrowLeft', 'Enter');
    await town.wait(30);
    assert.match(await town.message(), /^Mayor/);
    await town.reload();
    assert.match(await town.message(), /Packets: 0 of 5/);
  });

  test('a press that misses the buttons of the menu chooses nothing', async () => {
    await openWith(WOODS);
    await town.press('ArrowRight', ' ', 'ArrowLeft');
    await town.click('canvas');
    await town.wait(3);
    assert.equal(await saved(), JSON.stringify(WOODS));
    assert.match(await town.message(), /erases the saved one/);
  });

  test('junk is no save, and is written over', async () => {
    for (const junk of ['{"version":1,', 'null', '{"version":1,"progress":{"gone":7}}']) {
      await town.open('', { [KEY]: junk, [`${KEY}-muted`]: junk });
      assert.match(await town.message(), /Press Space to start$/);
      await town.play([{ attack: true, ticks: 1 }]);
      assert.equal(JSON.parse(await saved()).progress.hearts, 4);
    }
  });

  test("a later version's save is neither read nor written over", async () => {
    const later = { ...WOODS, version: 2 };
    await openWith(later);
    assert.match(await town.message(), /Press Space to start$/);
    await assertPlaysUnsaved();
    assert.equal(await saved(), JSON.stringify(later));
  });

  test('with storage blocked, it plays and says that it cannot save', async () => {
    await town.open('?blocked');
    await town.press('m');
    await assertPlaysUnsaved();
  });

  test('with storage full, it does the same, and saves once there is room', async () => {
    await town.open();
    await town.evaluate(() => {
      for (let size = 2 ** 22, i = 0; size >= 1; i++) {
        try {
          localStorage.setItem(i, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await assertPlaysUnsaved();
    await town.evaluate(() => localStorage.clear());
    await town.press('p', 'p');
    assert.doesNotMatch(await town.message(), /cannot be saved/);
    assert.equal(JSON.parse(await saved()).version, 1);
  });
}

export function testTabs(town) {
  const saved = () => town.evaluate((key) => localStorage.getItem(key), KEY);

  /** A frame has a `localStorage` of its own, whose changes reach the page as another tab's do. */
  const saveElsewhere = (value) =>
    town.evaluate(
      ([key, text]) =>
        new Promise((resolve) => {
          addEventListener('storage', () => resolve(), { once: true });
          const frame = Object.assign(document.createElement('iframe'), { hidden: true });
          const { localStorage } = document.body.appendChild(frame).contentWindow;
          if (text) localStorage.setItem(key, text);
          else localStorage.removeItem(key);
        }),
      [KEY, value && JSON.stringify(value)],
    );

  test("at the title, in play or paused, another tab's save is offered and not written over", async () => {
    for (const keys of [[], [' '], [' ', 'p']]) {
      await town.open();
      for (const key of keys) {
        await town.press(key);
        await town.wait(30);
      }
      await saveElsewhere(WOODS);
      await town.press('p');
      await town.wait(30);
      assert.match(await town.message(), /another tab\. Packets: 1 of 5/);
      assert.equal(await saved(), JSON.stringify(WOODS));
      await town.play([START]);
      assert.match(await town.status(), /^Binary Woods.*Packets: 1 of 5/);
    }
  });

  test('a save made while the page was away is offered when it returns by Back', async () => {
    await town.open();
    await town.play([START]);
    // A page hears no `storage` event for a change of its own, as it hears none while away.
    await town.evaluate(
      ([key, text]) => {
        localStorage.setItem(key, text);
        dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
      },
      [KEY, JSON.stringify(WOODS)],
    );
    await town.wait(30);
    assert.match(await town.message(), /another tab\. Packets: 1 of 5/);
    assert.equal(await saved(), JSON.stringify(WOODS));
  });

  test('a tab that has not yet heard of a newer save does not write over it', async () => {
    await town.open();
    await town.play([START]);
    await town.evaluate(
      ([key, text]) => localStorage.setItem(key, text),
      [KEY, JSON.stringify(WOODS)],
    );
    await town.press('p');
    assert.equal(await saved(), JSON.stringify(WOODS));
  });

  test('progress that a full store refused does not give way to a lesser save', async () => {
    await town.open('', { [KEY]: JSON.stringify(WOODS) });
    await town.evaluate(() => {
      localStorage.constructor.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await town.play([START]);
    await town.press('p');
    await saveElsewhere({ ...WOODS, progress: { ...WOODS.progress, gone: [] } });
    assert.match(await town.message(), /^Paused/);
    assert.match(await town.status(), /Packets: 1 of 5/);
  });

  test('an adventure that another tab has ended is no longer offered', async () => {
    await town.open('', { [KEY]: JSON.stringify(WOODS) });
    await saveElsewhere(null);
    assert.match(await town.message(), /Press Space to start$/);
  });
}
