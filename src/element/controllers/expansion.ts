import { Controller, type Parts } from './controller.js';

interface ExpansionOptions {
  onCollapse(): void;
}

/**
 * Takes the game to the whole screen and back. It first fills the window through the top layer,
 * which no parent can clip or transform, and then asks for full screen, which may be refused.
 */
export class ExpansionController extends Controller<ExpansionOptions> {
  #parts!: Parts;
  /** Where the page was scrolled to. Set only while expanded. */
  #scroll?: ScrollToOptions;

  get expanded(): boolean {
    return !!this.#scroll;
  }

  protected connect(parts: Parts): void {
    const { frame, dialog } = (this.#parts = parts);
    const { document } = this.view;
    this.listen(frame, 'fullscreenchange', () => {
      if (!frame.matches(':fullscreen')) this.collapse();
      else if (!this.expanded) void document.exitFullscreen();
    });
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || !this.expanded || dialog.open) return;
      event.preventDefault();
      event.stopPropagation();
      this.collapse();
    };
    this.listen(document, 'keydown', onKey, true);
    // The page is hidden behind the game, so a focus that goes there must uncover it.
    this.listen(document, 'focusin', () => {
      const { activeElement } = this.host.getRootNode() as Document;
      if (!this.host.contains(activeElement)) this.collapse();
    });
    this.onRemoval(() => this.collapse());
  }

  expand(): void {
    if (this.expanded) return;
    const { box, shell, frame } = this.#parts;
    const { scrollX, scrollY } = this.view;
    this.#scroll = { left: scrollX, top: scrollY, behavior: 'instant' };
    box.style.cssText = `width:${box.offsetWidth}px;min-height:${box.offsetHeight}px`;
    shell.setAttribute('popover', 'manual');
    // Safari 16 has no popovers, and an iPhone has no full screen.
    shell.showPopover?.();
    frame.requestFullscreen?.({ navigationUI: 'hide' }).catch(() => {});
    this.host.requestUpdate();
  }

  collapse(): void {
    const scroll = this.#scroll;
    if (!scroll) return;
    const { box, shell, frame } = this.#parts;
    this.#scroll = undefined;
    shell.removeAttribute('popover');
    box.style.cssText = '';
    const restore = (): void => this.view.scrollTo(scroll);
    if (frame.matches(':fullscreen')) this.view.document.exitFullscreen().then(restore, restore);
    else restore();
    this.host.requestUpdate();
    this.options.onCollapse();
  }
}
