import type { ReactiveController } from 'lit';
import type { Extras, Mode, Planner } from '../../../element/modes.js';
import { withOutfit } from '../../../render/staged/outfits.js';
import { practiceOf, type StarredJourney } from '../../../rules/staged/journey/stars.js';
import type { Translate } from '../../../settings/strings.js';
import { StageMap } from './map.js';
import { MenuPad } from './menu-pad.js';
import { Progress } from './progress.js';
import { nameOfStage, wordGoal } from './words.js';

type Offer = Required<Extras>['offers'][number];

/** The journey for one game: its stars, its map, practice, and the choice after the Queen. */
export class Guide implements ReactiveController {
  readonly #host: Planner['host'];
  readonly #base: Mode;
  readonly #progress: Progress;
  readonly #map: StageMap;
  readonly #pad: MenuPad;
  /** The visitor's own run that was last on screen. */
  #shown?: StarredJourney;
  #offers: Offer[] = [];
  /** Set only while practice starts, so that a page's own `start()` always begins a real run. */
  #toPractise?: number;

  constructor(page: Planner, base: Mode) {
    const { host } = page;
    this.#host = host;
    this.#base = base;
    this.#progress = new Progress(page);
    this.#map = new StageMap(host, this.#progress, (stage) => this.#practise(stage));
    this.#pad = new MenuPad(host, (action) => {
      if (this.#map.isOpen) this.#map.press(action);
      else if (action === 'offer') this.#offers[0]?.[1]();
    });
    host.addController(this);
  }

  get mode(): Mode {
    const base = this.#base;
    const outfit = this.#isHidden ? undefined : this.#progress.outfit;
    const isPractice = (): boolean => this.#shown?.practised !== undefined;
    return {
      ...base,
      rules: this.#toPractise === undefined ? base.rules : practiceOf(this.#toPractise),
      presentation: outfit ? withOutfit(outfit) : base.presentation,
      get rewords() {
        return isPractice() ? { ...base.rewords, toRestart: 'toJourney' as const } : base.rewords;
      },
      extrasFor: (now: StarredJourney, t, isOwn) => this.#extrasFor(now, t, isOwn),
    };
  }

  hostUpdate(): void {
    // They stay away unless the journey is the mode that is rendered.
    this.#offers = [];
  }

  hostUpdated(): void {
    if (!this.#offers.length) this.#map.close();
    this.#pad.isWanted = this.#offers.length > 0;
  }

  get #isHidden(): boolean {
    return this.#host.hide.includes('map');
  }

  #extrasFor(now: StarredJourney, t: Translate, isOwn: boolean): Extras {
    const host = this.#host;
    const keepsStars = isOwn && !this.#isHidden;
    const isChoosing = host.state === 'paused' && !!now.isAtChoice;
    // A page may begin the next run before the last one's result is rendered.
    this.#keep(this.#shown);
    this.#shown = keepsStars ? now : undefined;
    if (host.state !== 'ready') this.#keep(this.#shown);
    if (isChoosing && isOwn) queueMicrotask(() => this.#progress.saveWin(host.slow));

    if (isChoosing) this.#offers = this.#choices(t);
    else if (keepsStars && (host.state === 'ready' || host.state === 'over')) {
      this.#offers = this.#mapOffers(now, t);
    }
    const hasNote = keepsStars && host.state === 'over';
    const offers = this.#offers.map(([text, press], i): Offer => {
      return [i === 0 && this.#pad.isInHand ? `${text} (Y)` : text, press];
    });
    return { offers, note: hasNote ? this.#noteOn(now, t) : undefined };
  }

  /** After the render, because saving asks for another. A ready screen stores nothing. */
  #keep(run?: StarredJourney): void {
    if (run?.travelled) queueMicrotask(() => this.#progress.save(run.goalsMet));
  }

  #choices(t: Translate): Offer[] {
    return [
      [t('stop'), () => this.#host.finish()],
      [t('lap'), () => this.#host.resume()],
    ];
  }

  #mapOffers({ practised, stage }: StarredJourney, t: Translate): Offer[] {
    const offers: Offer[] = [[t('map'), () => this.#map.open(t, stage)]];
    if (practised !== undefined) offers.push([t('practice'), () => this.#practise(practised)]);
    return offers;
  }

  /** How far the run got, and the nearest star that is still to earn. */
  #noteOn({ practised, stage, won }: StarredJourney, t: Translate): string {
    const place = practised ?? (won ? undefined : stage);
    const next = this.#progress.nearestTo(place ?? stage);
    const where = next && next.stage !== place ? ` (${nameOfStage(next.stage, t)})` : '';
    const howFar = practised === undefined ? t('reached', { number: stage + 1 }) : t('practice');
    return [!won && howFar, next && t('starNext', { goal: wordGoal(next, t) + where })]
      .filter(Boolean)
      .join(' · ');
  }

  #practise(stage: number): void {
    this.#map.close();
    this.#toPractise = stage;
    this.#host.start();
    this.#toPractise = undefined;
  }
}
