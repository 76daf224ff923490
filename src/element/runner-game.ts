import type { CSSResultGroup, TemplateResult } from 'lit';
import { scoreReplay, verdictOn, type Verdict } from '../rules/verify.js';
import { checkWorld } from '../art/world/check-world.js';
import type { World } from '../art/world/world.js';
import type { State } from '../match/match.js';
import { MAX_STRING_LENGTH } from '../settings/records.js';
import { knownRules, registry, type Registry } from './add-ons/registry.js';
import { Configurable } from './config/configurable.js';
import { Wiring } from './wiring/wiring.js';
import type { ModeDefinition } from './add-ons/mode.js';
import { valuesOf } from './config/values.js';
import type { Strings } from '../settings/strings.js';
import { adoptStyles, styles } from './view/styles/index.js';
import { partsOf, template } from './view/template.js';

/**
 * An endless runner: a robot jumps over bugs and collects packets.
 *
 * @tagname runner-game
 *
 * @fires {CustomEvent<RunnerStartDetail>} runner-start - A run or a replay began. The detail is `{ mode, seed, watched }`.
 * @fires {CustomEvent<null>} runner-pause - The run was paused, for any reason.
 * @fires {CustomEvent<null>} runner-resume - The run went on.
 * @fires {CustomEvent<RunnerPointDetail>} runner-point - A packet was taken, or the score passed a multiple of 100, or of 2,500 outside the endless mode. The detail is `{ score, reason }`, with `packet` or `milestone` as the reason, plus `watched: true` in a replay.
 * @fires {CustomEvent<RunnerGoalDetail>} runner-goal - The visitor's run reached `goal`. It comes once a run, and never in a replay. The detail is `{ score, goal }`.
 * @fires {CustomEvent<RunnerWonDetail>} runner-won - `hasWon` changed: on the tick of a first win, or as the game finds an earlier one. The detail is `{ hasWon }`.
 * @fires {CustomEvent<RunnerMuteDetail>} runner-mute - The visitor switched the sound off or on. The detail is `{ muted }`.
 * @fires {CustomEvent<RunnerStageDetail>} runner-stage - A stage of a quest or of the journey began, the first one too. The detail is `{ stage, name }`, counted from 0, plus `watched: true` in a replay.
 * @fires {CustomEvent<RunnerChoiceDetail>} runner-choice - The visitor changed a choice or the mode. The detail is `{ name, value }`, with the names that `lock` takes.
 * @fires {CustomEvent<RunnerOverDetail>} runner-over - The run ended. The detail is `{ score, best, isBest, seed, replay, mode, slow, ticks, packets, hearts, stage, won, reason }`, with `crash`, `finish` or `win` as the reason, plus `watched: true` in a replay.
 *
 * @slot about - The text of the About box.
 * @slot start - Shown on the ready screen: a welcome, or terms.
 * @slot over - Shown with the result of the visitor's run.
 * @slot goal - Shown between runs once the visitor has reached `goal`. Write it with `hidden`.
 * @slot win - Shown between runs once the visitor has won a quest or the journey. Write it with `hidden`.
 * @slot notice - Shown under the ground line in every state.
 * @slot fallback - Shown until the tag upgrades, and when a part of the game cannot be fetched.
 * @slot - Any other children, shown below the game.
 *
 * @csspart frame - The whole game.
 * @csspart toolbar - The title bar.
 * @csspart stage - The playing field, which takes the focus.
 * @csspart button - Each button.
 * @csspart play - The button that starts and pauses.
 * @csspart expand - The button that expands the game.
 * @csspart mute - The button that mutes.
 * @csspart about - The button that opens the About box.
 * @csspart card - The start and end cards.
 * @csspart headline - The large words, such as "Ready?".
 * @csspart prompt - The words that say what to press.
 * @csspart result - A run's figures.
 * @csspart badge - Each badge, such as a new best.
 * @csspart help - The line that explains the controls.
 * @csspart ending - Holds the slots `start`, `win`, `goal` and `over`.
 * @csspart map - The journey's map.
 * @csspart dialog - The About box.
 *
 * @cssprop --runner-bg - The background.
 * @cssprop --runner-fg - Text and scenery.
 * @cssprop --runner-accent - The robot, and the packets unless they have their own.
 * @cssprop --runner-prize - The packets.
 * @cssprop --runner-hazard - The bugs.
 * @cssprop --runner-sky - The sky: any CSS background.
 * @cssprop --runner-font - The font family of all text, the score included.
 *
 * @cssState ready - Before a run.
 * @cssState running - During a run or a replay.
 * @cssState paused - While a run is paused.
 * @cssState over - After a run.
 * @cssState won - After a run that was won.
 * @cssState expanded - While the game fills the screen or the window.
 */
