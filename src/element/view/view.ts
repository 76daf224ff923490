import { html, nothing, type TemplateResult } from 'lit';
import type { Device } from '../controllers/input.js';
import type { Choice } from '../controllers/storage.js';
import type { Look } from '../../art/look.js';
import type { League } from '../../match/bests.js';
import type { Match } from '../../match/match.js';
import type { Shared } from '../challenge.js';
import type { Choices } from '../choices.js';
import type { Configurable } from '../configurable.js';
import type { Mode } from '../modes.js';
import type { Setup } from '../setup.js';
import { directionOf, type Translate } from '../strings.js';

/** What the controls do. */
export interface Actions {
  start(): void;
  raceBest(): void;
  share(): void;
  leaveChallenge(): void;
  togglePlay(): void;
  toggleChoice(choice: Choice): void;
  toggleExpanded(): void;
  toggleAbout(): void;
  clearBest(league: League): void;
  pickMode(name: string): void;
}

/** What the template shows. */
export interface View {
  t: Translate;
  /** The language of the strings, where it may not be the page's. */
  textLang: string | undefined;
  /** The language to write dates in. */
  locale: string;
  host: Configurable;
  match: Match;
  setup: Setup;
  mode: Mode;
  look: Look;
  choices: Choices;
  shared: Shared | undefined;
  device: Device;
  fps: number;
  expanded: boolean;
  isNight: boolean;
  /** What is behind the text is too varied for its colour alone to stand out. */
  isBusy: boolean;
  actions: Actions;
}

// Text is always set as a whole, because a page translator takes away any text node that we hold.

/** A paragraph in its own direction. With no text there is none. */
export const paragraph = (text: string | false | undefined): TemplateResult | typeof nothing =>
  text ? html`<p dir=${directionOf(text)} .textContent=${text}></p>` : nothing;

export const textButton = (text: string, press: () => void, pressed?: boolean): TemplateResult =>
  html`<button
    part="button"
    dir=${directionOf(text)}
    aria-pressed=${pressed ?? nothing}
    .textContent=${text}
    @click=${press}
  ></button>`;

export const isSlotted = (host: Element, name: string): boolean =>
  [...host.children].some(({ slot }) => slot === name);

/** Whether the page's own content is shown with the result. */
export const hasEnding = ({ host, match }: Pick<View, 'host' | 'match'>): boolean =>
  !!match.result &&
  !match.watching &&
  (isSlotted(host, 'over') || (!!match.reachedGoal && isSlotted(host, 'goal')));
