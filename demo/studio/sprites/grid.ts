import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { layoutOf, MAX_FRAMES, type SpriteSource } from 'runner-game/settings';
import { valueOf } from '../fields.js';
import type { Pictures } from './pictures.js';

function counter(
  label: string,
  first: number,
  last: number,
  chosen: number,
  choose: (count: number) => void,
): TemplateResult {
  const counts = [...Array(last - first + 1).keys()].map((index) => first + index);
  return html`<label>
    ${label}
    <select @change=${(event: Event) => choose(+valueOf(event))}>
      ${counts.map((count) => html`<option value=${count} .selected=${live(count === chosen)}>${count || 'All'}</option>`)}
    </select>
  </label>`;
}

/** Says how many frames a strip or a sheet has, and which row of them plays. */
export function gridControls(
  pictures: Pictures,
  name: string,
  source: SpriteSource,
): TemplateResult {
  const { columns, rows } = layoutOf(source);
  const { row } = source;
  const firstRow = columns * rows > MAX_FRAMES ? 1 : 0;
  return html`<div class="grid">
    ${counter('Frames across', 1, MAX_FRAMES, columns, (count) => pictures.setGrid(name, count, rows, row))}
    ${counter('Frames down', 1, MAX_FRAMES, rows, (count) => pictures.setGrid(name, columns, count, row))}
    ${rows > 1 ? counter('Row to play', firstRow, rows, row ?? 0, (count) => pictures.setGrid(name, columns, rows, count)) : ''}
  </div>`;
}
