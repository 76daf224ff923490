import type { ArtByName } from './art.js';
import type { Poser } from './cast/costume.js';
import { withStagedCreatures } from './cast/staged-creatures.js';
import { withStagedProps } from './cast/staged-props.js';
import { inksOf } from './inks.js';
import { STAGED_FIGURES } from './staged-catalogue.js';

/** The figures that stages add, and how a page's pictures become them. */
export const STAGED_ART = {
  figures: STAGED_FIGURES,
  inksOf,
  recast: (page: ArtByName, calm: boolean, poser: Poser): ArtByName =>
    withStagedCreatures(withStagedProps(page), calm, poser),
};
