import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ATTRIBUTES, LANGUAGES, WORLDS, type Attribute } from 'runner-game/settings';
import { replayIn } from './challenge-link.js';
import { choice, problemNote, switchField, textInput, valueOf, type ReadField } from './fields.js';
import type { Setup } from './setup/setup.js';
import { capitalized } from './spelling.js';

function toggle(setup: Setup, name: string, label: string, hint: string): TemplateResult {
  const isOn = !!setup.values[name];
  return switchField(label, hint, isOn, () => setup.set({ [name]: !isOn || '' }), { name });
}

const text = (
  setup: Setup,
  name: string,
  label: string,
  placeholder: string,
  read?: ReadField,
): TemplateResult => html`
  <div class="field">
    <label for=${name}>${label}</label>
    ${textInput(setup, name, placeholder, read)} ${problemNote(setup, name)}
  </div>
`;

function color(setup: Setup, name: string, label: string): TemplateResult {
  const value = `${setup.values[name] ?? ''}`.trim();
  return html`
    <div class="field color">
      <label for=${name}>${label}</label>
      <span class="swatch" style=${value && `background: ${value}`}>
        <input
          type="color"
          aria-label="Pick a colour: ${label}"
          .value=${/^#[\da-f]{6}$/i.test(value) ? value : '#808080'}
          @input=${(event: Event) => setup.set({ [name]: valueOf(event) }, name)}
        />
      </span>
      ${textInput(setup, name, 'auto')} ${problemNote(setup, name)}
    </div>
  `;
}

const ownName = (tag: string): string | undefined =>
  new Intl.DisplayNames(tag, { type: 'language' }).of(tag);

const MODES = { journey: 'Journey', endless: 'Endless', 'journey endless': 'Both' };
const MODE_HINTS: Record<keyof typeof MODES, string> = {
  journey: 'An adventure through every world, with hearts and a Queen to beat.',
  endless: 'One life, one world, and ever faster.',
  'journey endless': 'It opens on the journey, and the player may switch.',
};
const WORLD_TILES = Object.fromEntries(
  ['', ...WORLDS].map((name) => [
    name,
    html`<i data-world=${name}></i>${capitalized(name) || 'Plain'}`,
  ]),
);

export function gameControls(setup: Setup): TemplateResult {
  const { mode: given = 'endless', world = '', goal } = setup.values;
  const mode = (`${given}`.includes(' ') ? 'journey endless' : given) as keyof typeof MODES;
  // The journey has worlds of its own, so to choose one is to choose the endless mode.
  const chooseWorld = (name: string): void =>
    setup.set({ world: name, ...(mode === 'journey' && { mode: '' }) });
  return html`
    ${text(setup, 'name', 'Name', 'Robot Runner')}
    ${choice('Mode', MODES, mode, (next) => setup.set({ mode: next === 'endless' ? '' : next }))}
    <small>${MODE_HINTS[mode]}</small>
    <div class="tiles worlds">
      ${choice('World', WORLD_TILES, mode === 'journey' ? 'every' : `${world}`, chooseWorld)}
    </div>
    ${text(setup, 'goal', 'Goal', 'A score, such as 500')}
    ${text(setup, 'goal-text', 'Goal text', 'Your code is RUN10')}
    <small>
      ${goal ? 'A player who reaches the goal sees this.' : 'The text needs a goal.'} Anyone can
      find it in the page’s source, so it is no secret.
    </small>
  `;
}

const LOOKS = Object.fromEntries(
  ATTRIBUTES.find(({ name }) => name === 'look')!.options!.map((look) => [look, capitalized(look)]),
);

export const lookControls = (setup: Setup): TemplateResult => html`
  ${choice('Look', LOOKS, setup.text('look') || 'pixel', (look) =>
    setup.set({ look: look === 'pixel' ? '' : look }),
  )}
  ${color(setup, 'accent', 'Hero')} ${color(setup, 'hazard', 'Bugs')}
  ${color(setup, 'prize', 'Packets')} ${color(setup, 'sky', 'Sky')}
  ${color(setup, 'bg', 'Background')} ${color(setup, 'fg', 'Text')}
  ${toggle(setup, 'frameless', 'Frameless', 'No window, in the page’s colours')}
`;

/** The address and the Share button are one attribute, and to empty the first leaves the second on. */
const shareAddress =
  ({ values }: Setup): ReadField =>
  (text) =>
    text.trim() ? text : !!values.share || '';

const PLACED = ['name', 'mode', 'world', 'goal', 'look', 'frameless'];
const OTHERS = ATTRIBUTES.filter(
  ({ name, property }) => !PLACED.includes(name) && property !== 'sprites',
);

function control(setup: Setup, { name, label, meaning, control }: Attribute): TemplateResult {
  if (control === 'switch') return toggle(setup, name, label, meaning.replaceAll('`', ''));
  return text(setup, name, label, '', name === 'ghost' ? replayIn : String);
}

export const moreControls = (setup: Setup): TemplateResult => html`
  <div class="field">
    <label for="lang">Language</label>
    <select id="lang" name="lang" @change=${(event: Event) => setup.set({ lang: valueOf(event) })}>
      <option value="" .selected=${live(!setup.values.lang)}>As the page</option>
      ${['en', ...LANGUAGES].map(
        (tag) =>
          html`<option value=${tag} lang=${tag} .selected=${live(setup.values.lang === tag)}>
            ${ownName(tag)}
          </option>`,
      )}
    </select>
  </div>
  ${toggle(setup, 'daily', 'Daily course', 'The same for everyone today, in place of the seed')}
  ${OTHERS.map((row) => control(setup, row))}
  ${text(setup, 'share', 'Share address', 'Where shared links lead', shareAddress(setup))}
`;
