import type { Mode } from '../../element/modes.js';
import { presentation } from '../../render/staged/presentation.js';
import { JOURNEY_PLAN } from '../../rules/staged/journey/plan.js';
import { journey as rules } from '../../rules/staged/journey/run.js';
import type { Journey } from '../../rules/staged/simulation.js';
import type { StringKey } from '../../settings/strings.js';
import { cue } from '../../sound/staged/cues.js';
import { SOUNDS } from '../../sound/staged/effects.js';
import { tune } from '../../sound/staged/tunes.js';
import { whenDefined } from '../when-defined.js';
import { CARDS, isCardDue, STRINGS } from './captions.js';
import { worldAt, WORLDS } from './places.js';

/** The Queen's tumble is seen first. */
const WON_FROM = 45;

function captionAt(now: Journey): StringKey | undefined {
  const { plan, stage, lap, ending } = now;
  if (ending > WON_FROM) return ending < JOURNEY_PLAN.ending.ticks / 2 ? 'won' : 'delivered';
  if (!isCardDue(now)) return undefined;
  return lap && !stage ? 'nextLap' : CARDS[plan.stages[stage]!.scenery];
}

const journey: Mode = {
  rules,
  presentation,
  soundSet: { sounds: SOUNDS, cue, tune },
  strings: STRINGS,
  rewords: { description: 'journeyDescription', audioCues: 'journeyCues' },
  worlds: WORLDS,
  worldAt,
  stageNameAt: (now: Journey, t) => t(CARDS[now.plan.stages[now.stage]!.scenery]),
  captionAt(now: Journey, t) {
    const key = captionAt(now);
    return key && t(key);
  },
};

whenDefined((game) => game.addMode('journey', journey));

export default journey;
