import type { Mode } from '../../element/modes.js';
import { presentation } from '../../render/staged/presentation.js';
import { JOURNEY_PLAN } from '../../rules/staged/journey/plan.js';
import { starredJourney as rules } from '../../rules/staged/journey/stars.js';
import type { Journey } from '../../rules/staged/simulation.js';
import type { StringKey } from '../../settings/strings.js';
import { cue } from '../../sound/staged/cues.js';
import { SOUNDS } from '../../sound/staged/effects.js';
import { tune } from '../../sound/staged/tunes.js';
import { whenDefined } from '../when-defined.js';
import { CARDS, isCardDue, STRINGS } from './captions.js';
import { Guide } from './journey/guide.js';
import { PROGRESS_STRINGS } from './journey/strings.js';
import { nameOfStage } from './journey/words.js';
import { worldAt, WORLDS } from './places.js';

/** The Queen's tumble is seen first. */
const WON_FROM = 45;

function captionAt(now: Journey): StringKey | undefined {
  const { plan, stage, lap, ending } = now;
  if (ending > WON_FROM) return ending < JOURNEY_PLAN.ending.ticks / 2 ? 'won' : 'delivered';
  if (!isCardDue(now)) return undefined;
  return lap && !stage ? 'nextLap' : CARDS[plan.stages[stage]!.scenery];
}

const guides = new WeakMap<Element, Guide>();

const journey: Mode = {
  rules,
  presentation,
  soundSet: { sounds: SOUNDS, cue, tune },
  strings: { ...STRINGS, ...PROGRESS_STRINGS },
  rewords: { description: 'journeyDescription', audioCues: 'journeyCues' },
  worlds: new Map(Object.entries(WORLDS)),
  worldAt,
  stageNameAt: (now: Journey, t) => nameOfStage(now.stage, t),
  captionAt(now: Journey, t) {
    const key = captionAt(now);
    return key && t(key);
  },
  plannedBy(page) {
    if (!guides.has(page.host)) guides.set(page.host, new Guide(page, journey));
    return guides.get(page.host)!.mode;
  },
};

whenDefined((game) => game.addMode('journey', journey));

export default journey;
