import * as art from '../art/classic-art.js';
import { LETTER_WIDTH, type Look, type Paint } from '../art/look.js';
import { blob, line, phases, pill } from '../art/pen.js';

const cycle = (pose: (phase: number) => Paint): Paint[] => phases(12).map(pose);

/** Digits are strokes, not a font, so that they are round and alike on every system. */
const DIGITS = [
  'M3 8a4.5 5 0 0 1 9 0v6a4.5 5 0 0 1-9 0z',
  'M4 6l4-3v16',
  'M3 7c1-6 11-5 8.5 2L3 19h9',
  'M3 3h9L7 9c8 1 5 14-4 9',
  'M10 19V3L2 15h11',
  'M11 3H4L3 10c12-4 12 14 0 8',
  'M9 3L3.5 12a4.7 4.7 0 1 0 .1-.2',
  'M3 3h9L6 19',
  'M7.5 10a3.5 3.5 0 1 1 .1 0a4.5 4.5 0 1 1-.1 0',
  'M6 19l5.5-9a4.7 4.7 0 1 0-.1 .2',
];
const SIGNS: Record<string, string> = {
  '*': 'M2 17L1 7l4 4 2.5-6 2.5 6 4-4-1 10z',
  '>': 'M3 19V3l10 4.5L3 12',
  '+': 'M3 11h9M7.5 6.5v9',
  '-': 'M3 11h9',
};

/** Two ranges of hills, with round trees. */
const skyline: Paint = (context) => {
  context.globalAlpha = 0.06;
  blob(
    context,
    'M0 72V40C60 40 70 4 140 4S230 44 300 44S380 16 440 16S500 34 540 30S570 10 620 10S670 40 720 40V72',
  );
  blob(
    context,
    'M0 72V56C50 56 60 62 110 62S190 36 260 36S340 62 420 62S500 42 570 42S660 56 720 56V72',
  );
  context.globalAlpha = 0.1;
  for (const [x, y] of [
    [96, 62],
    [246, 36],
    [268, 36],
    [430, 62],
    [584, 42],
  ] as const) {
    pill(context, x - 6, y - 23, 12, 18);
    context.fillRect(x - 1, y - 5, 2, 5);
  }
};

export const classic: Look = {
  name: 'classic',
  pixelated: false,
  figures: {
    runner: cycle(art.running),
    jump: cycle(art.jumping),
    crash: [art.crashed],
    duck: cycle(art.ducking),
    bug: cycle(art.bug),
    'tall-bug': cycle(art.tallBug),
    flyer: cycle(art.flyer),
    packet: [art.packet],
    cloud: [art.cloud],
    moon: [art.moon],
    skyline: [skyline],
  },
  standing: art.standing,
  speck: (context, x, y, size) => pill(context, x - size / 2, y - size / 2, size),
  write: (text) => (context) => {
    for (const character of text) {
      line(context, 2.6, SIGNS[character] ?? DIGITS[+character]!);
      context.translate(LETTER_WIDTH, 0);
    }
  },
};
