import type { World } from '../../art/world/world.js';
import type { Match } from '../../match/match.js';
import { classic } from '../../render/classic.js';
import { pixel } from '../../render/pixel.js';
import type { Appearance } from '../../render/scene.js';
import type { Configurable } from '../config/configurable.js';
import { CanvasController } from '../controllers/canvas.js';
import type { Attachable } from '../controllers/controller.js';
import { LayoutController, type Content } from '../controllers/layout.js';
import { NearViewController } from '../controllers/near-view.js';
import { OwnStyleController } from '../controllers/own-style.js';
import { PicturesController } from '../controllers/pictures.js';
import { SlotPlatesController } from '../controllers/slot-plates.js';
import { ThemeController } from '../controllers/theme.js';
import type { Mode, Warn } from '../add-ons/mode.js';

interface DisplayOptions {
  match: Match;
  warn: Warn;
  mode(): Mode;
  world(): World | undefined;
  content(): Content;
  onFit(isShown: boolean): void;
}

const LOOKS = { pixel, classic };

/** What the player sees: the canvas, and the colours, pictures and size of text that go with it. */
export class Display {
  readonly canvas: CanvasController;
  readonly controllers: Attachable[];

  readonly #host: Configurable;
  readonly #options: DisplayOptions;
  readonly #theme: ThemeController;
  readonly #pictures: PicturesController;
  readonly #ownStyle: OwnStyleController;

  constructor(host: Configurable, options: DisplayOptions) {
    const { match, warn, mode, world, content, onFit } = options;
    this.#host = host;
    this.#options = options;
    const nearView = new NearViewController(host, undefined);
    const isWanted = (): boolean => nearView.wasNear || match.state !== 'ready';
    this.#theme = new ThemeController(host, {
      isFrameless: () => host.frameless,
      world,
      onBadBackground: (value) =>
        warn('--runner-bg', value, 'expected a colour; --runner-sky takes any background'),
    });
    this.#pictures = new PicturesController(host, {
      isWanted,
      sprites: () => mode().places.sprites,
      onFailure: (name, given, reason) => warn(`sprite-${name}`, given, reason),
    });
    const layout = new LayoutController(host, { content });
    this.canvas = new CanvasController(host, {
      match,
      isWanted,
      hasAllArt: () => !this.#pictures.isLoading,
      appearance: () => this.appearance,
      layOut: (framing) => layout.fit(framing),
      onFit: (isShown) => {
        // A hidden element gets no transition events, so it may have missed a
        // colour change.
        if (isShown) this.#theme.refresh();
        onFit(isShown);
      },
    });
    this.#ownStyle = new OwnStyleController(host);
    const plates = new SlotPlatesController(host, { theme: () => this.#theme.theme });
    this.controllers = [nearView, this.#theme, this.#pictures, layout, this.canvas, plates];
  }

  get hasOwnFont(): boolean {
    return !!this.#theme.page.font;
  }

  get isNight(): boolean {
    return (this.#fixedDarkness ?? this.#options.match.run.now.darkness) > 0.2;
  }

  /** In a browser's forced dark mode, it is always night in a world. */
  get #fixedDarkness(): number | undefined {
    const { match, mode, world } = this.#options;
    if (this.#theme.page.darkened && world()) return 1;
    const time = mode().places.timeAt(match.run.now);
    return time ? Number(time === 'night') : undefined;
  }

  get appearance(): Appearance {
    const { theme, page, calm } = this.#theme;
    const { match, mode } = this.#options;
    const loaded = this.#pictures.art;
    const art = mode().places.artAt(match.run.now, loaded);
    const appearance = {
      look: LOOKS[this.#host.look],
      presentation: mode().presentation,
      world: this.#options.world(),
      art,
      palette: theme.palette,
      card: theme.card,
      showsScore: !this.#host.hide.includes('score'),
      backdrops: theme.backdrops,
      font: page.font,
      quiet: theme.quiet,
      // Figures pass in front of a logo's boards, which may have any colour.
      outlined: !theme.quiet || page.hasSky || !!art.skyline?.vivid || !!art.logo,
      darkness: this.#fixedDarkness,
      calm,
    };
    return { ...appearance, ...this.#ownStyle.restyle(appearance) };
  }
}
