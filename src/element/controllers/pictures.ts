import type { ReactiveElement } from 'lit';
import { artOf, mirrored, NO_ART, type Art, type ArtByName } from '../../art/art.js';
import { cutLogo } from '../../art/cast/logo.js';
import { cutTrimmed } from '../../art/cast/trim.js';
import type { FigureName } from '../../art/catalogue.js';
import { areLarge, type Cutting } from '../../art/sprites/cutout.js';
import type { Original } from '../../art/sprites/original.js';
import { readSprite } from '../../art/sprites/sprite-source.js';
import type { Result } from '../../rules/result.js';
import { checkBitmap, loadAddress, loadElement } from './load-picture.js';
import type { Sprites } from '../../settings/records.js';
import { Controller } from './controller.js';

type Sprite = string | HTMLImageElement | ImageBitmap;

interface PicturesOptions {
  /** Loading is deferred until this is true. */
  isWanted(): boolean;
  sprites(): Sprites;
  onFailure(name: FigureName, given: unknown, why: string): void;
}

interface Entry {
  readonly given: Sprite;
  /** For an image element: its source URLs when it was last read. */
  readonly version?: string;
  /** Absent where the built-in picture is drawn. */
  art?: Art;
  isLoading?: boolean;
  /** Loaded pictures that are not yet cut into frames. */
  uncut?: { originals: Original[]; cutting: Cutting };
  fault?: string;
  /**
   * Cleared on disconnect, so that a stalled request does not leak the host.
   */
  onLoaded?: () => void;
}

/**
 * A figure is hidden for this long while its picture loads. Then it falls back
 * to the built-in one.
 */
const PATIENCE_MS = 500;

const NOTHING_TO_SEE = 'the picture is wholly transparent, or its first frame is';
const NO_SUCH_EMOJI = 'this device’s fonts lack the emoji';

/** Avoids `instanceof`, which fails for an element from another window. */
const isElement = (sprite: Sprite): sprite is HTMLImageElement =>
  typeof sprite !== 'string' && 'src' in sprite;

/** A lazy loader gives an image an empty inline picture, and its real one later. */
const isPlaceholder = (sprite: Sprite): boolean =>
  isElement(sprite) && sprite.src.startsWith('data:');

const versionOf = (sprite: Sprite): string | undefined =>
  isElement(sprite) ? `${sprite.src} ${sprite.srcset} ${sprite.currentSrc}` : undefined;

async function load(
  entry: Entry,
  loads: Promise<Result<Original>>[],
  cutting: Cutting,
): Promise<void> {
  const results = await Promise.all(loads);
  const refusal = results.find((result) => !result.ok);
  if (refusal) {
    entry.fault = refusal.reason;
    entry.art = undefined;
    entry.isLoading = false;
  } else {
    entry.uncut = { originals: results.map(({ value }) => value!), cutting };
  }
  entry.onLoaded?.();
}

function finish(entry: Entry): void {
  const { originals, cutting } = entry.uncut!;
  entry.uncut = undefined;
  entry.isLoading = false;
  try {
    const cutouts = (cutting.isLogo ? cutLogo : cutTrimmed)(originals, cutting);
    const art = {
      cutouts: cutting.mirror && !cutting.isLogo ? cutouts.map(mirrored) : cutouts,
      vivid: true,
    };
    entry.art = cutouts.length ? art : undefined;
    if (!entry.art && !isPlaceholder(entry.given)) entry.fault = NOTHING_TO_SEE;
  } catch (error) {
    // The page closed the bitmap, or broke the image, after it loaded.
    entry.fault = (error as Error).message;
    entry.art = undefined;
  }
}

/** `meanwhile` is the placeholder while a picture loads. */
function open(name: FigureName, given: Sprite, meanwhile = NO_ART): Entry {
  const use = { isLayer: /^(skyline|ground)/.test(name), isLogo: name === 'logo' };
  const entry: Entry = {
    given,
    version: versionOf(given),
    art: meanwhile,
    isLoading: true,
  };
  if (typeof given === 'string') {
    const source = readSprite(given).value!;
    if (!source.addresses) {
      const art = artOf(source);
      return art ? { given, art } : { given, fault: NO_SUCH_EMOJI };
    }
    const loads = source.addresses.map((address) => loadAddress(address, source.crossorigin));
    void load(entry, loads, { ...source, ...use });
  } else if (isElement(given)) {
    // An image with no source yet is not an error: a lazy loader may set one.
    if (!given.src && !given.srcset && !given.currentSrc) return { given, version: entry.version };
    void load(entry, [loadElement(given)], { ...use, isBorrowed: true });
  } else {
    void load(entry, [Promise.resolve(checkBitmap(given))], { ...use, isBorrowed: true });
  }
  return entry;
}

