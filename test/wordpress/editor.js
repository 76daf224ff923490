import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, it } from 'node:test';
import { ATTRIBUTES } from 'runner-game/settings';
import { globSync } from 'tinyglobby';
import { eventually } from '../support/daemon.js';
import { ROOT } from '../support/package.js';
import {
  addBlock,
  attributesOn,
  blockMarkup,
  dataAddress,
  drawsSquare,
  openEditor,
  publishFromEditor,
  saveTemplate,
  sidebarOf,
  square,
  upload,
} from './pages.js';

const TEXT = `Tom & Jo's <b>10x10</b> &amp; more`;

const accentOf = (game) =>
  game.evaluate((element) => getComputedStyle(element).getPropertyValue('--runner-accent'));

export function testEditor(context) {
  let site, visitor, author;
  before(() => void ({ site, visitor, author } = context));

  const sidebar = () => sidebarOf(author);
  const field = (name) => sidebar().getByLabel(name, { exact: true });
  const editPath = (address) =>
    `/wp-admin/post.php?action=edit&post=${new URL(address).searchParams.get('p')}`;

  it('lets an Author add a block, set it up in the sidebar and publish it', async () => {
    const errors = [];
    author.on('pageerror', (error) => errors.push(error.stack));
    const canvas = await addBlock(author);
    const preview = canvas.locator('runner-game');

    const worlds = globSync('*.js', { cwd: `${ROOT}/dist/worlds` }).map((file) =>
      file.slice(0, -3),
    );
    await field('World').selectOption('meadow');
    const offered = await field('World').evaluate(({ options }) =>
      [...options].map((o) => o.value),
    );
    assert.deepEqual(offered, ['', ...worlds.sort()]);
    await field('Name').fill(TEXT);
    await field('Journey').check();
    await field('Score to reach').fill('500');
    await field('Message at that score').fill(TEXT);

    await sidebar()
      .locator('.block-editor-panel-color-gradient-settings__dropdown', { hasText: 'Bugs' })
      .click();
    await author.getByLabel(/^(Color: )?Contrast$/).click();
    await author.keyboard.press('Escape');

    await field('Bug').fill('🌵');
    await field('Bug: mirror').click();
    await field('Hero: choose a picture').click();
    await upload(author, { name: 'hero.png', mimeType: 'image/png', buffer: square(16) });
    await drawsSquare(preview);

    await sidebar().getByRole('button', { name: 'Visitors' }).click();
    await field('Offer a challenge link').check();
    const locks = sidebar().getByRole('group', { name: 'Lock' });
    await locks.getByLabel('Slow').check();
    await locks.getByLabel('Music').check();
    const previewed = await attributesOn(canvas);

    await visitor.goto(await publishFromEditor(author));
    const { style, 'sprite-runner': hero, ...settings } = await attributesOn(visitor);
    assert.deepEqual(settings, {
      world: 'meadow',
      name: TEXT,
      mode: 'endless journey',
      goal: '500',
      'sprite-bug': '🌵 mirror',
      share: '',
      lock: 'slow music',
    });
    assert.deepEqual(previewed, { ...previewed, ...settings });
    assert.match(hero, /\/wp-content\/uploads\/.*hero\.png$/);
    assert.match(style, /--runner-hazard:var\(--wp--preset--color--contrast, #\w+\)$/);
    assert.equal(await visitor.locator('[slot=goal]').textContent(), TEXT);
    await drawsSquare(visitor.locator('runner-game'));
    assert.deepEqual(
      errors.filter((stack) => stack.includes('runner-game')),
      [],
    );
  });

  it('takes pasted markup, previews only its known settings, and plays once selected', async () => {
    const hero = dataAddress(square(16));
    const markup = blockMarkup({
      settings: {
        name: `Tom & Jo's <3`,
        'sprite-runner': hero,
        'sprite-bug': '“🌵, mirror ”',
        frameless: '“false”',
        autofocus: '',
        onclick: 'go()',
      },
      colors: { accent: '“#c2410c”' },
      goalText: 'Well run!\nRUN10',
    });
    const canvas = await openEditor(author);
    await canvas.getByRole('textbox', { name: 'Add title' }).fill('Pasted');
    await author.keyboard.press('Enter');
    await canvas.locator('[data-type="core/paragraph"]:focus').evaluate((paragraph, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      paragraph.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    }, markup);
    await drawsSquare(canvas.locator('runner-game'));
    const address = await publishFromEditor(author);
    await visitor.goto(address);
    assert.equal((await attributesOn(visitor))['sprite-runner'], hero);

    const reopened = await openEditor(author, editPath(address));
    const preview = reopened.locator('runner-game');
    await drawsSquare(preview);
    assert.deepEqual(Object.keys(await attributesOn(reopened)).sort(), [
      'frameless',
      'inert',
      'lang',
      'loading',
      'name',
      'sprite-bug',
      'sprite-runner',
      'storage-key',
      'style',
    ]);
    assert.equal(await accentOf(preview), '#c2410c');
    await reopened.locator('[data-type="runner-game/game"]').click();
    assert.equal(await field('Name').inputValue(), `Tom & Jo's <3`);
    assert.equal(await field('Bug').inputValue(), '🌵');
    assert.equal(await field('No frame').isChecked(), false);
    const goal = preview.locator('[slot=goal]');
    assert.equal(await goal.evaluate(({ style }) => style.whiteSpace), 'pre-line');
    await preview.getByRole('application').waitFor();
    assert.equal(await preview.evaluate((game) => game.state), 'ready');
    await preview.getByRole('application').click();
    await eventually(async () =>
      assert.notEqual(await preview.evaluate((game) => game.state), 'ready'),
    );
    for (const key of ['ArrowUp', 'ArrowDown', 'Space']) await author.keyboard.press(key);
    assert.ok(
      await preview.evaluate((game) => game.matches(':focus-within')),
      'The keys stay in the game.',
    );
  });

  it("has a control for every switch in the game's table", async () => {
    const canvas = await addBlock(author);
    await field('Mode').selectOption('Quest');
    for (const name of ['Visitors', 'More settings']) {
      await sidebar().getByRole('button', { name, exact: true }).click();
    }
    for (const toggle of await sidebar().locator('.components-form-toggle input').all()) {
      await toggle.check();
    }
    const previewed = await attributesOn(canvas);
    const missing = ATTRIBUTES.filter(
      ({ name, control }) => control === 'switch' && previewed[name] !== '',
    );
    // The preview must not take the editor's focus.
    assert.deepEqual(
      missing.map(({ name }) => name),
      ['autofocus'],
    );
  });

  it('tells the Author what the game ignores, until it is mended', async () => {
    const settings = { goal: '500 points', world: 'snwo' };
    const canvas = await openEditor(author, editPath(site.publish(blockMarkup({ settings }))));
    const problems = canvas.locator('.runner-game-problems');
    assert.match(
      await problems.textContent(),
      /“snwo”: expected cave.*“500 points”: expected a whole/,
    );
    await problems.click();
    await sidebar().getByText('Expected a whole number').waitFor();
    await field('Score to reach').fill('500');
    await field('World').selectOption('Snow');
    await problems.waitFor({ state: 'detached' });
  });

  it('opens a released block as valid, and changes nothing in it', async () => {
    const markup = `<!-- wp:runner-game/game {"settings":{"world":"snow","goal":"500"},"colors":{"accent":"#c2410c"},"goalText":"Well run!"} /-->`;
    const canvas = await openEditor(author, editPath(site.publish(markup)));
    await canvas.locator('[data-type="runner-game/game"]').click();
    assert.equal(await field('Message at that score').inputValue(), 'Well run!');
    const opened = await author.evaluate(() => {
      const [block] = window.wp.data.select('core/block-editor').getBlocks();
      return { isValid: block.isValid, markup: window.wp.blocks.serialize(block) };
    });
    assert.deepEqual(opened, { isValid: true, markup });
  });

  it('follows a palette colour whose slug WordPress spells in another way', async (test) => {
    const file = join(site.root, 'wp-content/mu-plugins/palette.php');
    const palette = `[['slug' => 'brand1', 'name' => 'Brand', 'color' => '#123456']]`;
    writeFileSync(
      file,
      `<?php add_filter('wp_theme_json_data_theme', fn($theme) =>
         $theme->update_with(['version' => 2, 'settings' => ['color' => ['palette' => ${palette}]]]));`,
    );
    test.after(() => rmSync(file));
    const canvas = await addBlock(author);
    await sidebar()
      .locator('.block-editor-panel-color-gradient-settings__dropdown', { hasText: 'Hero' })
      .click();
    await author.getByLabel(/^(Color: )?Brand$/).click();
    assert.match((await attributesOn(canvas)).style, /var\(--wp--preset--color--brand-1, #123456/);

    const released = { accent: 'var(--wp--preset--color--brand1, #000000)' };
    await visitor.goto(site.publish(blockMarkup({ colors: released })));
    assert.equal((await accentOf(visitor.locator('runner-game'))).trim(), '#123456');
  });

  it("previews in the site editor's frame, with the theme's colours", async () => {
    const settings = { 'sprite-runner': dataAddress(square(16)), mode: 'journey' };
    const colors = { accent: 'var(--wp--preset--color--contrast)' };
    saveTemplate(site, '404', blockMarkup({ settings, colors }));
    const admin = await context.newPage('admin');
    const id = `${site.php('echo get_stylesheet();')}//404`;
    await openEditor(
      admin,
      `/wp-admin/site-editor.php?postType=wp_template&postId=${id}&canvas=edit`,
    );
    const preview = admin.frameLocator('iframe[name="editor-canvas"]').locator('runner-game');
    await drawsSquare(preview);
    assert.match(await accentOf(preview), /^\s*#\w+$/);
    await admin.close();
  });
}
