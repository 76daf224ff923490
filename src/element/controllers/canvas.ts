import { watchSize } from '../../engine/index.js';
import type { Match } from '../../match/match.js';
import { Camera } from '../../render/camera.js';
import { Effects } from '../../render/effects.js';
import { frameField, type Framing, type Reach } from '../../render/framing.js';
import { Trail } from '../../render/friend.js';
import type { Layout } from '../../render/layout.js';
import { Scene, type Appearance, type RenderState } from '../../render/scene.js';
import { Controller, type Parts } from './controller.js';
import { Strain } from './strain.js';

interface CanvasOptions {
  match: Match;
  /** Painting is deferred until this is true. */
  isWanted(): boolean;
  /** Whether no picture is still on its way. */
  hasAllArt(): boolean;
  appearance(): Appearance;
  /** Places the DOM's pieces, and returns the rectangles that the canvas follows too. */
  layOut(framing: Framing): Layout;
  /** Called when the field is first laid out or is resized. */
  onFit(isShown: boolean): void;
}

/** Some browsers refuse a larger canvas. */
const MAX_SIDE_PX = 4096;
/** The most canvas pixels per CSS pixel while frames come late. In motion, few eyes see more. */
const STRAINED_DENSITY = 2;

const newRenderState = (): RenderState => ({
  camera: new Camera(),
  effects: new Effects(),
  trail: new Trail(),
});

/** The scale that ancestors' CSS transforms apply to an element. */
function enlargementOf(element: HTMLElement): number {
  const { width, height } = element.getBoundingClientRect();
  const ratio = Math.hypot(width, height) / Math.hypot(element.offsetWidth, element.offsetHeight);
  return ratio > 1.05 ? ratio : 1;
}

/** Keeps the canvas fitted to the field, and its cached pictures in step with the appearance. */
export class CanvasController extends Controller<CanvasOptions> {
  renderState = newRenderState();

  #field!: HTMLElement;
  #canvas!: HTMLCanvasElement;
  #size = { width: 0, height: 0 };
  #enlargement = 1;
  #appearance?: Appearance;
  #framing?: Framing;
  /** The scene that each of a card's pictures was painted from. */
  readonly #icons = new WeakMap<Element, { scene: Scene; figure: string }>();
  readonly #strain = new Strain();
  #scene?: Scene;
  /** Whether the next picture needs a new scene. Restyling the DOM is enough work for one frame. */
  #isSceneDue = false;
  /**
   * During a run, the previous scene stays on screen while the new one is
   * painted over several frames.
   */
  #lastScene?: Scene;
  readonly #waiters: (() => void)[] = [];

