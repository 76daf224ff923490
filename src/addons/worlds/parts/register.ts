import type { World } from '../../../art/world.js';
import { whenDefined } from '../../when-defined.js';

export const register = (name: string, world: World): void =>
  whenDefined((game) => game.addWorld(name, world));