/** Turns the page's sprites into art, loading the pictures that they name. */
export class PicturesController extends Controller<PicturesOptions> {
  /** A new object whenever any of it changes. */
  art: ArtByName = {};
  /** Whether `art` still lacks a picture that is on its way. */
  isLoading = false;

  declare protected readonly host: ReactiveElement & { readonly state: string };

  #entries = new Map<FigureName, Entry>();
  #sprites?: Sprites;
  #watching?: AbortController;
  #standInSoon!: () => void;
  #cutNextSoon!: () => void;

  protected connect(): void {
    this.#standInSoon = this.timer(PATIENCE_MS, () => {
      for (const entry of this.#entries.values()) if (entry.isLoading) entry.art = undefined;
      this.#publish();
    });
    this.#cutNextSoon = this.timer(0, () => this.#cutNext());
    this.onRemoval(() => {
      this.#watching?.abort();
      for (const entry of this.#entries.values()) entry.onLoaded = undefined;
    });
    // Pictures may have loaded while the host was disconnected and not
    // listening.
    this.#sprites = undefined;
  }

  hostUpdate(): void {
    if (!this.connected || !this.options.isWanted()) return;
    const sprites = this.options.sprites();
    if (sprites !== this.#sprites) {
      this.#sprites = sprites;
      this.#watch(sprites);
      this.#open(sprites);
    } else if ([...this.#entries.values()].some((entry) => this.#canCutNow(entry))) {
      this.#publish();
    }
  }

  /** Follows image elements, whose placeholders a lazy loader replaces later. */
  #watch(sprites: Sprites): void {
    this.#watching?.abort();
    const images = Object.values(sprites).filter(isElement);
    if (!images.length) return;
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    const reopen = (): void => this.#open(sprites);
    const observer = new MutationObserver(reopen);
    signal.addEventListener('abort', () => observer.disconnect());
    for (const image of images) {
      observer.observe(image, { attributeFilter: ['src', 'srcset'] });
      image.addEventListener('load', reopen, { signal });
    }
  }

  #open(sprites: Sprites): void {
    const before = this.#entries;
    this.#entries = new Map();
    for (const [name, given] of Object.entries(sprites) as [FigureName, Sprite][]) {
      const known = before.get(name);
      const isSame = known?.given === given && known.version === versionOf(given);
      const entry = isSame ? known : open(name, given, known?.art);
      this.#entries.set(name, entry);
      // Setting the same sprites repeatedly must not restart the fallback
      // timer.
      if (entry.isLoading && !entry.onLoaded) this.#standInSoon();
      entry.onLoaded = () => (this.#mustWait(entry) ? this.#cutNextSoon() : this.#publish());
    }
    for (const [name, old] of before) if (this.#entries.get(name) !== old) old.onLoaded = undefined;
    this.#publish();
  }

  /** Cutting in a run could drop frames, but a bitmap cannot wait: the page may close it. */
  #mustWait({ given }: Entry): boolean {
    return this.host.state === 'running' && (typeof given === 'string' || isElement(given));
  }

  #canCutNow(entry: Entry): boolean {
    return !!entry.uncut && !this.#mustWait(entry);
  }

  /** In a run, each small picture is cut in a task of its own. A large one waits for the run to stop. */
  #cutNext(): void {
    const next = [...this.#entries.values()].find(
      ({ uncut }) => uncut && !areLarge(uncut.originals),
    );
    if (!next) return this.#publish();
    finish(next);
    this.#cutNextSoon();
  }

  #publish(): void {
    this.art = {};
    for (const [name, entry] of this.#entries) {
      if (this.#canCutNow(entry)) finish(entry);
      if (entry.art) this.art[name] = entry.art;
      if (entry.fault) this.options.onFailure(name, entry.given, entry.fault);
    }
    this.isLoading = [...this.#entries.values()].some((entry) => entry.isLoading);
    this.host.requestUpdate();
  }
}
