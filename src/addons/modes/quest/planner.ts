import type { ReactiveController } from 'lit';
import type { Mode, Planner } from '../../../element/modes.js';
import { readQuest, type Quest } from '../../../settings/quest.js';
import {
  STAGE_ATTRIBUTE_NAMES,
  STAGE_CHANGE,
  STAGE_TAG,
  stageOf,
  type RunnerStage,
} from './stage-element.js';

type ModeMaker = (quest: Quest, host: Planner['host'], before?: Mode) => Mode;

const areSame = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((each, i) => Object.is(each, b[i]));

/** Keeps one game's quest in step with its settings and its `<runner-stage>` children. */
export class PlanController implements ReactiveController {
  readonly #page: Planner;
  readonly #makeMode: ModeMaker;
  readonly #observer: MutationObserver;
  #mode?: Mode;
  /** Every value that the mode was made from. */
  #sources: unknown[] = [];

  constructor(page: Planner, makeMode: ModeMaker) {
    this.#page = page;
    this.#makeMode = makeMode;
    this.#observer = new MutationObserver(this.#update);
    page.host.addController(this);
    // A length that was set before this script came is yet to be read.
    Object.assign(page.host, { duration: page.host.duration });
  }

  /** Read afresh each time, so that a page can change a stage and start in the same breath. */
  get mode(): Mode {
    const { host, warn, checkSprite } = this.#page;
    const { duration, difficulty, hearts, word, boss } = host;
    const settings = { duration, difficulty, hearts, word, boss };
    const stages = host.stages.length ? host.stages : this.#children.map(stageOf);
    const values = [settings, ...stages].flatMap((each) => Object.entries(each ?? {}).flat());
    // While the page is being read, the stages so far may add up to too little.
    const isWhole = host.ownerDocument.readyState !== 'loading';
    const sources = [isWhole, stages.length, ...values];
    if (this.#mode && areSame(sources, this.#sources)) return this.#mode;

    const quest = readQuest({ ...settings, stages }, checkSprite);
    this.#sources = sources;
    this.#mode = this.#makeMode(quest, host, this.#mode);
    for (const { name, given, reason } of isWhole ? quest.faults : []) warn(name, given, reason);
    return this.#mode;
  }

  hostConnected(): void {
    const { host } = this.#page;
    const attributeFilter = STAGE_ATTRIBUTE_NAMES;
    this.#observer.observe(host, { childList: true, subtree: true, attributeFilter });
    host.addEventListener(STAGE_CHANGE, this.#onStageChange);
    host.ownerDocument.addEventListener('DOMContentLoaded', this.#update);
    // The stages may have changed while the game was off the page.
    host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#page.host.ownerDocument.removeEventListener('DOMContentLoaded', this.#update);
    this.#page.host.removeEventListener(STAGE_CHANGE, this.#onStageChange);
  }

  hostUpdated(): void {
    const swallowed = this.#children.map((stage) => stage.querySelector('[slot]')).find(Boolean);
    const reason = `it is inside a <${STAGE_TAG}>, which needs its </${STAGE_TAG}>`;
    if (swallowed) this.#page.warn('slot', swallowed.slot, reason);
  }

  /** At any depth, since editors wrap them, but not those of another game inside this one. */
  get #children(): RunnerStage[] {
    const { host } = this.#page;
    return [...host.querySelectorAll(STAGE_TAG)].filter(
      (stage) => stage.closest(host.localName) === host,
    );
  }

  readonly #update = (): void => this.#page.host.requestUpdate();

  readonly #onStageChange = (event: Event): void => {
    event.stopPropagation();
    this.#update();
  };
}
