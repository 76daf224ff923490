import type { World } from '../../art/world/world.js';
import type { Clock } from '../../engine/index.js';
import { Match, type Change } from '../../match/match.js';
import { CLOSING_TICKS } from '../../render/effects.js';
import type { Translate } from '../../settings/strings.js';
import { today } from '../config/calendar.js';
import { Choices } from '../config/choices.js';
import { Commands, type Host } from './commands.js';
import type { Configurable } from '../config/configurable.js';
import { AudioController } from '../controllers/audio.js';
import type { Attachable, Parts } from '../controllers/controller.js';
import { PrizeController } from '../controllers/prize.js';
import { StorageController } from '../controllers/storage.js';
import { Controls } from './controls.js';
import { Display } from './display.js';
import { emit, reportChange, reportPoints } from '../events.js';
import { Feedback } from './feedback.js';
import type { Mode } from '../add-ons/mode.js';
import { Page } from './page.js';
import { Config } from '../config/config.js';
import { valuesOf } from '../config/values.js';
import { contentOf } from '../view/field.js';
import type { View } from '../view/view.js';
import { wordingOf } from '../config/wording.js';

/** How long the victory animation runs after a finish line. */
const VICTORY_TICKS = 240;

/**
 * Uses the host's own window for animation frames, because the window that
 * loaded the script may be hidden.
 */
function clockOf(host: Element): Clock {
  let view: Window = window;
  return {
    now() {
      view = host.ownerDocument.defaultView ?? window;
      return view.performance.now();
    },
    requestFrame: (callback) => view.requestAnimationFrame(callback),
    cancelFrame: (id) => view.cancelAnimationFrame(id),
  };
}

/** Joins one element's match to its controls, its display, its sound, its store and the page. */
export class Wiring {
  readonly match: Match;
  readonly commands: Commands;

  readonly #host: Configurable;
  readonly #store: StorageController;
  readonly #prize: PrizeController;
  readonly #config: Config;
  readonly #choices: Choices;
  readonly #page: Page;
  readonly #controls: Controls;
  readonly #display: Display;
  readonly #audio: AudioController;
  readonly #feedback: Feedback;
  /** The mode of the run on screen. */
  #mode: Mode;
  /** What was last rendered. */
  #view!: View;
  #shownFps = 0;
  /** The tick-dependent values as last rendered, for dirty checking. */
  #shown: unknown[] = [];

  constructor(host: Host) {
    const { warn } = valuesOf(host);
    const store = new StorageController(host, {
      storageKey: () => host.storageKey,
      onChoice: (choice, on) => this.#choices.restore(choice, on),
    });
    const prize = new PrizeController(host, { match: () => this.match });
    const config = new Config(host, store, (slot) => prize.marksOf(slot));
    this.#mode = config.modeOf('endless');
    const choices = new Choices(host, store);
    const match = new Match({
      clock: clockOf(host),
      store,
      next: config,
      today,
      closingTicks: () => this.#closingTicks,
      readInput: () => this.#controls.read(),
      onTick: () => this.#onTick(),
      onGoal: () => this.#onGoal(),
      onChange: (change) => this.#onChange(change),
      onNews: () => host.requestUpdate(),
      onRest: () => this.#onRest(),
      onFrame: (blend) => this.#onFrame(blend),
    });
    const page = new Page(host, { match, config, warn });
    const controls = new Controls(host, {
      match,
      clock: clockOf(host),
      isOutOfView: () => page.presence.isOutOfView,
      onPress: (action) => this.commands.press(action),
      onTap: () => this.commands.tap(),
      onEarlyPress: () => this.commands.guardEnding(),
    });
    const display = new Display(host, {
      match,
      warn,
      mode: () => this.#mode,
      world: () => this.#world,
      content: () => contentOf(this.#view),
      onFit: (isShown) => page.onFit(isShown),
    });
    const audio = new AudioController(host, {
      match,
      choices,
      soundSet: () => this.#mode.soundSet,
      tones: () => this.#world?.tones,
    });
    const t: Translate = (key, values) => this.#translate(key, values);

    this.match = match;
    this.commands = new Commands({ host, match, config, choices, controls, page, t });
    this.#host = host;
    this.#store = store;
    this.#prize = prize;
    this.#config = config;
    this.#choices = choices;
    this.#page = page;
    this.#controls = controls;
    this.#display = display;
    this.#audio = audio;
    this.#feedback = new Feedback({ match, audio, display, controls, choices });
  }

  get connected(): boolean {
    return this.#store.connected;
  }

  get addOns(): Page['addOns'] {
    return this.#page.addOns;
  }

  get canvas(): Display['canvas'] {
    return this.#display.canvas;
  }

  attach(parts: Parts): void {
    const all: Attachable[] = [
      this.commands,
      this.#store,
      this.#prize,
      this.#audio,
      ...this.#controls.controllers,
      ...this.#display.controllers,
      ...this.#page.controllers,
    ];
    for (const each of all) each.attach(parts);
  }

  /** Applies the settings before the controllers read them. */
  prepare(): void {
    this.#choices.followLock();
    this.match.followNextRun();
    this.#prize.look();
    this.match.loop.maxFps = this.#host.maxFps;
    this.#mode = this.#config.modeOf(this.match.run.rules.mode);
  }

  view(): View {
    const host = this.#host;
    const { match } = this;
    const t = this.#translate;
    const { language, expansion } = this.#page;
    const { appearance, isNight } = this.#display;
    this.#shown = this.#tickState;
    this.#view = {
      t,
      textLang: language || host.strings.toStart ? undefined : 'en',
      // A page may add a language under a tag that `Intl` would refuse.
      locale: /^[a-z]{2,3}\b/.exec(language ?? '')?.[0] ?? 'en',
      host,
      match,
      config: this.#config,
      mode: this.#mode,
      extras: this.#mode.extrasFor(match.run.now, t, match.isOwn),
      // A page's own font takes the place of the look's letters.
      letter: this.#display.hasOwnFont ? undefined : appearance.look.letter,
      choices: this.#choices,
      device: this.#controls.device,
      fps: this.#shownFps,
      loading: this.#page.addOns.loading,
      expanded: expansion.expanded,
      isPlain: this.#display.canvas.isPlainFor(this.#mode.presentation),
      isNight,
      hasLogo: !!appearance.art.logo,
      isBusy: appearance.outlined,
      cleared: this.commands.cleared,
      shared: this.commands.shared,
      actions: this.commands,
    };
    return this.#view;
  }

