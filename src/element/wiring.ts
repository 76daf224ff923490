import { AdditionsController } from './controllers/additions.js';
import { AudioController } from './controllers/audio.js';
import { AutofocusController } from './controllers/autofocus.js';
import { CanvasController } from './controllers/canvas.js';
import type { Parts } from './controllers/controller.js';
import { ExpansionController } from './controllers/expansion.js';
import { GamepadController } from './controllers/gamepad.js';
import { InputController } from './controllers/input.js';
import { LanguageController } from './controllers/language.js';
import { PicturesController } from './controllers/pictures.js';
import { PointerController } from './controllers/pointer.js';
import { PresenceController } from './controllers/presence.js';
import { StorageController, type Choice } from './controllers/storage.js';
import { TextSizeController } from './controllers/text-size.js';
import { ThemeController } from './controllers/theme.js';
import type { Clock } from '../engine/index.js';
import { classic } from '../render/classic.js';
import { CLOSING_TICKS } from '../render/effects.js';
import { pixel } from '../render/pixel.js';
import type { Appearance } from '../render/scene.js';
import type { World } from '../art/world.js';
import { Match, type Change } from '../match/match.js';
import { additions, languages, modes } from './additions.js';
import { today } from './calendar.js';
import { DailyController } from './controllers/daily.js';
import { ScrollingController } from './controllers/scrolling.js';
import { SlotPlatesController } from './controllers/slot-plates.js';
import { Choices } from './choices.js';
import { Commands } from './commands.js';
import { emit, reportChange, reportPoints } from './events.js';
import { Feedback } from './feedback.js';
import type { Mode } from './modes.js';
import type { RunnerGame } from './runner-game.js';
import { settingsOf } from './settings.js';
import { Setup } from './setup.js';
import { translator, type Translate } from './strings.js';
import { hasEnding, type View } from './view/view.js';

const LOOKS = { pixel, classic };

/** Frames from the window that the host is in: those of a window that is hidden would stop. */
function clockOf(host: Element): Clock {
  let view: Window = window;
  return {
    now: () => (view = host.ownerDocument.defaultView ?? window).performance.now(),
    requestFrame: (callback) => view.requestAnimationFrame(callback),
    cancelFrame: (id) => view.cancelAnimationFrame(id),
  };
}

/** Wires one element's match to its controllers. */
export class Game {
  readonly match: Match;
  readonly commands: Commands;
  readonly expansion: ExpansionController;

  readonly #host: RunnerGame;
  readonly #setup: Setup;
  readonly #choices: Choices;
  readonly #input: InputController;
  readonly #presence: PresenceController;
  readonly #theme: ThemeController;
  readonly #language: LanguageController;
  readonly #pictures: PicturesController;
  readonly #audio: AudioController;
  readonly #canvas: CanvasController;
  readonly #textSize: TextSizeController;
  readonly #autofocus: AutofocusController;
  readonly #feedback: Feedback;
  readonly #controllers: { attach(parts: Parts): void }[];
  #shownFps = 0;
  /** The things that a tick can change in the DOM, as they were last rendered. */
  #shown: unknown[] = [];

