import { OUTFITS, type OutfitName } from '../../../art/figures/staged/outfits.js';
import { Bests } from '../../../match/bests.js';
import type { Store } from '../../../match/store.js';
import { readReplay } from '../../../rules/replay-format.js';
import { foldSeed } from '../../../rules/seed.js';
import { JOURNEY_PLAN } from '../../../rules/staged/journey/plan.js';
import {
  GOALS,
  starredJourney,
  type Star,
  type StarredJourney,
} from '../../../rules/staged/journey/stars.js';
import { playBack } from '../../../rules/tape.js';

export const STAGES = [...JOURNEY_PLAN.stages.keys()];
export const starsOf = (stage: number): Star[] => GOALS.map((goal) => ({ stage, goal }));
const ALL_STARS = STAGES.flatMap(starsOf);

/** Each star is a field of its own that is only ever set, so two tabs cannot undo each other's. */
const fieldOf = ({ stage, goal }: Star): string =>
  `star:${JOURNEY_PLAN.stages[stage]!.scenery}:${goal}`;

function starsInReplay(replay: string): readonly Star[] {
  const recording = readReplay(replay, [starredJourney]).value;
  if (!recording) return [];
  const now = starredJourney.begin(foldSeed(recording.seed)) as StarredJourney;
  for (const { jump = false, duck = false } of playBack(recording.tape)) {
    if (!now.over) now.step(jump, duck);
  }
  return now.goalsMet;
}

/** The visitor's stars and outfit. Best runs that were saved without stars earn theirs too. */
export class Progress {
  readonly #store: Store;
  readonly #bests: Bests;
  /** The stars of the saved best runs, by their replays. */
  #credits = new Map<string, readonly Star[]>();

  constructor(store: Store) {
    this.#store = store;
    this.#bests = new Bests(store);
  }

  has(star: Star): boolean {
    const field = fieldOf(star);
    return this.#isSaved(star) || this.#credited.some((each) => fieldOf(each) === field);
  }

  get total(): number {
    return ALL_STARS.filter((star) => this.has(star)).length;
  }

  isReached(stage: number): boolean {
    return stage === 0 || this.has({ stage: stage - 1, goal: 'through' });
  }

  /** The first that is missing in this stage, or else in the nearest one that has been reached. */
  nearestTo(stage: number): Star | undefined {
    return ALL_STARS.filter((star) => this.isReached(star.stage) && !this.has(star)).sort(
      (a, b) => Math.abs(a.stage - stage) - Math.abs(b.stage - stage),
    )[0];
  }

  /** The credited ones go with them, since a better run will replace the one that earned those. */
  save(earned: readonly Star[]): void {
    const fresh = [...earned, ...this.#credited].filter((star) => !this.#isSaved(star));
    if (fresh.length)
      this.#store.save(Object.fromEntries(fresh.map((star) => [fieldOf(star), true])));
  }

  saveWin(slow: boolean): void {
    this.#bests.setWon({ rules: starredJourney, slow }, true);
  }

  canWear(name: OutfitName): boolean {
    return this.total >= OUTFITS[name].price;
  }

  get outfit(): OutfitName | undefined {
    const name = this.#store.get('outfit') as OutfitName;
    return Object.keys(OUTFITS).includes(name) ? name : undefined;
  }

  set outfit(name: OutfitName | undefined) {
    this.#store.save({ outfit: name });
  }

  #isSaved(star: Star): boolean {
    return this.#store.get(fieldOf(star)) === true;
  }

  get #credited(): Star[] {
    const categories = [false, true].map((slow) => ({ rules: starredJourney, slow }));
    const replays = categories.flatMap((category) => this.#bests.replayOf(category) ?? []);
    const known = this.#credits;
    this.#credits = new Map(replays.map((text) => [text, known.get(text) ?? starsInReplay(text)]));
    return [...this.#credits.values()].flat();
  }
}
