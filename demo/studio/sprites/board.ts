import { html, type TemplateResult } from 'lit';
import { MAX_FRAMES } from 'runner-game/settings';
import { picture, type Drawing } from '../art.js';
import { action, choice, switchField, valueOf } from '../fields.js';
import { MAX_COLORS, painted } from './drawing.js';
import { MARKS, pixelGrid, type Point } from './pixel-grid.js';

const PAINTS = {
  '#ffffff': 'White',
  '#ef4444': 'Red',
  '#fb923c': 'Orange',
  '#fde047': 'Yellow',
  '#22c55e': 'Green',
  '#3b82f6': 'Blue',
  '#c084fc': 'Purple',
  '#92400e': 'Brown',
};

const BRUSHES = Object.fromEntries([
  ...Object.entries({ ...MARKS, '.': 'Eraser' }).map(([mark, label]) => [
    mark,
    html`<i data-mark=${mark} role="img" aria-label=${label} title=${label}></i>`,
  ]),
  ...Object.entries(PAINTS).map(([color, label]) => [
    color,
    html`<i style="background: ${color}" role="img" aria-label=${label} title=${label}></i>`,
  ]),
]) as Record<string, TemplateResult>;

interface BoardHost {
  read(): Drawing;
  write(drawing: Drawing, stroke?: object): void;
  say(message: string): void;
  draw(): void;
}

/** The brushes, the grid and the frames of one drawing. */
export function createBoard(root: HTMLElement, host: BoardHost): () => TemplateResult {
  let frame = 0;
  let brush = '#';
  let cursor: Point = [0, 0];
  let dragPaints = false;
  let stroke = {};

  function paint(point: Point, color: string): void {
    const next = painted(host.read(), frame, point, color);
    if (next) host.write(next, stroke);
    else host.say(`A drawing has at most ${MAX_COLORS} colours of its own.`);
  }

  function moveTo(point: Point): void {
    cursor = point;
    host.draw();
    root.querySelector<HTMLElement>('.pixels [tabindex="0"]')!.focus({ preventScroll: true });
  }

  function chooseBrush(next: string): void {
    brush = next;
    host.draw();
  }

  function showFrame(index: number): void {
    frame = index;
    host.draw();
  }

  function flipDrag(): void {
    dragPaints = !dragPaints;
    host.draw();
  }

  function begin(): void {
    stroke = {};
  }

  function tools({ rows: frames, colors }: Drawing): TemplateResult {
    const rows = frames[frame]!;
    const save = (next: Drawing['rows']): void => host.write({ rows: next, colors });
    function addFrame(): void {
      frame++;
      save(frames.toSpliced(frame, 0, rows));
    }
    const blank = rows.map((row) => '.'.repeat(row.length));
    return html`
      <div class="frames" role="group" aria-label="Frames">
        ${frames.map(
          (each, index) => html`
            <button
              aria-label="Frame ${index + 1}"
              aria-pressed=${index === frame}
              @click=${() => showFrame(index)}
            >
              ${picture(each, colors)}
            </button>
          `,
        )}
      </div>
      ${action('Add frame', addFrame, frames.length < MAX_FRAMES)}
      ${action('Drop frame', () => save(frames.toSpliced(frame, 1)), frames.length > 1)}
      ${action('Clear', () => save(frames.with(frame, blank)))}
    `;
  }

  return () => {
    const drawing = host.read();
    frame = Math.min(frame, drawing.rows.length - 1);
    const rows = drawing.rows[frame]!;
    if (!rows[cursor[1]]?.[cursor[0]]) cursor = [0, 0];
    const { colors } = drawing;
    const isOwnColor = !Object.hasOwn(BRUSHES, brush);
    return html`
      <b>Or draw it</b>
      <div class="brushes">
        ${choice('Brush', BRUSHES, brush, chooseBrush)}
        <span class="swatch" style=${isOwnColor ? `background: ${brush}` : ''}>
          <input
            type="color"
            aria-label="Another brush colour"
            title="Another colour"
            @input=${(event: Event) => chooseBrush(valueOf(event))}
          />
        </span>
      </div>
      <div class="board">
        ${pixelGrid({ rows, colors, cursor, brush, dragPaints, paint, begin, moveTo })}
      </div>
      <div class="tools">${tools(drawing)}</div>
      ${switchField('Drag to draw', 'While this is off, a tap paints and a swipe scrolls', dragPaints, flipDrag, { kind: 'for-touch' })}
      <p id="pixel-keys">
        Arrows move, <kbd>Space</kbd> paints, <kbd>Shift</kbd> + arrows draws,
        <kbd>Del</kbd> erases.
      </p>
    `;
  };
}
