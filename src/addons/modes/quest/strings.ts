import type { Mode } from '../../../element/modes.js';
import type { QuestKey } from '../../../settings/strings.js';

export const QUEST_STRINGS: Record<QuestKey, string> = {
  questDescription: 'Jump what is in your way, collect what you can, and reach the finish line.',
  stageNumber: 'Stage {number}',
  nearlyThere: 'Nearly there!',
  stars: '{count} of 3 stars.',
  gentleKeyboard: 'Space or ↑ to jump',
  gentleMouse: 'Click or Space to jump',
  gentleTouch: 'Tap to jump',
  gentleGamepad: 'Gamepad: A to jump',
  gentleCues: 'Audio cues (jump at the tone)',
};

export const REWORDS: Mode['rewords'] = {
  description: 'questDescription',
  audioCues: 'journeyCues',
};

/** A gentle quest has one button, and every press is a full jump. */
export const GENTLE_REWORDS: Mode['rewords'] = {
  ...REWORDS,
  helpKeyboard: 'gentleKeyboard',
  helpMouse: 'gentleMouse',
  helpTouch: 'gentleTouch',
  helpGamepad: 'gentleGamepad',
  audioCues: 'gentleCues',
};
