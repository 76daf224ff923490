import { render } from 'lit';
import type { SpriteName } from 'runner-game';
import 'runner-game';
import 'runner-game/journey';
import { LANGUAGES, WORLDS } from 'runner-game/settings';
import { load } from './additions.js';
import { builtIn, picture } from './art.js';
import { mountChallenge } from './challenge.js';
import { gameControls, lookControls, moreControls } from './controls.js';
import { mountHistoryBar } from './history-bar.js';
import { mountExport } from './export/panel.js';
import { acceptFiles } from './incoming.js';
import { mountPhoneButton } from './phone-preview.js';
import { keepFocusUncovered } from './pinned.js';
import { presets } from './presets.js';
import { Preview } from './preview.js';
import { keep } from './setup/keep.js';
import { Setup } from './setup/setup.js';
import { mountEditor } from './sprites/editor.js';
import { mountThemeButton } from './theme.js';
import { mountWorkBar } from './work-bar.js';

const byId = (id: string): HTMLElement => document.getElementById(id)!;
const game = document.querySelector('runner-game')!;
const setup = new Setup();

function loadEverything(): Promise<unknown> {
  const entries = [
    ...WORLDS.map((name) => `worlds/${name}`),
    ...LANGUAGES.map((name) => `locales/${name}`),
  ];
  return Promise.allSettled(entries.map((entry) => load({ entry })));
}

async function open(): Promise<void> {
  const workBar = mountWorkBar(byId('work'), setup);
  await Promise.all([keep(setup, workBar.report), loadEverything()]);

  // It has taken the focus by now. From here on the attribute is the control's to set.
  game.removeAttribute('autofocus');
  const preview = new Preview(game, setup);
  const panels = { presets, game: gameControls, colors: lookControls, more: moreControls };
  for (const [id, panel] of Object.entries(panels)) {
    setup.watch(() => render(panel(setup), byId(`${id}-panel`)));
  }
  acceptFiles(mountEditor(byId('editor'), setup), workBar.open);
  mountHistoryBar(byId('history'), setup);
  mountPhoneButton(byId('as-phone'), byId('place'));
  mountExport(byId('destinations'), setup);
  mountChallenge(byId('challenge'), preview);
  byId('studio').removeAttribute('aria-busy');
}

mountThemeButton(byId('theme'));
keepFocusUncovered();
for (const holder of document.querySelectorAll<HTMLElement>('[data-art]')) {
  render(picture(builtIn(holder.dataset.art as SpriteName).rows[0]!), holder);
}
void open();
