import { whenDefined } from '../../when-defined.js';
import type { World } from '../../../art/world.js';

export const register = (name: string, world: World): void =>
  whenDefined((game) => game.addWorld(name, world));