export class RunnerGame extends Configurable {
  /** @internal */
  static override styles: CSSResultGroup = styles;

  /**
   * How add-ons in other scripts reach this copy of the game.
   * @internal
   */
  static readonly registry: Registry = registry;

  /** Gives every game whose inherited `lang` matches `tag` these strings. Throws a `RangeError` for one that is too long. */
  static addLanguage(tag: string, strings: Strings): void {
    for (const [key, text] of Object.entries(strings)) {
      if (text?.length > MAX_STRING_LENGTH)
        throw new RangeError(`${key} must be at most ${MAX_STRING_LENGTH} characters.`);
    }
    registry.add('languages', tag.replaceAll('_', '-'), strings);
  }

  /** Gives every game whose `world` is `name` this world. */
  static addWorld(name: string, world: World): void {
    registry.add('worlds', name, checkWorld(world));
  }

  /** Adds the default export of `runner-game/quest` or `runner-game/journey`, which only a game under another tag name needs. What a mode is made of is private. */
  static addMode(name: string, mode: ModeDefinition): void {
    if (typeof mode.create === 'function') registry.add('modes', name, mode);
    else console.warn(`<runner-game> ignores the mode ${name}: it is from another release.`);
  }

  readonly #wiring: Wiring = new Wiring(this);

  /**
   * Where the game is in a run.
   * @type {'ready' | 'running' | 'paused' | 'over'}
   */
  get state(): State {
    return this.#wiring.match.state;
  }

  /** The score of the current or last run. */
  get score(): number {
    return this.#wiring.match.run.now.score;
  }

  /** The best score. Each mode and each plan of a quest has its own, and so do slow runs. */
  get best(): number {
    this.#wiring.prepare();
    return this.#wiring.match.best;
  }

  /** Whether this visitor has won this game, now or earlier. */
  get hasWon(): boolean {
    this.#wiring.prepare();
    return this.#wiring.match.hasWon;
  }

  /** Whether the game fills the screen or the window. */
  get expanded(): boolean {
    return this.#wiring.commands.expansion.expanded;
  }

