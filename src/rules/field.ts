// What every mode shares, in logical pixels; y grows downward. Replays depend on each of these.

export const TICKS_PER_SECOND = 60;
export const GROUND_Y = 168;
export const RUNNER_X = 64;
export const RUNNER_SIZE = 39;
export const DUCK_HEIGHT = 24;
