import type { Mode, Planner, Trophy } from '../../../element/modes.js';
import { createPresentation } from '../../../render/staged/quest/presentation.js';
import { quest as rules } from '../../../rules/staged/quest/rules.js';
import type { Journey } from '../../../rules/staged/simulation.js';
import type { Quest } from '../../../settings/quest.js';
import type { Translate } from '../../../settings/strings.js';
import { NO_WORD, type Word } from '../../../settings/word.js';
import { cue } from '../../../sound/staged/cues.js';
import { SOUNDS } from '../../../sound/staged/effects.js';
import { QUEST_SOUNDS } from '../../../sound/staged/quest.js';
import { tune } from '../../../sound/staged/tunes.js';
import { isCardDue, STRINGS } from '../captions.js';
import { Layers } from './layers.js';
import { Places, QUEST_WORLDS } from './places.js';
import { GENTLE_REWORDS, QUEST_STRINGS, REWORDS } from './strings.js';
import { tidy } from './tidy.js';

const MOST_STARS = 3;
const BOSS_CARD_TICKS = 60;

/** All of a quest that no page changes. */
export const UNPLANNED: Mode = {
  rules,
  presentation: createPresentation(NO_WORD),
  soundSet: { sounds: { ...SOUNDS, ...QUEST_SOUNDS }, cue, tune },
  strings: { ...STRINGS, ...QUEST_STRINGS },
  worlds: new Map(Object.entries(QUEST_WORLDS)),
  tidy,
};

function trophiesOf(now: Journey, word: Word, t: Translate): Trophy[] {
  const { stars = 0, lettersTaken, plan } = now;
  if (!stars) return [];
  const text = '★'.repeat(stars).padEnd(MOST_STARS, '☆');
  const trophies = [{ text, label: t('stars', { count: stars }) }];
  const isSpelled =
    word.text && [lettersTaken, plan.letters].every((n) => n === word.letters.length);
  if (isSpelled) trophies.push({ text: word.text, label: `${word.text}.` });
  return trophies;
}

/** When the boss came, by the stage's clock. The rules report it, and do not keep it. */
const bossTicks = new WeakMap<Journey, number>();

function isBossNew(now: Journey): boolean {
  if (now.happened.some(({ type }) => type === 'queen-enters')) bossTicks.set(now, now.stageTicks);
  return (
    now.queenHealth > 0 && now.stageTicks - (bossTicks.get(now) ?? -Infinity) < BOSS_CARD_TICKS
  );
}

function captionAt(now: Journey, places: Places, t: Translate): string | undefined {
  if (now.props.some(({ kind }) => kind === 'finish')) return t('nearlyThere');
  if (isBossNew(now)) return t('stageQueen');
  if (!isCardDue(now)) return undefined;
  return now.plan.stages.length > 1 ? places.nameOf(now, t) : places.titleOf(now, t);
}

/** The mode for one page's quest. It keeps the rules from `before` if the course is the same. */
export function modeFor(quest: Quest, host: Planner['host'], before?: Mode): Mode {
  const { plan, word, stages } = quest;
  const planned = rules.withPlan(plan).value!;
  const places = new Places(quest, host);
  const layers = new Layers(stages);
  const isGentle = plan.difficulty === 'gentle';
  return {
    ...UNPLANNED,
    rules: before?.rules.planKey === planned.planKey ? before.rules : planned,
    presentation: createPresentation(word),
    rewords: isGentle ? GENTLE_REWORDS : REWORDS,
    onlyJumps: isGentle,
    namedWorlds: stages.map(({ world = '' }) => world),
    worldAt: (now: Journey) => places.sceneryOf(now),
    spritesWith: layers.addTo,
    artAt: (now: Journey, art) => layers.artFor(places.stageOf(now), art),
    stageNameAt: (now: Journey, t) => places.nameOf(now, t),
    captionAt: (now: Journey, t) => captionAt(now, places, t),
    extrasFor: (now: Journey, t) => ({ trophies: trophiesOf(now, word, t) }),
  };
}
