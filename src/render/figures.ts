// Fits each figure's art to its box.

import type { Art, ArtByName } from '../art/art.js';
import { chooseArt, type ChosenArt } from '../art/choose-art.js';
import { FIGURES, toneOfFigure, type Figure, type FigureName } from '../art/catalogue.js';
import type { Animations } from '../art/painting/drawing.js';
import { COMMON_ANIMATIONS } from '../art/figures/index.js';
import { inksOf } from '../art/painting/inks.js';
import { MARK, type Paint } from '../art/look.js';
import { pose, poseMargin, standing } from '../art/sprites/poses.js';
import { TILE } from '../rules/staged/tuning.js';
import type { Picture } from './blitter.js';
import type { Style } from './style.js';

/** Each figure's frames, by its name or by `name pose`. */
export type Figures = Record<string, Picture[] | undefined>;

/** What a mode adds to the figures of every mode. */
export interface ModeArt {
  /** The built-in pictures of its own figures. */
  readonly animations?: Animations;
  /** Nothing in it can hurt, so a fierce world's figures are left out. */
  readonly isGentle?: boolean;
  /** Returns the page's art with the figures that the mode derives from it. */
  recast?(page: ArtByName, calm: boolean, isGentle?: boolean): ArtByName;
}

/** How high a page's picture is drawn as a layer. The ground ends above the text under it. */
const LAYER_HEIGHTS = { skyline: 120, ground: FIGURES.ground.h };
/**
 * A narrower layer is pre-tiled to save draw calls. A wider one is scaled down.
 */
const LAYER_WIDTHS = { least: 120, most: 1440 };

function pictures(figure: Figure, art: Art, paints: Paint[]): Picture[] {
  return paints.map((paint) => ({
    shape: [figure.w || TILE, figure.h, toneOfFigure(figure)],
    paint,
    vivid: art.vivid,
    bare: figure.role === 'scenery',
    margin: art.paints ? art.margin : poseMargin(figure, art.cutouts!),
    rim: art.cutouts?.[0]?.rim,
  }));
}

const fitted = (name: FigureName, figure: Figure, art: Art, borrowed = false): Picture[] =>
  pictures(figure, art, art.paints ?? pose(art.cutouts!, name, figure.role, borrowed));

function firstFrameOf(art: Art): Art {
  return { ...art, paints: art.paints?.slice(0, 1), cutouts: art.cutouts?.slice(0, 1) };
}

/** Two bugs, one behind the other, half a stride out of phase. */
const inPairs = (bug: Picture[], { w, h }: Figure): Picture[] =>
  bug.map((first, frame) => ({
    ...first,
    shape: [w, h, 'hazard'],
    paint(context, _w, _h, detail) {
      const bugWidth = FIGURES.bug.w;
      context.save();
      first.paint(context, bugWidth, h, detail);
      context.restore();
      context.translate(w - bugWidth, 0);
      bug[(frame + (bug.length >> 1)) % bug.length]!.paint(context, bugWidth, h, detail);
    },
  }));

/** A layer takes its width from its picture, so that the picture keeps its proportions. */
function asLayer({ cutouts, paints, marks, vivid }: Art, name: 'skyline' | 'ground'): Picture[] {
  const ratio = marks ? marks[0] / marks[1] : (cutouts?.[0]!.ratio ?? 1);
  const height = Math.min(marks ? marks[1] * MARK : LAYER_HEIGHTS[name], LAYER_WIDTHS.most / ratio);
  const width = Math.max(height * ratio, 1);
  const copies = Math.ceil(LAYER_WIDTHS.least / width);
  return (paints ?? cutouts!.map(({ paint }) => paint)).map((paint) => ({
    shape: [width * copies, height, 'fg'],
    vivid,
    margin: 0,
    bare: true,
    paint(context, _w, _h, detail) {
      // Each copy fills whole pixels, or a seam would show between them.
      const edge = (copy: number): number => Math.round((context.canvas.width * copy) / copies);
      for (let i = 0; i < copies; i++) {
        context.save();
        context.setTransform(1, 0, 0, 1, edge(i), 0);
        paint(context, edge(i + 1) - edge(i), context.canvas.height, detail);
        context.restore();
      }
    },
  }));
}

function framesOf(name: FigureName, figure: Figure, { art, borrowed }: ChosenArt): Picture[] {
  if (name === 'skyline' || name === 'ground') return asLayer(art, name);
  if (!borrowed) return fitted(name, figure, art);
  if (name === 'two-bugs') return inPairs(fitted('bug', FIGURES.bug, art), figure);
  // A running hero's legs should not go on running in the air, or after a crash.
  const holdsStill = name === 'jump' || name === 'crash';
  return fitted(name, figure, holdsStill ? firstFrameOf(art) : art, true);
}

/** The hero before a run, for art that has no such pose. */
function standingHero(art: Art): Picture[] {
  const { paints, cutouts } = firstFrameOf(art);
  return pictures(FIGURES.runner, art, paints ?? cutouts!.map(standing));
}

/** Every figure that has art. */
export function createFigures(style: Style, mode: ModeArt): Figures {
  const { look, art, palette, world, quiet, calm } = style;
  const page = mode.recast?.(art, calm, mode.isGentle) ?? art;
  const builtIn = { ...COMMON_ANIMATIONS, ...mode.animations };
  const brush = { look, inks: inksOf(palette, world, quiet), calm };
  const tamed = mode.isGentle && world?.fierce ? { ...world, figures: undefined } : world;
  const sources = { page, world: tamed, builtIn, brush };
  const figures: Figures = {};
  for (const [name, figure] of Object.entries(FIGURES) as [FigureName, Figure][]) {
    const choice = chooseArt(name, figure, sources);
    if (!choice) continue;
    figures[name] = framesOf(name, figure, choice);
    if (name === 'runner') figures['runner standing'] = standingHero(choice.art);
    for (const [poseName, posed] of Object.entries(choice.art.poses ?? {})) {
      figures[`${name} ${poseName}`] = fitted(name, figure, posed);
    }
  }
  return figures;
}

/** The frame at `phase`, where each whole number begins a new cycle. */
export const frameAt = (frames: Picture[] | undefined, phase: number): Picture | undefined =>
  frames?.at(Math.floor(phase * frames.length) % frames.length);
