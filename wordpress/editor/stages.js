// A quest's stages, each with the attributes of a <runner-stage>.
import { QUEST_LIMITS, STAGE_ATTRIBUTES } from 'runner-game/settings';
import { modesOf, reasonAgainstStage } from '../shared/problems.js';
import { panel, Setting } from './controls.js';
import { Action } from './media.js';
import { Sprite } from './pictures.js';

const { createElement: h } = window.wp.element;
const { __, sprintf } = window.wp.i18n;
const { Button } = window.wp.components;

/** @param {{ stages: StageList, group: ValueGroup, index: number }} props */
function Stage({ stages, group, index }) {
  /* translators: %s: the number of a stage. */
  const subject = sprintf(__('Stage %s', 'runner-game'), String(index + 1));
  const actions = [
    {
      /* translators: %s: a stage, such as Stage 2. */
      template: __('%s: move up', 'runner-game'),
      icon: 'arrow-up-alt2',
      disabled: index === 0,
      onClick: () => stages.move(index, index - 1),
    },
    {
      /* translators: %s: a stage, a figure, a sound or a text. */
      template: __('%s: remove', 'runner-game'),
      icon: 'no-alt',
      onClick: () => stages.remove(index),
    },
  ];
  return h(
    'div',
    { className: 'runner-game-stage runner-game-panel', role: 'group', 'aria-label': subject },
    h(
      'div',
      { className: 'runner-game-stage__head' },
      h('strong', null, subject),
      ...actions.map((action) => h(Action, { ...action, subject })),
    ),
    ...STAGE_ATTRIBUTES.map((row) =>
      h(row.name.startsWith('sprite-') ? Sprite : Setting, {
        row: { ...row, meaning: '' },
        group,
        reason: reasonAgainstStage(row.name, group.values[row.name]),
      }),
    ),
  );
}

/** @param {Block} block */
export function StagePanel({ settings, stages }) {
  const { groups } = stages;
  if (groups.length === 0 && !modesOf(settings.values).includes('quest')) return null;
  return panel(
    __('Stages', 'runner-game'),
    groups.length > 0,
    ...groups.map((group, index) => h(Stage, { stages, group, index })),
    h(
      Button,
      {
        variant: 'secondary',
        disabled: groups.length >= QUEST_LIMITS.stages.max,
        onClick: stages.add,
      },
      __('Add a stage', 'runner-game'),
    ),
  );
}
