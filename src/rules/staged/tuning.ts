// The journey's numbers, in logical pixels and ticks unless they say otherwise. They are rules
// version 2: a test pins the runs that they give.

/** In pixels a second, by stage. */
export const SPEEDS = [330, 375, 420, 460, 500, 500];
export const LAP_SPEED = 90;
export const TOP_SPEED = 640;
/** The most that the speed changes in a tick. */
export const SPEED_EASE = 0.6;
export const QUEEN_STAGE = 5;
export const NIGHT_STAGE = 4;
export const DUSK_TICKS = 90;

/** A piece is laid when its start comes this near, which leaves room for parts that reach back. */
export const PLACING_X = 1250;
/** On each side of a gate. */
export const CLEAR_TICKS = 150;
export const ENDING_TICKS = 420;
/** Between two pieces, by lap. The last goes on for ever. */
export const RESTS = [58, 50, 44, 40];
/** More rest on each side of a lesson. */
export const LESSON_REST = 20;
/** Each lap, up to the last of `RESTS`, widens a pit to be jumped by this many ticks. */
export const LAP_PIT_TICKS = 1;
export const TILE = 18;

export const COYOTE_TICKS = 5;
/** Feet this far below an edge still catch it. */
export const LEDGE = 12;
export const PIT_DEPTH = 42;
/** Keeps the head below y = -20. */
export const HIGHEST = 148;
/** Keeps the head below y = 12. */
export const SKY = 117;
export const BOUNCE = { height: 72, ticks: 28 };
/** A bounce stays this low under a roof. */
export const ROOF_BOUNCE = 78;
export const SPRING_TICKS = 52;
/** How many ticks a bounce stretches or shrinks to make up for landing off centre. */
export const BOUNCE_AIM = 7;
/** In pixels a second, and that a tick. */
export const JET = { climb: 300, sink: 270, thrust: 45 };

export const HEARTS = 3;
export const SAFE_TICKS = 120;
/** In the first stage of all, while the keys are still being found. */
export const FIRST_SAFE_TICKS = 210;
/** Safety after a power-up, so that its end is never a trap. */
export const GRACE_TICKS = 45;
export const POWER_TICKS = { shield: 360, magnet: 480, jet: 270 };
export const MAGNET = { reach: 170, pull: 13 };
/** Hit boxes that pass closer than this make a near miss. */
export const NEAR = 18;

export const PIXELS_PER_POINT = 30;
export const POINTS = {
  packet: 5,
  stomp: 10,
  smash: 10,
  'near-miss': 10,
  ring: 15,
  heart: 50,
  'queen-hit': 50,
};
export const WIN_POINTS_A_HEART = 250;
export const MILESTONE_POINTS = 2500;
/** A stomp is worth its place in the chain, up to this. */
export const LONGEST_CHAIN = 5;
export const COMBO_STEP = 3;
export const TOP_MULTIPLIER = 8;
export const COMBO_TICKS = 240;
/** A packet keeps a combo going for this much longer. */
export const PACKET_COMBO_TICKS = 12;
