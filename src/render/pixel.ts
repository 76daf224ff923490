import { readFrames } from '../engine/index.js';
import { Random } from '../rules/random.js';
import { MARK, type Look, type Paint } from '../art/look.js';
import * as art from '../art/pixel-art.js';
import { font } from '../art/pixel-font.js';
import { paintMarks } from '../art/sprite.js';

const snap = (value: number): number => Math.round(value / MARK) * MARK;
const frames = (sheet: string): Paint[] => readFrames(sheet).map((rows) => paintMarks(rows));

/** A city of towers, with masts and lit windows. */
const skyline: Paint = (context, w, h) => {
  const random = new Random('city');
  for (let x = 0; x < w - 24;) {
    const width = Math.min(24 + Math.floor(random.next() * 3) * 9, w - x);
    const top = snap(12 + random.next() * (h - 30));
    context.globalAlpha = 0.06 + random.next() * 0.05;
    context.fillRect(x, top, width, h - top);
    if (random.next() < 0.4) context.fillRect(x + 6, top - 9, MARK, 9);
    for (let y = top + 6; y < h - 6; y += 9) {
      for (let left = x + 6; left < x + width - 6; left += 9) {
        if (random.next() < 0.45) context.fillRect(left, y, MARK, MARK);
      }
    }
    x += width + (random.next() < 0.3 ? 36 : MARK);
  }
};

export const pixel: Look = {
  name: 'pixel',
  pixelated: true,
  figures: {
    runner: frames(art.RUNNING),
    jump: frames(art.JUMPING),
    crash: frames(art.CRASHED),
    duck: frames(art.DUCKING),
    bug: frames(art.BUG),
    'tall-bug': frames(art.TALL_BUG),
    flyer: frames(art.FLYER),
    packet: frames(art.PACKET),
    cloud: frames(art.CLOUD),
    moon: frames(art.MOON),
    skyline: [skyline],
  },
  standing: frames(art.STANDING)[0]!,
  speck(context, x, y, size) {
    const side = snap(size) || MARK;
    context.fillRect(snap(x - side / 2), snap(y - side / 2), side, side);
  },
  write: (text) => paintMarks(font.rows(text)),
  letter: (text) => (text.length < 16 && font.has(text) ? font.rows(text) : undefined),
};
