import { html, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { CAT } from './cat.js';
import type { Setup } from './setup/setup.js';
import { COLORS, type Values } from './setup/values.js';
import { thumbnail } from './sprites/thumbnail.js';

const PLAIN: Values = Object.fromEntries(
  ['mode', 'world', 'look', 'frameless', ...COLORS].map((name) => [name, '']),
);

const PRESETS: Record<string, Values> = {
  Adventure: { mode: 'journey' },
  'Snow day': {
    world: 'snow',
    'sprite-runner': '🐧 mirror',
    'sprite-bug': '⛄',
    'sprite-packet': '🐟',
  },
  'Desert cat': { world: 'desert', accent: '#f97316', hazard: '#4ade80', ...CAT },
  Midnight: {},
  Handheld: { bg: '#cfe0a0', fg: '#26401f', accent: '#2f5d34', hazard: '#1c2f17' },
  Neon: { look: 'classic', bg: '#1a0630', fg: '#f5d0fe', accent: '#22d3ee', hazard: '#ff4fa3' },
  Daylight: { look: 'classic', bg: '#e0f2fe', fg: '#0c3a5e', accent: '#2563eb', hazard: '#dc2f55' },
  Ink: { frameless: true },
};

const spritesOf = (preset: Values): [string, string | true][] =>
  Object.entries(preset).filter(([name]) => name.startsWith('sprite-'));

/** A preset takes away another's whole set of sprites. A part of one may be the author's own pick. */
function changesFor(preset: Values, { values }: Setup): Values {
  const left = Object.values(PRESETS)
    .map(spritesOf)
    .filter((sprites) => sprites.every(([name, value]) => values[name] === value))
    .flat();
  return { ...PLAIN, ...Object.fromEntries(left.map(([name]) => [name, ''])), ...preset };
}

function button(name: string, preset: Values, setup: Setup): TemplateResult {
  const { bg, accent, hazard, world, mode } = preset as Record<string, string>;
  const isChosen = Object.entries({ ...PLAIN, ...preset }).every(
    ([key, value]) => (setup.values[key] ?? '') === value,
  );
  return html`
    <button
      class="preset"
      aria-pressed=${isChosen}
      @click=${() => setup.set(changesFor(preset, setup))}
    >
      <span
        class="scene ${preset.frameless ? 'bare' : ''}"
        data-world=${world ?? (mode ? 'meadow' : '')}
        style=${styleMap({ background: bg, '--hero': accent, '--bug': hazard })}
      >
        ${thumbnail('runner', preset)}${thumbnail('bug', preset)}
      </span>
      ${name}
    </button>
  `;
}

export const presets = (setup: Setup): TemplateResult[] =>
  Object.entries(PRESETS).map(([name, preset]) => button(name, preset, setup));
