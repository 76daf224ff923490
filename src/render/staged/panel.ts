import { JET, MAGNET, SHIELD } from '../../art/figures/staged/props.js';
import { LOST_HEART, SMALL_CROWN, SMALL_HEART, TIMES } from '../../art/figures/staged/signs.js';
import { LETTER_WIDTH, MARK, type Look } from '../../art/look.js';
import type { Palette } from '../../art/palette.js';
import { GROUND_Y } from '../../rules/field.js';
import type { Power } from '../../rules/staged/kinds.js';
import { QUEEN_HEALTH } from '../../rules/staged/queen.js';
import { COMBO_TICKS, HEARTS, POWER_TICKS, QUEEN_STAGE } from '../../rules/staged/tuning.js';
import type { Picture } from '../blitter.js';
import { textPicture, type Room } from '../scoreboard.js';
import type { StagedFrame } from './frame.js';
import { cached, scaled, type Painter } from './painter.js';

const EDGE = 12;
const TOP = 9;
/** Where the panel goes when the score's row has no room. */
const SECOND_LINE = 36;
/** Where it begins in a row that is long enough, so that it does not hide the top of a jump. */
const CLEAR_OF_HERO = 120;
const HEART_STEP = 24;
const COMBO = { x: 78, w: 33 };
const POWER = { x: 117, w: 18 };
const ROUTE_STEP = 9;
/** The route shows in place of the combo for this long after a gate, and at the end. */
const ROUTE_TICKS = 120;
const ROUTE_WIDTH = QUEEN_STAGE * ROUTE_STEP + 21;
/** With a gap after it, or the route's crown would touch the best score's sign. */
const WIDTH = COMBO.x + ROUTE_WIDTH + EDGE;
const POP_TICKS = 10;
const PIP = { w: 15, h: 9, step: 18, pause: 6 };
const HEALTH_WIDTH = 27 + QUEEN_HEALTH * PIP.step + 2 * PIP.pause;
const ICONS = { shield: SHIELD, magnet: MAGNET, jet: JET };

/** Pictures side by side as one, so that they cost one copy. */
const lineUp = (w: number, tone: keyof Palette, parts: [Picture, number][]): Picture => ({
  shape: [w, 21, tone],
  paint(context, _w, _h, detail) {
    for (const [{ shape, paint }, x] of parts) {
      context.save();
      context.translate(x, 0);
      paint(context, shape[0], shape[1], detail);
      context.restore();
    }
  },
});

const bar = (w: number, tone: keyof Palette): Picture => ({
  shape: [w, MARK, tone],
  paint: (context) => context.fillRect(0, 0, w, MARK),
});

const healthPicture = (crown: Picture, health: number): Picture => ({
  shape: [HEALTH_WIDTH, 12, 'hazard'],
  paint(context, _w, _h, detail) {
    crown.paint(context, 21, 12, detail);
    for (let i = 0; i < QUEEN_HEALTH; i++) {
      // In pairs, one for each phase. A spent one is a dash.
      const x = 27 + i * PIP.step + Math.floor(i / (QUEEN_HEALTH / 3)) * PIP.pause;
      const h = i < health ? PIP.h : MARK;
      context.fillRect(x, 12 - h, PIP.w, h);
    }
  },
});

/** A meter with a cell for each stage, lit as far as this one, and the crown that they lead to. */
const routePicture = (crown: Picture, stage: number): Picture => ({
  shape: [ROUTE_WIDTH, 21, 'prize'],
  paint(context, _w, _h, detail) {
    // On a solid track, because a cloud would show through the cells that are not lit.
    context.save();
    context.fillStyle = detail;
    context.fillRect(0, 3 * MARK, QUEEN_STAGE * ROUTE_STEP, 3 * MARK);
    context.restore();
    for (let i = 0; i < QUEEN_STAGE; i++) {
      context.globalAlpha = i <= stage ? 1 : 0.4;
      context.fillRect(i * ROUTE_STEP, 3 * MARK, 2 * MARK, 3 * MARK);
    }
    context.globalAlpha = 1;
    context.translate(QUEEN_STAGE * ROUTE_STEP, 2 * MARK);
    crown.paint(context, 21, 12, detail);
  },
});

/** Draws the hearts, the combo and the power-up's time by the score, and the Queen's health. */
export class Panel {
  readonly #hearts: (count: number) => Picture;
  readonly #multiplier: (value: number) => Picture;
  readonly #icon: (power: Power) => Picture;
  readonly #health: (left: number) => Picture;
  readonly #route: (stage: number) => Picture;
  readonly #comboBar = cached((marks: number) => bar(marks * MARK, 'prize'));
  readonly #powerBar = cached((marks: number) => bar(marks * MARK, 'accent'));

  constructor(painter: Painter, look: Look) {
    const sign = (drawing: typeof TIMES): Picture => painter.picture([21, 21, 'fg'], drawing);
    this.#hearts = cached((count) =>
      lineUp(
        HEARTS * HEART_STEP,
        'hazard',
        [...Array(HEARTS).keys()].map((i) => [
          sign(i < count ? SMALL_HEART : LOST_HEART),
          i * HEART_STEP,
        ]),
      ),
    );
    this.#multiplier = cached((value) =>
      lineUp(COMBO.w, 'prize', [
        [sign(TIMES), 0],
        [textPicture(look, `${value}`), LETTER_WIDTH],
      ]),
    );
    this.#icon = cached((power) =>
      scaled(painter.picture([27, 27, 'accent'], ICONS[power]), 2 / 3),
    );
    this.#route = cached((stage) => routePicture(sign(SMALL_CROWN), stage));
    this.#health = cached((left) => healthPicture(sign(SMALL_CROWN), left));
  }

  draw(frame: StagedFrame, [left, right]: Room): void {
    const { now, row, rowTop, rowWidth, effects, time, calm } = frame;
    const { hearts, combo, multiplier, comboTicks, power, powerTicks, queenHealth } = now;
    const fits = right - left >= WIDTH;
    const best = Math.max(left, Math.min(CLEAR_OF_HERO, right - WIDTH));
    const x = fits ? best : CLEAR_OF_HERO;
    const y = rowTop + TOP + (fits ? 0 : SECOND_LINE);
    const pop = (...types: string[]): number =>
      calm
        ? 0
        : Math.max(POP_TICKS - Math.min(...types.map((type) => effects.since(type, time))), 0) *
          0.6;
    const marks = (share: number, w: number): number => Math.ceil((share * w) / MARK);

    row.put(this.#hearts(hearts), x, y + 1 + pop('hit', 'fall', 'heart'));
    const showsRoute = now.over || now.stageTicks < ROUTE_TICKS;
    if (showsRoute) row.put(this.#route(now.stage), x + COMBO.x, y);
    else if (combo) {
      row.put(
        this.#multiplier(multiplier),
        x + COMBO.x,
        y - pop('combo'),
        multiplier > 1 ? 1 : 0.6,
      );
      row.put(this.#comboBar(marks(comboTicks / COMBO_TICKS, COMBO.w)), x + COMBO.x, y + 25);
    }
    if (power && !showsRoute) {
      row.put(this.#icon(power), x + POWER.x, y + 2);
      row.put(this.#powerBar(marks(powerTicks / POWER_TICKS[power], POWER.w)), x + POWER.x, y + 25);
    }
    // After the end, the result's buttons take its place.
    if (queenHealth && !now.over) {
      row.put(
        this.#health(queenHealth),
        rowWidth - EDGE - HEALTH_WIDTH,
        GROUND_Y + 13 - pop('queen-hit'),
      );
    }
  }
}
