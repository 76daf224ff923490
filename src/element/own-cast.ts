import { cutTrimmed } from '../art/cast/trim.js';
import { CAST_STRINGS, keyForCast } from '../settings/cast-strings.js';
import type { Cast } from './cast.js';
import { OwnSoundsController } from './controllers/own-sounds.js';
import { OwnStyleController } from './controllers/own-style.js';
import { PortraitController } from './controllers/portrait.js';
import { statesLargerThan } from './picture-header.js';

export const OWN_CAST: Cast = {
  strings: CAST_STRINGS,
  keyFor: keyForCast,
  cutTrimmed,
  statesLargerThan,
  createRestyle(host) {
    const style = new OwnStyleController(host);
    host.addController(new PortraitController(host, () => style.portrait));
    return style.restyle;
  },
  createSounds: (host, options) => new OwnSoundsController(host, options),
};
