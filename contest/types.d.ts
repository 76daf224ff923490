// What the server and the page say to each other.

export interface Course {
  day: string;
  seed: string;
  /** The endless mode's scenery, which changes with the course. */
  world: string;
}

export interface Ticket extends Course {
  ticket: string;
}

/** One place on a board. */
export interface Row {
  id: number;
  name: string;
  score: number;
  day: string;
  ticks: number;
}

export interface Boards {
  today: Row[];
  week: Row[];
}

export interface Overview extends Course {
  title: string;
  mode: Mode;
  endsInMs: number;
  longestName: number;
  boards: Boards;
}

export type Mode = 'endless' | 'journey';

export interface Entry {
  ticket: string;
  replay: string;
  name: string;
}

export interface Receipt extends Omit<Row, 'ticks'> {
  place: number | null;
}

export interface Removal {
  id: number;
  secret: string;
  wholeName?: boolean;
}

/** The answer at each path under `api/`. */
export interface Answers {
  contest: Overview;
  tickets: Ticket;
  entries: Receipt;
  removals: { removed: number };
  [path: `replays/${number}`]: { replay: string };
}
