import { artOf, type Art, type ArtByName } from '../art/art.js';
import { FIGURES, MARK, type Look, type Paint, type SpriteName } from '../art/look.js';
import { pose, POSE_MARGIN, standing } from '../art/poses.js';
import { framesOf, paintShapes } from '../art/shapes.js';
import { readSprite } from '../art/sprite-source.js';
import type { Picture } from './blitter.js';
import type { World } from '../art/world.js';

/** Each figure's frames, by its name or by `name pose`. */
export type Figures = Record<string, Picture[] | undefined>;

/** How high a page's picture is drawn as a layer. The ground ends above the text under it. */
const LAYER_HEIGHTS = { skyline: 120, ground: FIGURES.ground[1] };
/** A narrower layer is repeated within its stamp, to save copies; a wider one is drawn lower. */
const LAYER_WIDTHS = { least: 120, most: 1440 };

/** Two bugs in file, half a stride apart. */
const inPairs = (bug: Picture[]): Picture[] =>
  bug.map((first, frame) => ({
    ...first,
    shape: FIGURES['two-bugs'],
    paint(context, w, h, detail) {
      const [bugWidth] = FIGURES.bug;
      context.save();
      first.paint(context, bugWidth, h, detail);
      context.restore();
      context.translate(w - bugWidth, 0);
      bug[(frame + (bug.length >> 1)) % bug.length]!.paint(context, bugWidth, h, detail);
    },
  }));

function worldArt(world: World | undefined, look: Look, name: SpriteName): Art | undefined {
  const given = world?.figures?.[look.name]?.[name];
  if (typeof given !== 'string') return given && { paints: framesOf(given).map(paintShapes) };
  const source = readSprite(given).value;
  // A world loads no files, and a figure left without art would be invisible.
  return !source || source.addresses ? undefined : artOf(source);
}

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

/** A look's figures, with a world's in place of any of them, and a page's own in place of those. */
export function createFigures(look: Look, world: World | undefined, own: ArtByName): Figures {
  const pictures = (name: SpriteName, paints: Paint[], art?: Art): Picture[] =>
    paints.map((paint) => ({
      shape: FIGURES[name],
      paint,
      vivid: art?.vivid,
      bare: FIGURES[name][2] === 'fg',
      margin: art?.cutouts && POSE_MARGIN,
    }));
  const fromArt = (name: SpriteName, art: Art, borrowed?: boolean): Picture[] =>
    pictures(name, art.paints ?? pose(art.cutouts!, name, borrowed), art);

  const hero = own.runner ?? worldArt(world, look, 'runner');
  const still = hero && {
    ...hero,
    paints: hero.paints?.slice(0, 1),
    cutouts: hero.cutouts?.slice(0, 1),
  };
  // An own hero never turns back into the robot.
  const borrowed: ArtByName = { jump: still, crash: still, duck: hero };

  const figures: Figures = {
    standing: pictures(
      'runner',
      still?.cutouts?.map(standing) ?? still?.paints ?? [look.standing],
      hero,
    ),
  };
  for (const name of Object.keys(FIGURES) as SpriteName[]) {
    const isOutranked = (own.runner && name in borrowed) || (own.bug && name === 'two-bugs');
    const art = own[name] ?? (isOutranked ? undefined : worldArt(world, look, name));
    const lent = borrowed[name];
    if (name === 'skyline' || name === 'ground') figures[name] = art && asLayer(art, name);
    else if (art) figures[name] = fromArt(name, art);
    else if (lent) figures[name] = fromArt(name, lent, true);
    else if (name === 'two-bugs') figures[name] = inPairs(figures.bug!);
    // A world brings its own sky.
    else if (!world || FIGURES[name][2] !== 'fg')
      figures[name] = pictures(name, look.figures[name]);
  }
  return figures;
}

/** The frame at `phase`, where each whole number begins a new cycle. */
export const frameAt = (frames: Picture[] | undefined, phase: number): Picture | undefined =>
  frames?.at(Math.floor(phase * frames.length) % frames.length);
