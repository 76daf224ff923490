import { readReplay } from '../rules/replay-format.js';
import { refuse, type Result } from '../rules/result.js';
import { foldSeed } from '../rules/seed.js';
import type { Rules, Simulation } from '../rules/rules.js';
import { fold } from '../rules/text.js';
import { scoreReplay, type ScoredRecording } from '../rules/verify.js';
import type { World } from '../art/world.js';
import type { Plan } from '../match/match.js';
import { knownRules, modes, worlds } from './additions.js';
import { challengeIn } from './challenge.js';
import type { Configurable } from './configurable.js';
import { ENDLESS, type Mode } from './modes.js';

export const DAY_MS = 86_400_000;

/** Scoring plays the whole run, so this does it again only for a new text or a new mode. */
function scorer(): (text: string) => Result<ScoredRecording> {
  let last: { text: string; modeCount: number; read: Result<ScoredRecording> } | undefined;
  return (text) => {
    if (last?.text !== text || last.modeCount !== modes.size) {
      last = { text, modeCount: modes.size, read: scoreReplay(text, knownRules()) };
    }
    return last.read;
  };
}

/** What the settings come to, given what the page has added so far. */
export class Setup implements Plan {
  /** The mode that the visitor chose from those on offer. */
  picked = '';
  /** The visitor has had enough of the link that they came by. */
  hasLeftChallenge = false;

  readonly #settings: Configurable;
  readonly #scoreGhost = scorer();
  readonly #scoreLink = scorer();

  constructor(settings: Configurable) {
    this.#settings = settings;
  }

  /** The modes that are both named and loaded. A ghost leaves no choice. */
  get offered(): string[] {
    return this.ghost ? [] : this.#allowedModes.filter((name) => modes.has(name));
  }

  get rules(): Rules {
    const { offered, picked } = this;
    const mode = modes.get(offered.includes(picked) ? picked : offered[0]!) ?? ENDLESS;
    return this.ghost?.rules ?? mode.rules;
  }

  get slow(): boolean {
    return this.#settings.slow;
  }

  get goal(): number {
    return this.#settings.goal;
  }

  get day(): number {
    return fold(this.#settings.seed) === 'daily' ? Math.floor(+new Date() / DAY_MS) : 0;
  }

  get ghost(): ScoredRecording | undefined {
    return this.challenge ?? this.#scoreGhost(this.#settings.ghost).value;
  }

  /** The run of the link that the visitor came by. */
  get challenge(): ScoredRecording | undefined {
    return this.hasLeftChallenge ? undefined : this.#readLink().value;
  }

  /** Each setting that cannot be followed with what is loaded, as a warning gives it. */
  get missing(): [name: string, value: string, why: string][] {
    const { mode, world, ghost } = this.#settings;
    const missing: this['missing'] = mode
      .split(' ')
      .filter((name) => !modes.has(name))
      .map((name) => ['mode', name, `it needs the script runner-game.${name}.min.js`]);
    if (world && !worlds.has(world)) {
      missing.push(['world', world, `it needs runner-game.world-${world}.min.js, or addWorld()`]);
    }
    for (const [name, text, read] of [
      ['ghost', ghost, this.#scoreGhost(ghost)],
      ['runner-race', this.#link, this.#readLink()],
    ] as const) {
      if (text && !read.ok) missing.push([name, text, read.reason]);
    }
    return missing;
  }

  /** Today's for `daily`, and a fresh one for none. */
  nextSeed(): string {
    if (this.day) return `daily-${new Date().toISOString().slice(0, 10)}`;
    return this.#settings.seed || Math.random().toString(36).slice(2, 10);
  }

  worldOf(mode: Mode, now: Simulation): World | undefined {
    return mode.worldAt ? mode.worldAt(now) : worlds.get(this.#settings.world);
  }

  /** Whether a race against a replay would be on a course that the page allows. */
  allowsRace(replay: string | undefined): boolean {
    if (!replay || this.ghost) return false;
    if (!this.#settings.seed) return true;
    const recording = readReplay(replay, knownRules()).value;
    return !!recording && foldSeed(recording.seed) === foldSeed(this.nextSeed());
  }

  get #allowedModes(): string[] {
    const { mode, lock } = this.#settings;
    return mode.split(' ', lock.includes('mode') ? 1 : undefined);
  }

  /** Only with `share` is the address ever read. */
  get #link(): string {
    const { share, ownerDocument } = this.#settings;
    return share ? challengeIn(ownerDocument) : '';
  }

  /** Anyone can write a link, so it cannot bring in a mode where the page's goal comes cheaper. */
  #readLink(): Result<ScoredRecording> {
    const read = this.#scoreLink(this.#link);
    const isAllowed = !read.ok || this.#allowedModes.includes(read.value.rules.mode);
    return isAllowed ? read : refuse(`this game does not offer the mode ${read.value.rules.mode}`);
  }
}
