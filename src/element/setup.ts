import { NEEDS_SCRIPT, readReplay } from '../rules/replay-format.js';
import { refuse, type Result } from '../rules/result.js';
import { hash } from '../rules/random.js';
import { foldSeed } from '../rules/seed.js';
import type { Rules, Simulation } from '../rules/rules.js';
import { fold } from '../rules/text.js';
import { scoreReplay, type ScoredRecording } from '../rules/verify.js';
import type { World } from '../art/world.js';
import type { Category } from '../match/bests.js';
import type { NextRun } from '../match/match.js';
import type { Store } from '../match/store.js';
import { knownRules, modes, worlds } from './additions.js';
import { dailySeed } from './calendar.js';
import { challengeIn } from './challenge.js';
import type { Configurable } from './configurable.js';
import { ENDLESS, type Mode } from './modes.js';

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
export class Setup implements NextRun {
  readonly #settings: Configurable;
  readonly #store: Store;
  readonly #scoreGhost = scorer();
  readonly #scoreLink = scorer();

  constructor(settings: Configurable, store: Store) {
    this.#store = store;
    this.#settings = settings;
  }

  /** The modes that are both named and loaded. A ghost leaves no choice. */
  get offered(): string[] {
    return this.ghost ? [] : this.#allowedModes.filter((name) => modes.has(name));
  }

  get rules(): Rules {
    const { offered } = this;
    const picked = offered.find((name) => name === this.#store.get('mode'));
    const mode = modes.get(picked ?? offered[0]!) ?? ENDLESS;
    return this.ghost?.rules ?? mode.rules;
  }

  get slow(): boolean {
    return this.#settings.slow;
  }

  get goal(): number {
    return this.#settings.goal;
  }

  get isDaily(): boolean {
    return fold(this.#settings.seed) === 'daily';
  }

  get prizeCategories(): Category[] {
    const { slow, lock } = this.#settings;
    const speeds = lock.includes('slow') ? [slow] : [false, true];
    const names = new Set([this.rules.mode, ...this.offered]);
    return [...names].flatMap((mode) => speeds.map((each) => ({ mode, slow: each })));
  }

  get ghost(): ScoredRecording | undefined {
    return this.challenge ?? this.#scoreGhost(this.#settings.ghost).value;
  }

  /** The run of the link that the visitor came by. */
  get challenge(): ScoredRecording | undefined {
    return this.hasLeftChallenge ? undefined : this.#readLink().value;
  }

  /** Whether the visitor has had enough of the link that they came by. */
  get hasLeftChallenge(): boolean {
    return !!this.#link && this.#store.get('leftRace') === hash(this.#link).toString(36);
  }

  /** Why the link that the visitor came by gives no race, unless its script may be yet to come. */
  get linkFault(): 'brokenLink' | 'foreignLink' | undefined {
    if (this.#link === undefined) return undefined;
    const read = this.#scoreLink(this.#link);
    if (read.ok) return this.#readLink().ok ? undefined : 'foreignLink';
    return read.reason.startsWith(NEEDS_SCRIPT) ? undefined : 'brokenLink';
  }

  pickMode(name: string): void {
    this.#store.save({ mode: name });
  }

  toggleChallenge(): void {
    const leftRace = this.hasLeftChallenge ? undefined : hash(this.#link ?? '').toString(36);
    this.#store.save({ leftRace });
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
    if (this.isDaily) return dailySeed();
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
  get #link(): string | undefined {
    const { share, ownerDocument } = this.#settings;
    return share ? challengeIn(ownerDocument) : undefined;
  }

  /** Anyone can write a link, so it cannot bring in a mode where the page's goal comes cheaper. */
  #readLink(): Result<ScoredRecording> {
    const read = this.#scoreLink(this.#link ?? '');
    const isAllowed = !read.ok || this.#allowedModes.includes(read.value.rules.mode);
    return isAllowed ? read : refuse(`this game does not offer the mode ${read.value.rules.mode}`);
  }
}
