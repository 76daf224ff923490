import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Setup } from './setup/setup.js';

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export function problemNote(setup: Setup, name: string): TemplateResult {
  const problem = setup.problem(name);
  return html`<p class="problem" id="${name}-problem" aria-live="polite">
    ${problem && `Not used: ${problem}.${setup.values[name] ? ' The last good value stays.' : ''}`}
  </p>`;
}

/** Hands a field's text to the set-up. What is pasted or dropped is whole, so it need not wait. */
export function enter(setup: Setup, name: string, event: InputEvent, text: string | true): void {
  setup.type(name, text);
  if (event.inputType?.startsWith('insertFrom')) setup.finishTyping();
}

/** Gives the value that a field's text stands for. */
export type ReadField = (text: string) => string | true;

export const textInput = (
  setup: Setup,
  name: string,
  placeholder: string,
  read: ReadField = String,
): TemplateResult => html`
  <input
    id=${name}
    name=${name}
    type="text"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    placeholder=${placeholder}
    aria-invalid=${!!setup.problem(name)}
    aria-describedby="${name}-problem"
    .value=${live(setup.text(name))}
    @input=${(event: InputEvent) => enter(setup, name, event, read(valueOf(event)))}
    @change=${() => setup.finishTyping()}
    @blur=${() => setup.finishTyping()}
  />
`;

/** A row of radio buttons that looks like one control. */
export const choice = <Option extends string>(
  legend: string,
  options: Record<Option, unknown>,
  chosen: string,
  choose: (option: Option) => void,
): TemplateResult => html`
  <div class="choice" role="radiogroup" aria-label=${legend}>
    ${(Object.keys(options) as Option[]).map(
      (option) => html`
        <label>
          <input
            type="radio"
            name=${legend.toLowerCase()}
            value=${option}
            .checked=${live(option === chosen)}
            @change=${() => choose(option)}
          />${options[option]}
        </label>
      `,
    )}
  </div>
`;

export const switchField = (
  label: string,
  hint: string,
  isOn: boolean,
  flip: () => void,
  { name = '', kind = '' } = {},
): TemplateResult => html`
  <label class="toggle ${kind}">
    <span>${label} <small>${hint}</small></span>
    <input type="checkbox" role="switch" name=${name} .checked=${live(isOn)} @change=${flip} />
  </label>
`;

/** Stays focusable when it has nothing to do, so that the keyboard does not lose its place. */
export const action = (
  label: unknown,
  act: () => void,
  enabled = true,
  kind = '',
): TemplateResult => html`
  <button class="button ${kind}" aria-disabled=${!enabled} @click=${() => enabled && act()}>
    ${label}
  </button>
`;

export const mainAction = (label: string, act: () => void): TemplateResult =>
  action(label, act, true, 'primary');

export function filePicker(
  label: string,
  accept: string,
  take: (file: File) => void,
  kind = '',
): TemplateResult {
  function onChange({ target }: Event): void {
    const input = target as HTMLInputElement;
    if (input.files![0]) take(input.files![0]);
    // Otherwise the same file could not be picked twice.
    input.value = '';
  }
  return html`<label class="button ${kind}"
    >${label}<input type="file" accept=${accept} @change=${onChange}
  /></label>`;
}
