import { html, render, type TemplateResult } from 'lit';
import { action } from '../fields.js';
import type { Notices } from '../notices.js';
import type { Preview } from '../preview.js';
import type { Setup } from '../setup/setup.js';
import { scenesOf, show, type Scene } from './scenes.js';

/** The buttons that jump the preview to the ready screen, a stage or an ending. */
export function mountSceneBar(
  root: HTMLElement,
  setup: Setup,
  preview: Preview,
  notices: Notices,
): void {
  let isJumping = false;

  function showReady(): void {
    preview.setScene();
    preview.game.reset();
  }

  async function jump(scene: Scene): Promise<void> {
    isJumping = true;
    const isReached = await show(scene, preview, setup.inEffect);
    isJumping = false;
    if (!isReached) notices.say(`The bot’s run ended before it got to “${scene.label}”.`);
  }

  const sceneButton = (scene: Scene): TemplateResult => html`
    <button class="button" aria-label=${scene.label} @click=${() => jump(scene)}>
      ${scene.short ?? scene.label}
    </button>
  `;

  preview.game.addEventListener('runner-start', () => {
    if (preview.isScene && !isJumping) preview.setScene();
  });
  setup.watch(() =>
    render(
      html`<small aria-hidden="true">Jump to</small>${action('Ready', showReady)}
        ${scenesOf(setup.inEffect).map(sceneButton)}`,
      root,
    ),
  );
}
