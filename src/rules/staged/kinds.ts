// All that the journey and quests can show or report. Sizes are those of the pictures, in logical pixels.

export interface Traits {
  /** A width of 0 is as long as the course makes it. */
  readonly w: number;
  readonly h: number;
  /** A soft thing can be stomped, a sharp one always hurts, and a prop never does. */
  readonly touch: 'soft' | 'sharp' | 'pit' | 'packet' | 'prop';
}

export const KINDS = {
  /** Stands on the ground. */
  bug: { w: 33, h: 30, touch: 'soft' },
  'two-bugs': { w: 69, h: 30, touch: 'soft' },
  /** Flies level: at head height, or just above as a stepping stone. */
  flyer: { w: 39, h: 24, touch: 'soft' },
  /** `crouch`, then `leap` over a runner who stays on the ground. */
  hopper: { w: 33, h: 30, touch: 'soft' },
  /** `hover` high up, `aim`, then `swoop` to head height. */
  swooper: { w: 39, h: 24, touch: 'soft' },
  /** A bug that cannot be stomped. */
  spiky: { w: 33, h: 30, touch: 'sharp' },
  /** Stands, backs away to `paw` the ground, then makes its `charge`. */
  charger: { w: 45, h: 30, touch: 'sharp' },
  /** A bed of spikes, in tiles of 18. */
  thorns: { w: 0, h: 18, touch: 'sharp' },
  /** A spiked ceiling from y = -21 to 45, in tiles of 18. Only a hop passes under it. */
  roof: { w: 0, h: 66, touch: 'sharp' },
  /** `hang` at y = 12, `shake`, `fall`, then `stuck` in the ground. */
  icicle: { w: 21, h: 42, touch: 'sharp' },
  /** A big spiked ball that rolls toward the runner. */
  snowball: { w: 54, h: 54, touch: 'sharp' },
  /** A live wire at head height, in tiles of 18. */
  beam: { w: 0, h: 12, touch: 'sharp' },
  /** Her poses are `QueenPose`. */
  queen: { w: 84, h: 60, touch: 'sharp' },
  /** No ground. It is in `gaps` too. */
  pit: { w: 0, h: 48, touch: 'pit' },
  packet: { w: 21, h: 15, touch: 'packet' },
  /** Can be jumped through from below and stood on, in tiles of 18. */
  platform: { w: 0, h: 9, touch: 'prop' },
  /** A platform that will `shake` once stood on, and then `fall`. */
  crumble: { w: 0, h: 9, touch: 'prop' },
  /** Throws whoever runs onto it, and is then `sprung`. */
  spring: { w: 30, h: 15, touch: 'prop' },
  /** A hoop to fly through, which raises the combo. */
  ring: { w: 24, h: 42, touch: 'prop' },
  /** Power-up: smashes whatever would hurt. */
  shield: { w: 27, h: 27, touch: 'prop' },
  /** Power-up: pulls packets in. */
  magnet: { w: 27, h: 27, touch: 'prop' },
  /** Power-up: holding jump flies. */
  jet: { w: 27, h: 27, touch: 'prop' },
  /** Gives back a heart, or points if none is missing. */
  heart: { w: 27, h: 24, touch: 'prop' },
  /** Where the next stage begins. It is `passed` from then on. */
  gate: { w: 36, h: 120, touch: 'prop' },
  /** A quest's finish line. It is `passed` once crossed. */
  finish: { w: 36, h: 120, touch: 'prop' },
  /** One letter of a quest's word. It is `missed` once it has gone by. */
  letter: { w: 30, h: 30, touch: 'prop' },
} as const satisfies Record<string, Traits>;

export type Kind = keyof typeof KINDS;
export type Power = 'shield' | 'magnet' | 'jet';

export type QueenPose =
  | 'hover' // High at the right, or on her way there.
  | 'throw' // Winds up, and lets go as the pose ends. What she lets go is `thrown` until it lands.
  | 'warn' // Sinks to head height before a sweep.
  | 'sweep' // Crosses the field: duck.
  | 'drop' // Falls to the ground, worn out.
  | 'dazed' // Lies there: the only time that she is soft.
  | 'hurt' // Reels back after a stomp.
  | 'rise' // Flies back after a sweep or a missed chance.
  | 'beaten'; // Tumbles away.

export type Pose =
  | QueenPose
  | 'crouch'
  | 'leap'
  | 'aim'
  | 'swoop'
  | 'paw'
  | 'charge'
  | 'hang'
  | 'shake'
  | 'fall'
  | 'stuck'
  | 'sprung'
  | 'passed'
  | 'missed'
  | 'thrown';

/** The safe way past a thing. */
export type Action =
  | 'jump' // A held jump over it.
  | 'hop' // A short press.
  | 'duck'
  | 'stomp' // A held jump that comes down on it.
  | 'dive'; // Duck in the air, to come down on it.

export type HappeningType =
  | 'jump'
  | 'land'
  | 'dive' // The runner began to dive.
  | 'packet'
  | 'stomp' // A soft bug was squashed, and is gone from the list.
  | 'smash' // The shield destroyed something, which is gone from the list.
  | 'near-miss' // Something was cleared by a hair, or a pit jumped from its very edge.
  | 'ring'
  | 'spring'
  | 'crumble' // A platform gave way.
  | 'warn' // A bug, an icicle or the Queen began to show what it will do.
  | 'thud' // An icicle or the Queen hit the ground.
  | 'power-up'
  | 'power-down'
  | 'heart'
  | 'combo' // The multiplier rose.
  | 'combo-lost' // The multiplier went back to 1.
  | 'hit' // A heart was lost to a thing.
  | 'fall' // A heart was lost to a pit.
  | 'rescue' // The runner is thrown back out of a pit.
  | 'milestone' // Each 2,500 points.
  | 'stage' // A gate was passed.
  | 'throw' // The Queen let something go.
  | 'queen-hit'
  | 'phase' // The Queen's second or third phase began.
  | 'win'
  | 'crash'; // The last heart is gone.

export type QuestHappeningType =
  | 'letter'
  | 'word' // The last letter was taken.
  | 'stumble' // A bump, where hearts do not count.
  | 'queen-enters'
  | 'queen-beaten'
  | 'queen-flees'; // Too many chances were missed.
