import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

const RESULT_MS = 2500;

function offerToCopy(text: string, button: HTMLElement): void {
  const box = Object.assign(document.createElement('textarea'), { readOnly: true, value: text });
  box.setAttribute('aria-label', 'The text to copy');
  button.after(box);
  box.focus();
  box.select();
  box.addEventListener('blur', () => setTimeout(() => box.remove()));
}

async function copy(text: string, label: string, button: HTMLElement): Promise<void> {
  const status = button.firstElementChild!;
  try {
    await navigator.clipboard.writeText(text);
    status.textContent = 'Copied';
  } catch {
    // There is no clipboard on plain http, and a visitor may refuse it.
    offerToCopy(text, button);
    status.textContent = 'Selected: now copy it';
  }
  setTimeout(() => (status.textContent = label), RESULT_MS);
}

export const copyButton = (label: string, text: string, kind = 'primary'): TemplateResult => html`
  <button
    class="button ${kind}"
    @click=${(event: Event) => copy(text, label, event.currentTarget as HTMLElement)}
  >
    ${keyed(label + text, html`<span aria-live="polite" .textContent=${label}></span>`)}
  </button>
`;