  constructor(host: RunnerGame) {
    const { refuse } = settingsOf(host);
    const store = new StorageController(host, {
      storageKey: () => host.storageKey,
      onChoice: (choice: Choice, on) => this.#choices.restore(choice, on),
    });
    const setup = new Setup(host, store);
    const choices = new Choices(host, store);
    const match = new Match({
      clock: clockOf(host),
      store,
      next: setup,
      today,
      closingTicks: CLOSING_TICKS,
      readInput: () => this.#input.read(),
      onTick: () => this.#onTick(),
      onGoal: () => this.#onGoal(),
      onChange: (change) => this.#onChange(change),
      onNews: () => host.requestUpdate(),
      onRest: () => this.#onRest(),
      onFrame: (blend) => this.#onFrame(blend),
    });
    const input = new InputController(host, {
      match,
      isOutOfView: () => this.#presence.isOutOfView,
      onPress: (action) => this.commands.press(action),
    });
    this.#host = host;
    this.#setup = setup;
    this.#choices = choices;
    this.#input = input;
    this.match = match;
    this.commands = new Commands({
      host,
      match,
      setup,
      choices,
      input,
      t: (...key) => this.#translate(...key),
    });
    this.expansion = new ExpansionController(host, {
      onCollapse: () => match.pauseForVisitor(),
    });
    const gamepad = new GamepadController(host, { input, clock: clockOf(host) });
    this.#presence = new PresenceController(host, { match });
    this.#language = new LanguageController(host, { languages });
    this.#theme = new ThemeController(host, {
      isFrameless: () => host.frameless,
      world: () => this.#world,
      onBadBackground: (value) =>
        refuse('--runner-bg', value, 'expected a colour; --runner-sky takes any background'),
    });
    this.#pictures = new PicturesController(host, {
      sprites: () => host.sprites,
      onFailure: (name, given, why) => refuse(`sprite-${name}`, given, why),
    });
    this.#audio = new AudioController(host, {
      match,
      choices,
      soundSet: () => this.#mode.soundSet,
      tones: () => this.#world?.tones,
    });
    this.#canvas = new CanvasController(host, {
      match,
      appearance: () => this.#appearance,
      onFit: (isShown) => this.#onFit(isShown),
    });
    this.#textSize = new TextSizeController(host, {
      reach: () => this.#mode.presentation,
      mayBeGrown: () => this.commands.isAboutOpen || hasEnding({ host, match }),
    });
    this.#autofocus = new AutofocusController(host, undefined);
    this.#feedback = new Feedback({
      match,
      audio: this.#audio,
      canvas: this.#canvas,
      padsInHand: () => gamepad.inHand,
      mayVibrate: () => !host.muted && !this.#theme.calm,
    });
    const pointer = new PointerController(host, {
      match,
      input,
      onTap: () => {
        if (!match.watching) this.#presence.reveal();
        this.commands.proceed();
      },
      onEarlyPress: () => this.commands.guardEnding(),
    });
    const awaited = new AdditionsController(host, {
      additions,
      isWaiting: () => setup.missing.length > 0,
      onMissing: () => setup.missing.forEach((warning) => refuse(...warning)),
    });
    // The input comes first: it makes the keys that pointers and gamepads hold.
    this.#controllers = [input, pointer, gamepad, this.commands, this.expansion, store];
    this.#controllers.push(this.#presence, this.#language, this.#theme, this.#pictures);
    this.#controllers.push(this.#audio, this.#canvas, this.#textSize, awaited, this.#autofocus);
    this.#controllers.push(
      new DailyController(host, { isDaily: () => setup.isDaily }),
      new ScrollingController(host, undefined),
      new SlotPlatesController(host, { backdrops: () => this.#theme.theme.backdrops }),
    );
  }

  get connected(): boolean {
    return this.#input.connected;
  }

  attach(parts: Parts): void {
    for (const controller of this.#controllers) controller.attach(parts);
  }

  /** Takes up the settings, before the controllers read them. */
  prepare(): void {
    this.#choices.followLock();
    this.match.followSetup();
    this.match.loop.maxFps = this.#host.maxFps;
  }

  view(): View {
    const host = this.#host;
    const { tag } = this.#language;
    const { look, outlined } = this.#appearance;
    this.#shown = this.#tickState;
    return {
      t: this.#translate,
      textLang: tag || host.strings.toStart ? undefined : 'en',
      // A page may add a language under a tag that `Intl` would refuse.
      locale: /^[a-z]{2,3}\b/.exec(tag ?? '')?.[0] ?? 'en',
      host,
      match: this.match,
      setup: this.#setup,
      mode: this.#mode,
      look,
      choices: this.#choices,
      device: this.#input.device,
      fps: this.#shownFps,
      expanded: this.expansion.expanded,
      isNight: this.#isNight,
      isBusy: outlined,
      cleared: this.commands.cleared,
      shared: this.commands.shared,
      actions: this.commands,
    };
  }

  get #translate(): Translate {
    const { name, strings } = this.#host;
    const language = languages.get(this.#language.tag!);
    const { rewords, strings: own } = this.#mode;
    const t = translator({ name: name || undefined }, strings, language, own);
    return (key, values) => t(strings[key] ? key : (rewords?.[key] ?? key), values);
  }

  get #mode(): Mode {
    return modes.get(this.match.run.rules.mode)!;
  }

  get #world(): World | undefined {
    return this.#setup.worldOf(this.#mode, this.match.run.now);
  }

  get #isNight(): boolean {
    return this.match.run.now.darkness > 0.2 || (this.#theme.page.darkened && !!this.#world);
  }

  get #tickState(): unknown[] {
    return [this.#isNight, this.#world, this.#mode.captionAt?.(this.match.run.now)];
  }

  get #appearance(): Appearance {
    const { theme, page, calm } = this.#theme;
    const { art } = this.#pictures;
    return {
      look: LOOKS[this.#host.look],
      presentation: this.#mode.presentation,
      world: this.#world,
      art,
      palette: theme.palette,
      quiet: theme.quiet,
      outlined: !theme.quiet || page.hasSky || !!art.skyline?.vivid,
      darkened: page.darkened,
      calm,
    };
  }

  #onTick(): void {
    this.#audio.follow();
    if (this.#tickState.some((each, i) => each !== this.#shown[i])) this.#host.requestUpdate();
    if (!this.match.run.now.happened.length) return;
    this.#feedback.onHappenings(this.#mode.presentation);
    reportPoints(this.#host, this.match);
  }

  #onGoal(): void {
    this.#feedback.celebrate();
    this.#host.requestUpdate();
    emit(this.#host, 'runner-goal', { score: this.#host.score, goal: this.match.reachedGoal });
  }

  #onChange(change: Change): void {
    this.#host.requestUpdate();
    this.#presence.watchView();
    this.#feedback.onChange(change);
    this.commands.shared = undefined;
    if (change === 'over' || change === 'reset') this.#input.forget();
    // `finish()` works on a game that has been removed, which must ask for no frame.
    if (!this.connected) this.match.suspend();
    reportChange(this.#host, this.match, change);
  }

  #onRest(): void {
    this.#audio.rest();
    this.#host.requestUpdate();
  }

  #onFrame(blend: number): void {
    this.#canvas.draw(blend);
    const fps = this.#host.showFps ? Math.round(this.match.loop.meter.fps) : 0;
    if (fps !== this.#shownFps) this.#host.requestUpdate();
    this.#shownFps = fps;
  }

  #onFit(isShown: boolean): void {
    this.#presence.watchView();
    if (!isShown) return;
    this.#textSize.fit();
    // A hidden element hears of no change of colour.
    this.#theme.refresh();
    this.#autofocus.appear();
  }
}
