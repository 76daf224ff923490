import { cutTrimmed } from '../art/cast/trim.js';
import type { Cast } from './cast.js';
import { OwnSoundsController } from './controllers/own-sounds.js';
import { OwnStyleController } from './controllers/own-style.js';

export const OWN_CAST: Cast = {
  cutTrimmed,
  createRestyle: (host) => new OwnStyleController(host).restyle,
  createSounds: (host, options) => new OwnSoundsController(host, options),
};