  /** Begins a new run and takes the focus. Does nothing while the visitor's run is running, and waits for a mode or a world that is being fetched. */
  start(): void {
    this.#whenLoaded(({ match, commands }) => {
      if (match.isLive) return;
      commands.takeFocus();
      match.start();
    });
  }

  /** Pauses a run. */
  pause(): void {
    this.#wiring.match.pause();
  }

  /** Goes on with a paused run, after a beat of one second, and takes the focus. */
  resume(): void {
    this.#onPage(({ match, commands }) => {
      if (match.state !== 'paused') return;
      commands.takeFocus();
      match.resume();
    });
  }

  /** Ends a running or paused run without a crash, saves its score and fires `runner-over`. */
  finish(): void {
    this.#wiring.match.finish();
  }

  /** Drops the current run without saving it, and shows the ready screen. */
  reset(): void {
    this.#wiring.match.reset();
  }

  /** Clears the best score that `best` shows. A prize stays. */
  clearBest(): void {
    this.#wiring.prepare();
    const { match } = this.#wiring;
    match.records.clear(match.category);
  }

  /** Plays a replay with the picture and sound of a live run, and saves nothing. Returns what `verifyReplay` says of it; a bad one changes nothing. While the tag's mode is being fetched, its replay is refused for now and plays on arrival: await `updateComplete` first to learn the verdict. With `loop`, it repeats until any press starts the visitor's own run. */
  watch(replay: string, options?: { loop?: boolean }): Verdict {
    const scored = scoreReplay(replay, knownRules());
    if (!scored.ok && this.#wiring.addOns.holdsRuns) {
      this.#whenLoaded(() => this.watch(replay, options));
    } else if (!scored.ok) valuesOf(this).warn('replay', replay, scored.reason);
    else {
      this.#whenLoaded(({ match, commands }) => {
        commands.closeAbout();
        match.watch(scored.value, options?.loop);
      });
    }
    return verdictOn(scored);
  }

  /** Takes the game to the whole screen, or to the whole window where that is refused, and takes the focus. */
  expand(): void {
    this.#onPage(({ match, commands }) => {
      const { expansion } = commands;
      if (expansion.expanded) return;
      expansion.expand();
      if (!this.matches(':focus-within')) commands.takeFocus();
      if (match.isLive) match.getReady();
    });
  }

  /** Puts an expanded game back in the page, and pauses it. */
  collapse(): void {
    this.#wiring.commands.expansion.collapse();
  }

  /** Resolves once the game is drawn with all of its pictures that can be loaded, as for a screenshot. A game is first drawn when it nears the view. */
  async whenPainted(): Promise<void> {
    await this.updateComplete;
    await this.#wiring.canvas.whenPainted();
  }

  /** Gives the game the keyboard. */
  override focus(options?: FocusOptions): void {
    this.#wiring.commands.focus(options);
  }

  /** @internal */
  override connectedCallback(): void {
    const { contentType } = this.ownerDocument;
    if (contentType !== 'text/html') {
      // Lit's templates are not XML. With no shadow root, the fallback stays in view.
      return valuesOf(this).warn('content-type', contentType, 'the page must be text/html');
    }
    super.connectedCallback();
    // Rendering at once gives the controllers their elements, lets a page call a method straight
    // away, and applies properties set before the upgrade ahead of any set after it.
    this.performUpdate();
    this.#wiring.attach(partsOf(this.renderRoot));
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#wiring.match.suspend();
  }

  /**
   * A style sheet belongs to one document, so a move to another needs new ones.
   * @internal
   */
  adoptedCallback(): void {
    if (this.shadowRoot) adoptStyles(this.shadowRoot, this.#class.elementStyles);
  }

  /**
   * Lit's own sheets belong to the document that loaded it, which need not be the element's.
   * @internal
   */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    // The loader may have drawn its poster here.
    this.shadowRoot?.replaceChildren();
    if (this.ownerDocument === document) return super.createRenderRoot();
    const root = this.shadowRoot ?? this.attachShadow(this.#class.shadowRootOptions);
    adoptStyles(root, this.#class.elementStyles);
    return root;
  }

  /** @internal */
  protected override willUpdate(): void {
    this.#wiring.prepare();
  }

  /** @internal */
  protected override render(): TemplateResult {
    return template(this.#wiring.view());
  }

  /**
   * Also waits for the add-ons that are being fetched.
   * @internal
   */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#wiring.addOns.settled();
    return super.getUpdateComplete();
  }

  get #class(): typeof RunnerGame {
    return this.constructor as typeof RunnerGame;
  }

  /** A parent's `connectedCallback` runs before ours, so what it asks for may have to wait a moment. */
  #onPage(action: (wiring: Wiring) => void): void {
    const wiring = this.#wiring;
    if (wiring.connected) action(wiring);
    else queueMicrotask(() => wiring.connected && action(wiring));
  }

  /** Holds a run back until its mode and world have come, and drops it if they fail. */
  #whenLoaded(action: (wiring: Wiring) => void): void {
    this.#onPage((wiring) => {
      const { addOns } = wiring;
      addOns.retry();
      if (!addOns.holdsRuns) action(wiring);
      else {
        void addOns.settled()?.then(() => wiring.connected && !addOns.holdsRuns && action(wiring));
      }
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'runner-game': RunnerGame;
  }
}
