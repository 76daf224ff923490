import { html, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { SpriteName } from 'runner-game';
import { readSprite, toneOf, type SpriteSource } from 'runner-game/settings';
import { builtIn } from '../art.js';
import { action, choice, enter, filePicker, mainAction, problemNote, valueOf } from '../fields.js';
import { reasonOf } from '../refusal.js';
import type { Setup } from '../setup/setup.js';
import { createBoard } from './board.js';
import { labelOf, mirrored, sourceOf, SPRITES, textOf } from './drawing.js';
import { importPicture } from './import.js';
import { colorsOf, thumbnail } from './thumbnail.js';

/** Suggestions, by the colour that a sprite has: heroes, obstacles, prizes and scenery. Many heroes face left. */
const EMOJI: Record<string, string[]> = {
  accent: ['🦖 mirror', '🐕 mirror', '🦄 mirror', '🐧 mirror', '🚗 mirror', '👻', '🤖'],
  hazard: ['🌵', '🔥', '🍄', '⛄', '🦇', '🐝', '🚧'],
  prize: ['⭐', '💎', '🍩', '🍕', '🎁', '🍓', '☕'],
  fg: ['🎈', '🌈', '🌞', '🪐', '🌲', '🏠', '🌼'],
};

/** Takes a picture for a sprite, which by default is the selected one. */
export type TakePicture = (file: File, sprite?: SpriteName) => Promise<void>;

/** Edits any one `sprite-*` attribute: as a picture, an emoji, a drawing or text. */
export function mountEditor(root: HTMLElement, setup: Setup): TakePicture {
  let sprite: SpriteName = 'runner';
  let message = '';
  /** For each picture taken on this visit, the same without its plain background. */
  const clearedOf = new Map<string, string | undefined>();
  /** The last file for each sprite, so that a slow one cannot replace a later one. */
  const latest = new Map<SpriteName, File>();

  const source = (): SpriteSource => sourceOf(sprite, setup.values);
  const write = (text: string, gesture?: unknown): void =>
    setup.set({ [`sprite-${sprite}`]: text }, gesture);

  function say(text: string): void {
    message = text;
    draw();
  }

  function select(name: SpriteName): void {
    sprite = name;
    say('');
  }

  const board = createBoard(root, {
    read: () => ({ rows: source().rows!, colors: source().colors ?? {} }),
    write: (drawing, stroke) => write(textOf(drawing), stroke),
    say,
    draw,
  });

  const takePicture: TakePicture = async (file, name = sprite) => {
    latest.set(name, file);
    select(name);
    try {
      const { address, cleared } = await importPicture(file, name);
      clearedOf.set(address, cleared);
      if (latest.get(name) === file) setup.set({ [`sprite-${name}`]: address });
    } catch (error) {
      say(`“${file.name}” was not used. ${reasonOf(error)}`);
    }
    root.querySelector(message ? '[role=alert]' : '.shown')?.scrollIntoView({ block: 'nearest' });
  };

  function takeEmoji({ target }: Event): void {
    const input = target as HTMLInputElement;
    if (readSprite(input.value).value?.emoji) write(input.value.trim(), input);
    else if (input.value.trim()) say('That is not an emoji.');
  }

  const tiles = (): Record<SpriteName, TemplateResult> =>
    Object.fromEntries(
      SPRITES.map((name) => [
        name,
        html`<span class="paper" style=${colorsOf(name, setup.values)}
            >${thumbnail(name, setup.values)}</span
          >${labelOf(`sprite-${name}`)}`,
      ]),
    ) as Record<SpriteName, TemplateResult>;

  const ways = (): TemplateResult => html`
    <div class="drop">
      ${filePicker('Choose a picture', 'image/*', takePicture, 'primary')}
      <small>or drop or paste one. It stays on your device.</small>
    </div>
    <p class="problem" role="alert">${message}</p>
    <div class="emoji" role="group" aria-label="Emoji">
      ${EMOJI[toneOf(sprite)]!.map((emoji) => action(emoji.split(' ')[0], () => write(emoji)))}
      <input
        type="text"
        aria-label="Any emoji"
        placeholder="Any emoji"
        @input=${takeEmoji}
        @blur=${({ target }: Event) => ((target as HTMLInputElement).value = '')}
      />
    </div>
  `;

  function shown(now: SpriteSource): TemplateResult {
    const cleared = clearedOf.get(now.addresses?.[0] ?? '');
    const failed = (): void => say('This picture could not be loaded. Check its address.');
    return html`
      <div class="shown board">${thumbnail(sprite, setup.values, failed)}</div>
      <div class="tools">
        ${cleared && mainAction('Clear the background', () => write(textOf({ ...now, addresses: [cleared] })))}
        ${action('Draw instead', () => write(textOf(builtIn(sprite))))}
      </div>
    `;
  }

  const asText = (name: string): TemplateResult => html`
    <details class="as-text">
      <summary>A web address, or text</summary>
      <textarea
        name=${name}
        rows="3"
        spellcheck="false"
        autocapitalize="off"
        aria-label="The sprite as text"
        aria-invalid=${!!setup.problem(name)}
        aria-describedby="${name}-problem"
        placeholder="https://example.com/cat.png, or rows such as .#./#k#/.#."
        .value=${live(setup.text(name))}
        @input=${(event: InputEvent) => enter(setup, name, event, valueOf(event))}
        @blur=${() => setup.finishTyping()}
      ></textarea>
      <small>A typed address is loaded when you leave the field.</small>
      ${problemNote(setup, name)}
    </details>
  `;

  function draw(): void {
    const [name, now] = [`sprite-${sprite}`, source()];
    render(
      html`
        <div class="editor paper" style=${colorsOf(sprite, setup.values)}>
          <div class="tiles sprites">${choice('Sprite', tiles(), sprite, select)}</div>
          ${ways()} ${now.rows ? board() : shown(now)}
          <div class="row">
            ${action('Mirror', () => write(textOf(mirrored(now))), !now.none)}
            ${toneOf(sprite) === 'fg' ? action('Hide', () => write('none'), !now.none) : ''}
            ${action('Reset', () => write(''), !!setup.text(name))}
          </div>
          ${asText(name)}
        </div>
      `,
      root,
    );
  }

  setup.watch(() => say(''));
  return takePicture;
}
