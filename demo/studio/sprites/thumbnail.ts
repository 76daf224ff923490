import { html, type TemplateResult } from 'lit';
import type { SpriteName } from 'runner-game';
import { toneOf } from 'runner-game/settings';
import { picture } from '../art.js';
import type { Values } from '../setup/values.js';
import { sourceOf } from './drawing.js';

export function thumbnail(name: SpriteName, values: Values, onError?: () => void): TemplateResult {
  const { rows, colors, emoji, addresses, mirror } = sourceOf(name, values);
  const kind = `thumbnail ${mirror ? 'mirrored' : ''}`;
  if (rows) return picture(rows[0]!, colors);
  if (addresses) return html`<img class=${kind} src=${addresses[0]!} alt="" @error=${onError} />`;
  return html`<span class=${kind} aria-hidden="true">${emoji?.[0] ?? '∅'}</span>`;
}

/** A sprite's colours as a style, after the game's. `--ink` is whatever shows on the paper. */
export function colorsOf(name: SpriteName, values: Values): string {
  const tone = toneOf(name);
  const chosen = values[tone] ?? (tone === 'prize' ? values.accent : undefined);
  const usual = values.frameless || tone === 'fg' ? (values.fg ?? 'var(--ink)') : `var(--${tone})`;
  const paper = values.bg ?? (values.frameless ? 'var(--page)' : 'var(--sky)');
  return `--mark: ${chosen ?? usual}; --paper: ${paper}`;
}
