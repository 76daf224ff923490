import type { Notices } from './notices.js';
import type { Setup } from './setup/setup.js';
import type { Pictures } from './sprites/pictures.js';

/** What every part of the page works with. */
export interface Studio {
  setup: Setup;
  notices: Notices;
  pictures: Pictures;
}