  get #translate(): Translate {
    return wordingOf(this.#host, this.#mode, this.#page.language);
  }

  /**
   * Where events are dispatched. Practice fires none on the element, so a page
   * cannot mistake it for a real run.
   */
  get #audience(): EventTarget {
    return this.match.run.rules.isPractice ? new EventTarget() : this.#host;
  }

  get #world(): World | undefined {
    return this.#config.worldOf(this.#mode, this.match.run.now);
  }

  get #closingTicks(): number {
    const { won, coast } = this.match.run.now;
    return won && coast ? VICTORY_TICKS : CLOSING_TICKS;
  }

  get #tickState(): unknown[] {
    const { now } = this.match.run;
    // Compares captions by string key, to avoid translating them on every tick.
    return [this.#display.isNight, now.stage, this.#mode.captionAt(now, String)];
  }

  #onTick(): void {
    const { run } = this.match;
    this.#audio.follow();
    if (this.#tickState.some((each, i) => each !== this.#shown[i])) this.#host.requestUpdate();
    if (run.now.happened.length === 0) return;
    this.#feedback.onHappenings(this.#mode.presentation);
    if (run.now.happened.some(({ type }) => type === 'win')) this.#prize.report();
    reportPoints(this.#audience, this.match);
    if (run.now.happened.some(({ type }) => type === 'stage')) this.#reportStage();
  }

  #reportStage(): void {
    const { run, watching, state } = this.match;
    const name = this.#mode.places.nameAt(run.now, this.#translate);
    if (name === undefined || state !== 'running') return;
    emit(this.#audience, 'runner-stage', {
      stage: run.now.stage,
      name,
      ...(watching && { watched: true }),
    });
  }

  #onGoal(): void {
    const { run, reachedGoal } = this.match;
    this.#feedback.celebrate();
    this.#host.requestUpdate();
    emit(this.#host, 'runner-goal', { score: run.now.score, goal: reachedGoal });
  }

  #onChange(change: Change): void {
    const { run } = this.match;
    this.#mode = this.#config.modeOf(run.rules.mode);
    this.#host.requestUpdate();
    this.#page.presence.watchView();
    this.#feedback.onChange(change);
    this.commands.shared = undefined;
    if (change === 'over' || change === 'reset') this.#controls.forget();
    // `finish()` also works on a disconnected game, which must not request
    // animation frames.
    if (!this.connected) this.match.suspend();
    reportChange(this.#audience, this.match, change);
    // A listener may have begun another run by now.
    if (change === 'start' && run === this.match.run) this.#reportStage();
  }

  #onRest(): void {
    this.#audio.rest();
    this.#host.requestUpdate();
  }

  #onFrame(blend: number): void {
    this.#display.canvas.draw(blend);
    const fps = this.#host.showFps ? Math.round(this.match.loop.meter.fps) : 0;
    if (fps !== this.#shownFps) this.#host.requestUpdate();
    this.#shownFps = fps;
  }
}
