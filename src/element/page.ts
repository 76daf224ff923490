import type { ReactiveElement } from 'lit';
import type { Match } from '../match/match.js';
import { additions, languages } from './additions.js';
import { AdditionsController } from './controllers/additions.js';
import { AutofocusController } from './controllers/autofocus.js';
import type { Attachable } from './controllers/controller.js';
import { DailyController } from './controllers/daily.js';
import { ExpansionController } from './controllers/expansion.js';
import { LanguageController } from './controllers/language.js';
import { PresenceController } from './controllers/presence.js';
import { reflectStates } from './controllers/states.js';
import type { Warn } from './modes.js';
import type { Setup } from './setup.js';

interface PageOptions {
  match: Match;
  setup: Setup;
  warn: Warn;
}

/** The game's place on the page: whether it is seen, focused or expanded, and what the page adds. */
export class Page {
  readonly presence: PresenceController;
  readonly expansion: ExpansionController;
  readonly controllers: Attachable[];

  readonly #language: LanguageController;
  readonly #autofocus: AutofocusController;

  constructor(host: ReactiveElement, { match, setup, warn }: PageOptions) {
    this.presence = new PresenceController(host, { match });
    this.expansion = new ExpansionController(host, { onCollapse: () => match.pauseForVisitor() });
    this.#language = new LanguageController(host, { languages });
    this.#autofocus = new AutofocusController(host, undefined);
    reflectStates(host, () => [
      match.state,
      match.result?.reason === 'win' && 'won',
      this.expansion.expanded && 'expanded',
    ]);
    // Autofocus comes last, so that the others hear of the focus that it takes.
    this.controllers = [
      this.presence,
      this.expansion,
      this.#language,
      new DailyController(host, { isDaily: () => setup.isDaily }),
      new AdditionsController(host, {
        additions,
        isWaiting: () => setup.missing.length > 0,
        onMissing: () => setup.missing.forEach((fault) => warn(...fault)),
      }),
      this.#autofocus,
    ];
  }

  /** The loaded language that the game inherits, if there is one. */
  get language(): string | undefined {
    return this.#language.tag;
  }

  /** Call when the game gets a size, or loses it. */
  onFit(isShown: boolean): void {
    this.presence.watchView();
    if (isShown) this.#autofocus.appear();
  }
}
