import { artOf, mirrored, NO_ART, type Art, type ArtByName } from '../../art/art.js';
import { cutCopy, cutImage, sizeOf, type Bitmap } from '../../art/cutout.js';
import type { SpriteName } from '../../art/look.js';
import { readSprite, type SpriteSource } from '../../art/sprite-source.js';
import { Controller } from './controller.js';

/** Each sprite as text, or as an image element or bitmap. */
export type Sprites = Partial<Record<SpriteName, string | HTMLImageElement | ImageBitmap>>;

interface PicturesOptions {
  sprites(): Sprites;
  onFailure(name: SpriteName, given: unknown, why: string): void;
}

interface Entry {
  given: string | Bitmap;
  /** Absent where the built-in picture is drawn. */
  art?: Art;
  isLoading?: boolean;
  fault?: string;
  /** Absent while the host is removed, so that a stalled request does not keep it alive. */
  onLoaded?: () => void;
}

const MAX_SIDE_PX = 8192;
/** For this long a figure is left out while its picture loads. Then the built-in one stands in. */
const PATIENCE_MS = 500;

async function decoded(given: string | Bitmap): Promise<Bitmap> {
  const image = typeof given === 'string' ? Object.assign(new Image(), { src: given }) : given;
  const failure = await (image as HTMLImageElement).decode?.().catch(() => true);
  if (Math.max(...sizeOf(image)) > MAX_SIDE_PX) {
    throw new Error(`the picture is over ${MAX_SIDE_PX} pixels wide or high`);
  }
  // A browser tells a page no more than this.
  if (failure) throw new Error('the picture is missing, blocked or damaged');
  return image;
}

/** `source` is absent for an image element or a bitmap of the page's own. */
async function load(name: SpriteName, given: string | Bitmap, source?: SpriteSource): Promise<Art> {
  const cutouts = (await Promise.all((source?.addresses ?? [given]).map(decoded))).flatMap(
    (image) =>
      source ? cutImage(image, source) : cutCopy(image, name === 'skyline' || name === 'ground'),
  );
  return { cutouts: source?.mirror ? cutouts.map(mirrored) : cutouts, vivid: true };
}

/** `meanwhile` is drawn while a picture loads. */
function open(name: SpriteName, given: string | Bitmap, meanwhile = NO_ART): Entry {
  const source = typeof given === 'string' ? readSprite(given).value : undefined;
  if (source && !source.addresses) return { given, art: artOf(source) };
  const entry: Entry = { given, art: meanwhile, isLoading: true };
  void load(name, given, source)
    .catch(({ message }: Error) => void (entry.fault = message))
    .then((art) => {
      Object.assign(entry, { art, isLoading: false });
      entry.onLoaded?.();
    });
  return entry;
}

/** Turns the page's sprites into art, loading the pictures that they name. */
export class PicturesController extends Controller<PicturesOptions> {
  /** A new object whenever any of it changes. */
  art: ArtByName = {};

  #entries = new Map<SpriteName, Entry>();
  #sprites?: Sprites;
  #standInSoon!: () => void;

  protected connect(): void {
    this.#standInSoon = this.timer(PATIENCE_MS, () => {
      for (const entry of this.#entries.values()) if (entry.isLoading) entry.art = undefined;
      this.#publish();
    });
    this.onRemoval(() => this.#entries.forEach((entry) => (entry.onLoaded = undefined)));
    // Pictures may have come since an earlier connection, whose wait ended with it.
    this.#sprites = undefined;
  }

  hostUpdate(): void {
    const sprites = this.options.sprites();
    if (sprites === this.#sprites || !this.connected) return;
    this.#sprites = sprites;
    const before = this.#entries;
    this.#entries = new Map();
    for (const [name, given] of Object.entries(sprites) as [SpriteName, string | Bitmap][]) {
      const known = before.get(name);
      const entry = known?.given === given ? known : open(name, given, known?.art);
      this.#entries.set(name, entry);
      // A page that sets the same sprites again and again must not put the stand-in off.
      if (entry.isLoading && !entry.onLoaded) this.#standInSoon();
      entry.onLoaded = () => this.#publish();
    }
    for (const [name, old] of before) if (this.#entries.get(name) !== old) old.onLoaded = undefined;
    this.#publish();
  }

  #publish(): void {
    this.art = {};
    for (const [name, { given, art, fault }] of this.#entries) {
      if (art) this.art[name] = art;
      if (fault) this.options.onFailure(name, given, fault);
    }
    this.host.requestUpdate();
  }
}
