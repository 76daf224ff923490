import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { checkWorld } from '../../../dist/art/world.js';
import { look, SCRIPT, useHost } from '../../support/host.js';
import { BUG } from '../../support/picture.js';
import { gameWith, WORLDS } from './support.js';

const host = useHost();

const shape = { path: 'M0 0h9v9z', color: 'red', stroke: 1, at: [[1, 2, 1]], frame: 0 };
const motion = { parallax: 0.5, drift: 1, fall: 1, left: 1, lift: 1, hang: 0.5, every: 90 };
const SMALL = JSON.stringify({
  sky: { day: 'blue', night: 'navy' },
  nightTint: 'gray',
  layers: [{ width: 30, height: 9, shapes: [shape], haze: 'white', kind: 'moon', ...motion }],
  ground: { width: 30, height: 9, shapes: [shape], when: 'day' },
  soil: 'black',
  colors: { hazard: 'pink' },
  figures: {
    pixel: { bug: [{ path: 'M0 0h33v30H0z' }, shape], runner: '##/##', skyline: [shape] },
  },
  tones: { jump: [{ hz: 440, seconds: 0.1 }] },
});
const JUNK = [undefined, null, true, 0, -1, 1e-9, 1e9, NaN, '', 'junk', 'none', [], [null], {}];

const pathsIn = (value) =>
  typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [
        [key],
        ...pathsIn(value[key]).map((rest) => [key, ...rest]),
      ])
    : [];

function smallWith(path, value) {
  const world = JSON.parse(SMALL);
  path.slice(0, -1).reduce((part, key) => part[key], world)[path.at(-1)] = value;
  return world;
}

test('the shipped worlds pass the check unchanged', async () => {
  for (const name of WORLDS) {
    const { default: world } = await import(`runner-game/worlds/${name}`);
    assert.deepEqual(checkWorld(world), world);
  }
});

test('a refusal names the field', () => {
  for (const [world, message] of [
    [undefined, 'world must be an object.'],
    [smallWith(['layers'], {}), 'world.layers must be a list.'],
    [smallWith(['ground', 'width'], 1e9), 'world.ground.width must be a number from 3 to 1440.'],
    [
      smallWith(['layers', 0, 'shapes', 0, 'path'], 5),
      'world.layers[0].shapes[0].path must be text.',
    ],
  ]) {
    assert.throws(() => checkWorld(world), { name: 'TypeError', message });
  }
});

test('addWorld refuses junk, and keeps its own copy of a world', async () => {
  const page = await host.open(SCRIPT + gameWith());
  const add = (world) =>
    page.evaluate(async (world) => {
      const game = document.querySelector('runner-game');
      game.constructor.addWorld('odd', world);
      world.layers = null;
      game.world = 'odd';
      await window.clock.settle();
    }, world);
  await assert.rejects(add(smallWith(['soil'], 5)), /TypeError: world\.soil must be text/);
  await add(JSON.parse(SMALL));
  assert.equal(await look(page, 'colorIn', BUG), '255,192,203');
});

test('anything at all is refused with a TypeError', () => {
  fc.assert(
    fc.property(fc.anything(), (junk) =>
      assert.throws(() => checkWorld(junk), /^TypeError: world/),
    ),
    { seed: 1 },
  );
});

test('whatever passes with junk in one field can be drawn, by day and by night', async () => {
  const accepted = pathsIn(JSON.parse(SMALL)).flatMap((path) =>
    JUNK.flatMap((junk) => {
      try {
        return [checkWorld(smallWith(path, junk))];
      } catch (error) {
        assert.match(`${error}`, /^TypeError: world\S* must be /);
        return [];
      }
    }),
  );
  assert.ok(accepted.length > 100);
  const page = await host.open(SCRIPT + gameWith());
  // A page that the browser has darkened is always at night.
  const session = await page.context().newCDPSession(page);
  for (const enabled of [false, true]) {
    await session.send('Emulation.setAutoDarkModeOverride', { enabled });
    await page.evaluate(async (worlds) => {
      const game = document.querySelector('runner-game');
      await window.clock.settle();
      game.world = 'odd';
      game.start();
      for (const world of worlds) {
        game.constructor.addWorld('odd', world);
        await game.updateComplete;
        window.clock.step(1, 1);
      }
    }, accepted);
  }
});