  protected connect({ field, canvas }: Parts): void {
    this.#field = field;
    this.#canvas = canvas;
    const refit = (width: number, height: number): void => {
      this.#size = { width, height };
      this.#enlargement = enlargementOf(field);
      const wasPlain = this.#framing?.isPlain;
      this.options.onFit(width > 0);
      this.#repaint();
      // The cards have other words in a plain game.
      if (this.#framing?.isPlain !== wasPlain) this.host.requestUpdate();
    };
    watchSize(field, refit, this.signal);
    // A lost context also loses the cached bitmaps.
    this.listen(canvas, 'contextrestored', () => this.#repaint());
    this.listen(this.view.document, 'visibilitychange', () => this.#repaint());
    this.onRemoval(() => {
      this.#scene = undefined;
      this.#lastScene = undefined;
      this.#isSceneDue = false;
      this.#size = { width: 0, height: 0 };
    });
  }

  hostUpdated(): void {
    const before = this.#appearance;
    const appearance = this.options.appearance();
    const names = Object.keys(appearance) as (keyof Appearance)[];
    if (!this.#scene || names.some((name) => appearance[name] !== before?.[name])) this.#repaint();
    else {
      this.#layOut();
      if (!this.options.match.loop.running) this.draw(1);
      this.#paintIcons();
    }
  }

  /**
   * Call when a run is loaded. No event reports a CSS transform, so it is
   * measured here.
   */
  beginRun(): void {
    const { layout } = this.renderState;
    // Until the next render, frames follow the last layout without its close-up.
    const interim = layout && { ...layout, closeUp: undefined, status: this.#framing?.status };
    this.renderState = { ...newRenderState(), layout: interim, opening: layout?.closeUp };
    const enlargement = this.connected ? enlargementOf(this.#field) : 1;
    if (enlargement === this.#enlargement) return;
    this.#enlargement = enlargement;
    this.#repaint();
  }

  /** Whether a mode is plain in this box. Until the box has a size, it is taken to be the default one. */
  isPlainFor(reach: Reach): boolean {
    return frameField(this.#size.width, this.#size.height, reach).isPlain;
  }

  whenPainted(): Promise<void> {
    this.host.requestUpdate();
    return new Promise((resolve) => this.#waiters.push(resolve));
  }

  celebrate(): void {
    const { camera, effects } = this.renderState;
    const { run, ticksOver } = this.options.match;
    effects.celebrate(run.tick + ticksOver, camera.left, camera.right);
  }

  draw(blend: number): void {
    const { match } = this.options;
    if (this.#strain.follow(match.loop, match.run.tick + blend)) this.#changeResolution();
    const lastScene = match.loop.running ? this.#lastScene : undefined;
    // Setting up takes a moving frame's spare time, so painting begins in the next.
    const hasTime = !(this.#isSceneDue && lastScene);
    if (this.#isSceneDue) this.#setUpScene();
    const isWhole = hasTime && this.#scene?.draw(match, this.renderState, blend, !!lastScene);
    if (isWhole) this.#onWholePicture();
    else lastScene?.draw(match, this.renderState, blend);
  }

  #onWholePicture(): void {
    this.#lastScene = undefined;
    if (!this.#waiters.length || !this.options.hasAllArt()) return;
    for (const resolve of this.#waiters.splice(0)) resolve();
  }

  #changeResolution(): void {
    if (!this.#scene) return;
    this.#fit(this.#framing!, this.#appearance!);
    this.#scene.refit();
    this.#lastScene?.refit();
  }

  #repaint(): void {
    const { width, height } = this.#size;
    // Fitting reads the colours, so get the appearance again, or the first
    // frame would be painted twice.
    const appearance = this.options.appearance();
    this.#appearance = appearance;
    // Until the field is laid out, nobody could see a picture on it.
    if (!width || !height) return;
    const framing = frameField(width, height, appearance.presentation);
    const isWiped = this.#fit(framing, appearance);
    this.#framing = framing;
    this.#layOut();
    if (!this.options.isWanted()) return;
    const { loop, run } = this.options.match;
    // A new run may be in another world, or of a mode that the last scene cannot draw.
    const mayWait = loop.running && run.tick > 0 && !isWiped;
    this.#lastScene = mayWait ? (this.#lastScene ?? this.#scene) : undefined;
    this.#isSceneDue = true;
    if (!this.#lastScene) this.draw(1);
  }

  #setUpScene(): void {
    this.#isSceneDue = false;
    this.#scene = new Scene(this.#canvas.getContext('2d')!, this.#framing!, this.#appearance!);
    this.#paintIcons();
  }

  #layOut(): void {
    if (this.#framing && this.#size.width)
      this.renderState.layout = this.options.layOut(this.#framing);
  }

  #paintIcons(): void {
    const scene = this.#scene;
    for (const icon of this.#field.querySelectorAll<HTMLCanvasElement>('[data-figure]')) {
      const figure = icon.dataset.figure!;
      const painted = this.#icons.get(icon);
      if (!scene || (painted?.scene === scene && painted.figure === figure)) continue;
      if (icon.closest('.crest')) this.#fitIcon(icon);
      scene.paintIcon(icon, figure);
      this.#icons.set(icon, { scene, figure });
    }
  }

  /** A browser shrinks a canvas crudely, which would fray a logo or a photo. */
  #fitIcon(icon: HTMLCanvasElement): void {
    const scale = (icon.offsetWidth * Math.max(this.view.devicePixelRatio, 2)) / icon.width;
    if (!scale) return;
    icon.width = Math.round(icon.width * scale);
    icon.height = Math.round(icon.height * scale);
  }

  /** Returns whether the canvas was resized, which clears it. */
  #fit(framing: Framing, { look, art, font }: Appearance): boolean {
    const { width, ground, verge, close, far } = framing;
    const height = ground + verge;
    // Pixel art needs only one canvas pixel per art pixel. A page's pictures
    // and font need full resolution.
    const isCoarse = look.pixelated && !font && !Object.values(art).some(({ cutouts }) => cutouts);
    const density = Math.min(
      this.view.devicePixelRatio * this.#enlargement,
      isCoarse ? 1 / far : Infinity,
      this.#strain.isHigh && !isCoarse ? STRAINED_DENSITY : Infinity,
      MAX_SIDE_PX / Math.max(width, height),
    );
    const canvas = this.#canvas;
    const size = {
      width: Math.round(width * density) || 1,
      height: Math.round(height * density) || 1,
    };
    const isResized = size.width !== canvas.width || size.height !== canvas.height;
    if (isResized) Object.assign(canvas, size);
    // A `desynchronized` context is cheaper, but Chrome on Windows is said to paint its sky black.
    canvas.getContext('2d')!.imageSmoothingEnabled = !isCoarse;
    // Set through the style object, which a strict content security policy allows.
    canvas.style.cssText = `height:${canvas.height / density}px;image-rendering:${isCoarse ? 'pixelated' : 'auto'}`;
    const { style } = this.#field;
    style.setProperty('--_ground', `${ground}px`);
    style.setProperty('--_pixel', `${close}px`);
    return isResized;
  }
}
