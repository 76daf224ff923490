import { addCast } from './cast.js';
import { OWN_CAST } from './own-cast.js';

addCast(OWN_CAST);
