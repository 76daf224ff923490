// For scripts/docs/, which is type-checked.

export interface Clock {
  readonly pending: number;
  step(count?: number, ms?: number): void;
  settle(realFrames?: number): Promise<void>;
}

export function installClock(): Clock;
