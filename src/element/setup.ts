import { readSprite } from '../art/sprite-source.js';
import type { World } from '../art/world.js';
import type { Category } from '../match/bests.js';
import type { NextRun } from '../match/match.js';
import type { Store } from '../match/store.js';
import { readReplay } from '../rules/replay-format.js';
import type { Rules, Simulation } from '../rules/rules.js';
import { foldSeed } from '../rules/seed.js';
import { fold } from '../rules/text.js';
import { scoreReplay, type ScoredRecording } from '../rules/verify.js';
import { knownRules, modes, worlds } from './additions.js';
import { dailySeed } from './calendar.js';
import { currentCast } from './cast.js';
import type { Configurable } from './configurable.js';
import { ENDLESS, type Mode, type Playable, type Warn } from './modes.js';
import { Race } from './race.js';
import { valuesOf } from './values.js';

/** What the settings come to, given what the page has added so far. */
export class Setup implements NextRun {
  readonly race: Race;

  readonly #host: Configurable & Playable;
  readonly #store: Store;

  constructor(host: Configurable & Playable, store: Store) {
    this.#host = host;
    this.#store = store;
    this.race = new Race(host, store, ({ mode, planKey }) =>
      this.#allowedRules.some((rules) => rules.mode === mode && rules.planKey === planKey),
    );
  }

  /** The modes that the visitor can pick from. A ghost leaves no choice. */
  get offered(): string[] {
    return this.ghost ? [] : this.#allowedRules.map(({ mode }) => mode);
  }

  get rules(): Rules {
    const allowed = this.#allowedRules;
    const picked = allowed.find(({ mode }) => mode === this.#store.get('mode'));
    return this.ghost?.rules ?? picked ?? allowed[0] ?? ENDLESS.rules;
  }

  get slow(): boolean {
    return this.#host.slow;
  }

  get goal(): number {
    return this.#host.goal;
  }

  get isDaily(): boolean {
    return fold(this.#host.seed) === 'daily';
  }

  get hidesBest(): boolean {
    return this.#host.hide.includes('best');
  }

  get ghost(): ScoredRecording | undefined {
    return this.race.ghost;
  }

  /** The page's own modes and plans. A ghost's other mode counts too, unless a plan is at stake. */
  get prizeCategories(): Category[] {
    const { slow, lock } = this.#host;
    const allowed = this.#allowedRules;
    const withNext = [...allowed, this.rules];
    const earning = withNext.some(({ plan }) => plan) ? allowed : withNext;
    const speeds = lock.includes('slow') ? [slow] : [false, true];
    return earning.flatMap((rules) => speeds.map((each) => ({ rules, slow: each })));
  }

  /** Each setting that cannot be followed with what is loaded. */
  get missing(): Parameters<Warn>[] {
    const names = this.#host.mode.split(' ');
    const loaded = names.filter((name) => modes.has(name)).map((name) => this.modeOf(name));
    const namedWorlds = [
      this.#host.world,
      ...loaded.flatMap(({ namedWorlds = [] }) => namedWorlds),
    ];
    const isKnown = (name: string): boolean =>
      [ENDLESS, ...loaded].some((mode) => worldNamed(name, mode));
    const missing = this.race.faults;
    for (const name of names.filter((each) => !modes.has(each))) {
      missing.push(['mode', name, `it needs the script runner-game.${name}.min.js`]);
    }
    for (const name of namedWorlds.filter((each) => each && !isKnown(each))) {
      missing.push(['world', name, `it needs runner-game.world-${name}.min.js, or addWorld()`]);
    }
    // Other pictures only look better with that script, and are no reason for a warning.
    const { sprites, sounds } = this.#host;
    const [sound] = Object.keys(sounds);
    const forCast = sprites.face ? 'sprite-face' : sound && `sound-${sound}`;
    if (forCast && !currentCast()) {
      missing.push([forCast, '…', 'it needs the script runner-game.cast.min.js']);
    }
    return missing;
  }

  /** A mode that is loaded, as this page has planned it. */
  modeOf(name: string): Mode {
    const host = this.#host;
    const mode = modes.get(name)!;
    const { warn } = valuesOf(host);
    const lent = { checkSprite: readSprite, playReplay: scoreReplay };
    return mode.plannedBy?.({ host, warn, store: this.#store, ...lent }) ?? mode;
  }

  pickMode(name: string): void {
    this.#store.save({ mode: name });
  }

  /** Today's for `daily`, and a fresh one for none. */
  nextSeed(): string {
    if (this.isDaily) return dailySeed();
    return this.#host.seed || Math.random().toString(36).slice(2, 10);
  }

  worldOf(mode: Mode, now: Simulation): World | undefined {
    return worldNamed(mode.worldAt?.(now) ?? this.#host.world, mode);
  }

  /** Whether a race against a replay would be on a course that the page allows. */
  allowsRace(replay: string | undefined): boolean {
    if (!replay || this.ghost) return false;
    if (!this.#host.seed) return true;
    const recording = readReplay(replay, knownRules()).value;
    return !!recording && foldSeed(recording.seed) === foldSeed(this.nextSeed());
  }

  /** Those of the modes that are both named and loaded. */
  get #allowedRules(): Rules[] {
    const { mode, lock } = this.#host;
    const names = mode.split(' ', lock.includes('mode') ? 1 : undefined);
    return names.filter((name) => modes.has(name)).map((name) => this.modeOf(name).rules);
  }
}

const worldNamed = (name: string, mode: Mode): World | undefined =>
  worlds.get(name) ?? mode.worlds?.get(name);
