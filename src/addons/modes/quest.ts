import type { Mode } from '../../element/modes.js';
import { whenDefined } from '../when-defined.js';
import { modeFor, UNPLANNED } from './quest/mode.js';
import { PlanController } from './quest/planner.js';
import { defineStage } from './quest/stage-element.js';

const controllers = new WeakMap<Element, PlanController>();

const quest: Mode = {
  ...UNPLANNED,
  plannedBy(page) {
    if (!controllers.has(page.host)) controllers.set(page.host, new PlanController(page, modeFor));
    return controllers.get(page.host)!.mode;
  },
};

defineStage();
whenDefined((game) => game.addMode('quest', quest));

export default quest;
