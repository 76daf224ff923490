import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, it } from 'node:test';
import { blockMarkup, inBlock, saveTemplate } from './pages.js';

const paragraph = (text) => `<!-- wp:paragraph --><p>${text}</p><!-- /wp:paragraph -->`;

const ESCAPED = paragraph('Write [[runner-game]].');
const GAMES = [
  inBlock('[runner-game seed="a"]'),
  paragraph('[Runner-game&nbsp;seed=“b”]'),
  blockMarkup({ settings: { seed: 'c' } }),
].join('');

export function testPatterns(context) {
  let site, visitor;
  before(() => void ({ site, visitor } = context));

  function synced(content) {
    const id = site.php(
      `wp_set_current_user(1);
       echo wp_insert_post(wp_slash(['post_type' => 'wp_block', 'post_status' => 'publish', 'post_content' => $input]));`,
      content,
    );
    return `<!-- wp:block {"ref":${id}} /-->`;
  }

  async function visit404(template) {
    saveTemplate(site, '404', template);
    assert.equal((await visitor.goto('/?p=999999')).status(), 404);
  }

  async function expectGames(escapedCount) {
    await visitor.getByRole('application').first().waitFor();
    const games = visitor.locator('runner-game');
    assert.deepEqual(await games.evaluateAll((all) => all.map(({ seed }) => seed)), [
      'a',
      'b',
      'c',
    ]);
    assert.equal(await visitor.getByText('Write [runner-game].').count(), escapedCount);
  }

  it('shows the games of a synced pattern in the 404 template', async () => {
    await visit404(ESCAPED + synced(GAMES + ESCAPED) + ESCAPED);
    await expectGames(3);
  });

  it('shows those of a pattern inside another', async () => {
    await visit404(synced(synced(ESCAPED) + GAMES));
    await expectGames(1);
  });

  it("shows those of a theme's pattern", async () => {
    const file = join(site.root, 'wp-content/mu-plugins/pattern.php');
    const pattern = `['title' => 'Games', 'content' => '${GAMES + ESCAPED}']`;
    writeFileSync(
      file,
      `<?php add_action('init', fn() => register_block_pattern('test/games', ${pattern}));`,
    );
    await visit404('<!-- wp:pattern {"slug":"test/games"} /-->').finally(() => rmSync(file));
    await expectGames(1);
  });

  it('expands those of a synced pattern in a post only once', async () => {
    await visitor.goto(site.publish(synced(GAMES + ESCAPED)));
    await expectGames(1);
  });

  it("leaves a visitor's comment as text, in a pattern that shows it", async () => {
    site.php(`wp_insert_comment(['comment_post_ID' => 1, 'comment_content' => '[runner-game]']);`);
    await visit404(synced('<!-- wp:latest-comments /-->'));
    assert.equal(await visitor.getByText('[runner-game]').count(), 1);
    assert.equal(await visitor.locator('runner-game').count(), 0);
  });
}
