import { overlaps, type Box } from '../../engine/geometry.js';
import { OBSTACLE_INSET, RUNNER_INSET } from './tuning.js';

const inset = (box: Box, { side, top, bottom }: typeof RUNNER_INSET): Box => ({
  x: box.x + side,
  y: box.y + top,
  w: box.w - 2 * side,
  h: box.h - top - bottom,
});

export const hits = (runner: Box, obstacle: Box): boolean =>
  overlaps(runner, obstacle) &&
  overlaps(inset(runner, RUNNER_INSET), inset(obstacle, OBSTACLE_INSET));
