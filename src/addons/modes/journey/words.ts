import { JOURNEY_PLAN } from '../../../rules/staged/journey/plan.js';
import { OWN_GOALS, type Star } from '../../../rules/staged/journey/stars.js';
import type { Translate } from '../../../settings/strings.js';
import { CARDS } from '../captions.js';

const DEEDS = {
  combo: 'starCombo',
  packet: 'starPackets',
  stomp: 'starStomps',
  ring: 'starRings',
  'near-miss': 'starClose',
  win: 'starBoss',
} as const;

export const nameOfStage = (stage: number, t: Translate): string =>
  t(CARDS[JOURNEY_PLAN.stages[stage]!.scenery]);

export function wordGoal({ stage, goal }: Star, t: Translate): string {
  if (goal === 'through') return t('starThrough');
  if (goal === 'hearts') return t('starHearts');
  const { deed, count } = OWN_GOALS[stage]!;
  return t(DEEDS[deed], { count });
}
