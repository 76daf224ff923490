import type { World } from '../../art/world.js';
import type { Journey } from '../../rules/staged/simulation.js';
import cave from '../worlds/cave.js';
import desert from '../worlds/desert.js';
import meadow from '../worlds/meadow.js';
import snow from '../worlds/snow.js';
import { city, lair } from './city.js';

/** The worlds that the journey brings with it, by name. */
export const WORLDS: Record<string, World> = { meadow, desert, cave, snow, city, lair };

/** The name of each stage's world. */
export const worldAt = ({ plan, stage }: Journey): string => plan.stages[stage]!.scenery;
