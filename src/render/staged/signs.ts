import { ARROW, BROKEN_HEART, DUCK_BUTTON } from '../../art/figures/staged/signs.js';
import type { Look } from '../../art/look.js';
import type { Palette } from '../../art/palette.js';
import { KINDS, type Pose } from '../../rules/staged/kinds.js';
import type { JourneyHappening } from '../../rules/staged/report.js';
import type { Picture } from '../blitter.js';
import type { Figures } from '../figures.js';
import { opacityOf, xOf, yOf } from '../frame.js';
import { textPicture } from '../scoreboard.js';
import type { StagedFrame } from './frame.js';
import { altered, cached, scaled, upsideDown, type Painter } from './painter.js';

const ARROW_SIZE = 21;
const GAP = 8;
/** A long thing is pointed at near its front, which comes into view first. */
const POINTED_WIDTH = 90;
const POINTS_TICKS = 42;
const FLAT_TICKS = 24;
/** Points stay under the score's row. */
const HIGHEST_POINTS = 45;

type Obstacle = StagedFrame['now']['obstacles'][number];

/** An arrow, and the side of a thing that it is on. */
type Pointer = readonly [arrow: Picture, across: -1 | 0, down: -1 | 0 | 1];

/** Draws what a bug is about to do, and what came of each deed. */
export class Signs {
  readonly #pointers: Partial<Record<Pose, Pointer>>;
  readonly #target: Pointer;
  readonly #duck: Pointer;
  readonly #below: Pointer;
  readonly #points: (points: number) => Picture;
  readonly #nearPoints: (points: number) => Picture;
  readonly #flat: (kind: string) => Picture | undefined;
  readonly #flung: (kind: string) => Picture | undefined;
  readonly #heart: Picture;

  constructor(painter: Painter, look: Look, figures: Figures) {
    const up = (tone: keyof Palette): Picture =>
      painter.picture([ARROW_SIZE, ARROW_SIZE, tone], ARROW);
    const below: Pointer = [upsideDown(up('hazard')), 0, 1];
    const ahead: Pointer = [
      altered(up('hazard'), (context) => context.transform(0, 1, 1, 0, 0, 0)),
      -1,
      0,
    ];
    this.#pointers = {
      crouch: [up('hazard'), 0, -1],
      aim: below,
      shake: below,
      paw: ahead,
    };
    // In the hero's colour, because it is the hero who should come down here.
    this.#target = [upsideDown(up('accent')), 0, -1];
    this.#duck = [painter.picture([27, ARROW_SIZE, 'accent'], DUCK_BUTTON), 0, -1];
    this.#below = below;
    const points = (tone: keyof Palette): ((points: number) => Picture) =>
      cached((value) => scaled(textPicture(look, `+${value}`, tone), 2 / 3));
    this.#points = points('prize');
    this.#nearPoints = points('accent');
    this.#flat = cached((kind) => figures[kind]?.[0] && scaled(figures[kind][0], 4 / 3, 1 / 3));
    this.#flung = cached((kind) => figures[kind]?.[0] && upsideDown(figures[kind][0]));
    this.#heart = painter.picture([30, 21, 'hazard'], BROKEN_HEART);
  }

  drawWarnings(frame: StagedFrame): void {
    const { now, field, time, calm, effects } = frame;
    // Nothing else tells a newcomer that bugs can be landed on.
    const isNew = !now.stage && !now.over && effects.since('stomp', time) === Infinity;
    const lesson =
      isNew && now.obstacles.find(({ touch, x }) => touch === 'soft' && x > now.runner.x);
    for (const item of now.obstacles) {
      const pointer = item === lesson ? this.#target : this.#pointerFor(item);
      if (!pointer) continue;
      const [arrow, across, down] = pointer;
      const reach = GAP + (calm ? 0 : 3 * Math.sin(time / 3));
      const place = (size: number, side: number): number =>
        (size - ARROW_SIZE) / 2 + side * ((size + ARROW_SIZE) / 2 + reach);
      const [x, y] = [
        xOf(frame, item) + place(Math.min(item.w, POINTED_WIDTH), across),
        yOf(frame, item) + place(item.h, down),
      ];
      field.put(arrow, x, y, opacityOf(frame, item));
    }
  }

  #pointerFor({ kind, pose, action }: Obstacle): Pointer | undefined {
    if (action === 'dive' || pose === 'warn' || (kind === 'queen' && action === 'duck'))
      return this.#duck;
    if (pose === 'dazed') return this.#target;
    // In a low box a roof is up by the score, where nobody is looking.
    if (kind === 'roof') return this.#below;
    return pose && this.#pointers[pose];
  }

  /** What is left of the bugs that were stomped or smashed. */
  drawRemains({ effects, field, time, lag, calm, now }: StagedFrame): void {
    for (const happening of effects.recent) {
      const { type, kind, x, y } = happening as Partial<JourneyHappening> & typeof happening;
      const age = time - lag - happening.at;
      if (!kind || age > FLAT_TICKS) continue;
      const opacity = Math.min(2 - (2 * age) / FLAT_TICKS, 1);
      const { w, h } = KINDS[kind];
      if (type === 'stomp') {
        field.put(this.#flat(kind), x - (w * 2) / 3 - (age * now.speed) / 150, y + h / 6, opacity);
      } else if (type === 'smash' && !calm) {
        field.put(this.#flung(kind), x - w / 2 + age * 5, y - h / 2 + age * (age / 4 - 8), opacity);
      }
    }
  }

  drawPoints({ effects, field, time, lag, calm, now }: StagedFrame): void {
    let above = Infinity;
    for (const happening of effects.recent) {
      const { type, points, y } = happening as Partial<JourneyHappening> & typeof happening;
      const age = Math.max(time - lag - happening.at, 0);
      if (age > POINTS_TICKS) continue;
      const opacity = Math.min(3 - (3 * age) / POINTS_TICKS, 1);
      const rise = calm ? 0 : age * 0.6;
      const { x, w } = now.runner;
      if (type === 'hit' || type === 'fall') field.put(this.#heart, x + 3, 96 - rise, opacity);
      if (!points || type === 'packet') continue;
      // Ahead of the hero, who would hide them, and never on the last ones.
      const top = Math.max(y - 30 - rise, HIGHEST_POINTS);
      above = Math.abs(top - above) < 16 ? above + 16 : top;
      const picture = (type === 'near-miss' ? this.#nearPoints : this.#points)(points);
      field.put(picture, x + w + 15, above, opacity);
    }
  }
}
