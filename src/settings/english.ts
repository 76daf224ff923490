import { CAST_STRINGS } from './cast-strings.js';
import { ENGLISH as COMMON } from './strings.js';

/** The English of all that the game's main entry shows. */
export const ENGLISH = { ...COMMON, ...CAST_STRINGS };
