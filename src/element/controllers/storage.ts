import { asScore, isRunField, type Store } from '../../match/bests.js';
import { Controller } from './controller.js';

const CHOICES = ['muted', 'slow', 'audioCues', 'music'] as const;
export type Choice = (typeof CHOICES)[number];
type Saved = Record<string, unknown>;

interface StorageOptions {
  storageKey(): string;
  /** Hands over a choice that the visitor made on an earlier visit, or in another game. */
  onChoice(choice: Choice, on: boolean): void;
}

const FORMAT_VERSION = 1;
const PREFIX = 'runner-game';
const NO_STORAGE = `${PREFIX}:none`;

/** The `storage` event reaches other tabs only; this tells the other games on this page. */
const thisPage = new EventTarget();

/** Best scores and the visitor's choices: one JSON value in `localStorage`, or else in memory. */
export class StorageController extends Controller<StorageOptions> implements Store {
  #key = '';
  #restoredKey = '';
  #stored: Saved = {};
  /** What could not be stored. Each later save tries it again. */
  #unsaved: Saved = {};
  /** The choices as last handed over, so that only a new one overrules what the page set since. */
  #known: Saved = {};

  protected connect(): void {
    const reload = (): void => {
      this.load();
      this.host.requestUpdate();
    };
    // A page that returns by Back heard no event while it was away.
    this.listen(this.view, 'storage pageshow', ({ key }: StorageEvent) => {
      if (!key || key === this.#key) reload();
    });
    this.listen(thisPage, 'save', reload);
    reload();
  }

  hostUpdate(): void {
    this.#followKey();
    this.#followChoices();
    if (this.#key === this.#restoredKey) return;
    this.#restoredKey = this.#key;
    // Again, because some frameworks set the page's initial values just after inserting the element.
    queueMicrotask(() => {
      this.#known = {};
      this.#followChoices();
    });
  }

  load(): void {
    this.#followKey();
    if (this.#key === NO_STORAGE) return;
    try {
      const value: unknown = JSON.parse(localStorage.getItem(this.#key) ?? '{}');
      if (value instanceof Object && !Array.isArray(value)) this.#stored = value as Saved;
    } catch {
      // Blocked or junk: keep what was last known, for the next save to write.
    }
    for (const [name, value] of Object.entries(this.#unsaved)) {
      // Another tab may have saved a higher score than the one that is waiting here.
      if (asScore(this.#stored[name]) > (value as number)) this.#unsaved[name] = undefined;
    }
  }

  get(name: string): unknown {
    this.#followKey();
    return this.#unsaved[name] ?? this.#stored[name];
  }

  /** Changes some fields, and keeps all others, known to this release or not. */
  save(fields: Saved): void {
    this.load();
    Object.assign(this.#unsaved, fields);
    this.host.requestUpdate();
    if (this.#key === NO_STORAGE) return;

    const stored = this.#stored;
    const next: Saved = { version: FORMAT_VERSION, ...stored };
    const kept: Saved = {};
    for (const [name, value] of Object.entries(this.#unsaved)) {
      // A later format may give a field another shape, which is not ours to overwrite.
      const isForeign =
        (stored.version as number) > FORMAT_VERSION &&
        typeof (stored[name] ?? value) !== typeof value;
      if (value !== undefined) (isForeign ? kept : next)[name] = value;
    }
    if (!this.#write(next)) {
      // A full store gives up its replays before it risks a score.
      for (const name of Object.keys(next).filter(isRunField)) {
        kept[name] = next[name];
        next[name] = undefined;
      }
      if (!this.#write(next)) return;
    }
    this.#unsaved = kept;
    thisPage.dispatchEvent(new Event('save'));
  }

  #write(value: Saved): boolean {
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
      this.#stored = value;
      return true;
    } catch {
      // Blocked or full.
      return false;
    }
  }

  #followKey(): void {
    const suffix = this.options.storageKey();
    const key = suffix ? `${PREFIX}:${suffix}` : PREFIX;
    if (key === this.#key) return;
    this.#key = key;
    this.#stored = {};
    this.#unsaved = {};
    this.#known = {};
    this.load();
  }

  #followChoices(): void {
    for (const choice of CHOICES) {
      const on = this.get(choice);
      if (typeof on === 'boolean' && on !== this.#known[choice]) this.options.onChoice(choice, on);
      this.#known[choice] = on;
    }
  }
}
