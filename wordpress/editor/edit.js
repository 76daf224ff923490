// Registers the block's editor. Its description is in block.json, and the server writes its HTML.
{
  const { createElement: h, Fragment } = window.wp.element;
  const { InspectorControls, useBlockProps } = window.wp.blockEditor;
  const { readBlock, Preview, GamePanel, ColorPanel, PicturePanels, VisitorPanel } =
    window.runnerGameEditor;

  const ROBOT =
    'M11 2h2v3h6v11h-3v5h-2v-5h-4v3H6v-2h2v-1H5V5h6zM7 7v7h10V7zm3 2h2v3h-2zm4 0h2v3h-2z';

  /** @param {EditProps} props */
  function Edit({ attributes, setAttributes, isSelected }) {
    const block = readBlock(attributes, setAttributes);
    const panels = [GamePanel, ColorPanel, PicturePanels, VisitorPanel];
    return h(
      Fragment,
      null,
      h(InspectorControls, null, ...panels.map((Panel) => h(Panel, block))),
      h('div', useBlockProps(), h(Preview, { ...block, isSelected })),
    );
  }

  window.wp.blocks.registerBlockType('runner-game/game', {
    icon: h('svg', { viewBox: '0 0 24 24' }, h('path', { d: ROBOT, fillRule: 'evenodd' })),
    edit: Edit,
    save: () => null,
  });
}
