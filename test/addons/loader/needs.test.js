// The loader has no room for the table of settings, so this holds its answers to the table's.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRun } from 'runner-game/game';
import { addOnsFor, ATTRIBUTES, LANGUAGES, WORLDS } from 'runner-game/settings';
import { useHost } from '../../support/host.js';

const host = useHost();

const MODES = ATTRIBUTES.find(({ name }) => name === 'mode').options;
const SAMPLES = {
  mode: [...MODES, ' “Quest, JOURNEY” '],
  world: [...WORLDS, ' CAVE ', 'my-cave', 'city'],
  ghost: MODES.map((mode) => createRun({ mode, seed: 'a' }).replay()),
  lang: [...LANGUAGES, 'en', 'PT-br', 'nl'],
  font: ['serif'],
};

test('for each attribute, the loader fetches what the table of settings asks for', async () => {
  const cases = [...ATTRIBUTES, { name: 'lang' }, { name: 'font' }].flatMap(({ name, options }) =>
    (SAMPLES[name] ?? options ?? ['any.png', '']).map((value) => [name, value]),
  );
  const page = await host.open('');
  const found = await page.evaluate(async (cases) => {
    const { addOnsOf } = await import('/dist/addons/loader/needs.js');
    return cases.map(([name, value]) => {
      const tag = document.body.appendChild(document.createElement('runner-game'));
      if (name === 'font') tag.style.setProperty('--runner-font', value);
      else tag.setAttribute(name, value);
      return addOnsOf(tag).map((addOn) => `runner-game.${addOn}.min.js`);
    });
  }, cases);
  cases.forEach(([name, value], i) => {
    const expected = addOnsFor({ [name]: value }).map(({ script }) => script);
    assert.deepEqual(found[i].sort(), expected.sort(), `${name}="${value}"`);
  });
});
