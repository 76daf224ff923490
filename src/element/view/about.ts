import { html, nothing, type TemplateResult } from 'lit';
import type { Choice } from '../controllers/storage.js';
import { directionOf } from '../strings.js';
import { paragraph, textButton, type View } from './view.js';

function clearButtons({ t, match, actions }: View): unknown[] {
  const { mode, slow: isSlowShown } = match.league;
  return [false, true].map((slow) => {
    const score = match.bests.of({ mode, slow });
    if (slow && !score && !isSlowShown) return nothing;
    const text = t(slow ? 'clearSlowBest' : 'clearBest', { score });
    return textButton(text, () => actions.clearBest({ mode, slow }));
  });
}

export function about(view: View): TemplateResult {
  const { t, mode, choices, actions } = view;
  const switches: Exclude<Choice, 'muted'>[] = ['slow', 'audioCues'];
  if (mode.soundSet.tune) switches.push('music');
  const checkbox = (choice: (typeof switches)[number]): TemplateResult =>
    html`<label
      ><input
        type="checkbox"
        .checked=${choices.isOn(choice)}
        @change=${() => actions.toggleChoice(choice)} /><span .textContent=${t(choice)}></span
    ></label>`;
  return html`
    <dialog part="dialog" tabindex="-1" dir=${directionOf(t('close'))} aria-label=${t('about')}>
      <div>
        <slot name="about"><b>${paragraph(t('description'))}</b></slot>
        <div id="keys">${paragraph(t('helpKeyboard'))}${paragraph(t('helpCommands'))}</div>
        <div>${[t('helpMouse'), t('helpTouch'), t('helpGamepad')].map(paragraph)}</div>
      </div>
      <div>
        ${switches.filter((choice) => !choices.isLocked(choice)).map(checkbox)}${clearButtons(view)}${textButton(t('close'), actions.toggleAbout)}
      </div>
    </dialog>
  `;
}
