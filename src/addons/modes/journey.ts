import type { Mode } from '../../element/modes.js';
import { presentation } from '../../render/staged/presentation.js';
import { journey as rules } from '../../rules/staged/journey/run.js';
import type { Journey } from '../../rules/staged/simulation.js';
import { cue } from '../../sound/staged/cues.js';
import { SOUNDS } from '../../sound/staged/effects.js';
import { tune } from '../../sound/staged/tunes.js';
import { whenDefined } from '../when-defined.js';
import { captionAt, CARDS, STRINGS } from './captions.js';
import { worldAt, WORLDS } from './places.js';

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
