import type { World } from '../../../art/world.js';
import type { Planner } from '../../../element/modes.js';
import type { Journey } from '../../../rules/staged/simulation.js';
import { isCourse, type CleanStage, type Quest } from '../../../settings/quest.js';
import type { Translate } from '../../../settings/strings.js';
import { CARDS } from '../captions.js';
import { WORLDS } from '../places.js';

const skyOf = (name: string): string => `sky of ${name}`;

/** Each world, and each with only its sky, its clouds and its moon, to go behind a page's skyline. */
export const QUEST_WORLDS: Record<string, World> = { ...WORLDS };
for (const [name, world] of Object.entries(WORLDS)) {
  QUEST_WORLDS[skyOf(name)] = { ...world, layers: world.layers.filter(({ kind }) => kind) };
}

/** Where each stage of a page's quest is set, and what it is called. */
export class Places {
  readonly #quest: Quest;
  readonly #host: Planner['host'];

  constructor(quest: Quest, host: Planner['host']) {
    this.#quest = quest;
    this.#host = host;
  }

  /** What the page says of a stage. A replay on other stages than the page's gets none of it. */
  stageOf({ plan, stage }: Journey, index = stage): CleanStage {
    const ours = this.#quest.plan.stages;
    const isOurs =
      ours.length === plan.stages.length &&
      ours.every(({ course }, i) => course === plan.stages[i]!.scenery);
    return (isOurs && this.#quest.stages[index]) || {};
  }

  worldOf(now: Journey, index = now.stage): string {
    return this.stageOf(now, index).world || this.#host.world || now.plan.stages[index]!.scenery;
  }

  /** A page that gives a skyline and names no world gets none of our balloons, birds or bats. */
  sceneryOf(now: Journey): string {
    const { world = this.#host.world, spriteSkyline = this.#host.sprites.skyline } =
      this.stageOf(now);
    const name = this.worldOf(now);
    return spriteSkyline && !world ? skyOf(name) : name;
  }

  /** The page's name for the stage, or else its world's, where that is ours and tells it apart. */
  titleOf(now: Journey, t: Translate): string | undefined {
    const { name, spriteSkyline = this.#host.sprites.skyline } = this.stageOf(now);
    if (name) return name;
    const world = this.worldOf(now);
    const visits = now.plan.stages.filter((_, i) => this.worldOf(now, i) === world).length;
    return isCourse(world) && visits === 1 && !spriteSkyline ? t(CARDS[world]) : undefined;
  }

  nameOf(now: Journey, t: Translate): string {
    return this.titleOf(now, t) ?? t('stageNumber', { number: now.stage + 1 });
  }
}
