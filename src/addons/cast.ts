import type { CastTaker } from '../element/cast.js';
import { OWN_CAST } from '../element/own-cast.js';
import { whenDefined } from './when-defined.js';

// A game that came as a module has it already, and takes none.
whenDefined((game) => (game as Partial<CastTaker>).addCast?.(OWN_CAST));
