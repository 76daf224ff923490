// Registers the block's editor. Its description is in block.json, and the server writes its HTML.
import { SLOTS } from '../shared/names.js';
import { problemsOf } from '../shared/problems.js';
import { ColorPanel } from './colors.js';
import { GamePanel, GoalPanel, MorePanel, QuestPanel, VisitorPanel, WinPanel } from './panels.js';
import { PicturePanels } from './pictures.js';
import { Preview } from './preview.js';
import { hasSlot } from './slots.js';
import { SoundPanel } from './sounds.js';
import { StagePanel } from './stages.js';
import { readBlock } from './values.js';
import { WordPanel } from './words.js';

const { createElement: h, Fragment } = window.wp.element;
const { __ } = window.wp.i18n;
const { InspectorControls, useBlockProps } = window.wp.blockEditor;

const ROBOT = 'M11 2h2v3h6v11h-3v5h-2v-5h-4v3H6v-2h2v-1H5V5h6zM7 7v7h10V7zm3 2h2v3h-2zm4 0h2v3h-2z';

const PANELS = [
  GamePanel,
  QuestPanel,
  StagePanel,
  WinPanel,
  GoalPanel,
  ColorPanel,
  PicturePanels,
  SoundPanel,
  WordPanel,
  VisitorPanel,
  MorePanel,
];

/**
 * Under the preview, so that it is seen with the sidebar closed too.
 * @param {Block} block
 */
function Problems({ settings, stages, slots }) {
  const problems = problemsOf({
    settings: settings.values,
    stages: stages.groups.map(({ values }) => values),
    filledSlots: SLOTS.filter((slot) => hasSlot(slots, slot)),
  });
  if (problems.length === 0) return null;
  return h(
    'div',
    { className: 'runner-game-problems' },
    h('strong', null, __('The game ignores:', 'runner-game')),
    h('ul', null, ...problems.map((problem) => h('li', null, problem))),
  );
}

/** @param {EditProps} props */
function Edit(props) {
  const block = readBlock(props);
  return h(
    Fragment,
    null,
    h(InspectorControls, null, ...PANELS.map((Panel) => h(Panel, block))),
    h(
      'div',
      useBlockProps(),
      h(Preview, { ...block, isSelected: props.isSelected }),
      h(Problems, block),
    ),
  );
}

window.wp.blocks.registerBlockType('runner-game/game', {
  icon: h('svg', { viewBox: '0 0 24 24' }, h('path', { d: ROBOT, fillRule: 'evenodd' })),
  edit: Edit,
  save: () => null,
});
