import { Controller } from './controller.js';

interface AdditionsOptions {
  /** Fires `add` when the page has added a mode, a world or a language. */
  additions: EventTarget;
  /** Whether the page names something that it has not added. */
  isWaiting(): boolean;
  /** The page has loaded, and it has not come. */
  onMissing(): void;
}

const PATIENCE_MS = 200;

/** Takes up what the page adds, whose script may come before or after the game's. */
export class AdditionsController extends Controller<AdditionsOptions> {
  #checkSoon?: () => void;

  protected connect(): void {
    this.listen(this.options.additions, 'add', () => this.host.requestUpdate());
    this.listen(this.view, 'load', () => this.hostUpdated());
    this.#checkSoon = this.timer(PATIENCE_MS, () => {
      if (this.view.document.readyState === 'complete') this.options.onMissing();
    });
  }

  hostUpdated(): void {
    if (this.options.isWaiting()) this.#checkSoon?.();
  }
}
