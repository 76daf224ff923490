import { BLACK, contrast, NAVY, oppositeOf, READABLE, WHITE } from '../../render/contrast.js';
import { Controller, type Parts } from './controller.js';

interface SlotPlatesOptions {
  /** The colours that the game's own text stands on. */
  backdrops(): string[];
}

/** Enough to judge by, and few enough to be quick. */
const MOST_ELEMENTS = 60;

const lengthOfOwnText = ({ childNodes }: Element): number =>
  [...childNodes].reduce((sum, { nodeType, nodeValue }) => {
    return nodeType === Node.TEXT_NODE ? sum + nodeValue!.trim().length : sum;
  }, 0);

/** The elements whose text stands straight on the slot, and not on a background of the page's. */
function bareTextIn(element: Element): Element[] {
  const { backgroundColor, backgroundImage, display } = getComputedStyle(element);
  const isBare = /[,/] 0\)$/.test(backgroundColor) && backgroundImage === 'none';
  if (!isBare || display === 'none') return [];
  const inner = [...element.children].slice(0, MOST_ELEMENTS).flatMap(bareTextIn);
  return lengthOfOwnText(element) ? [element, ...inner] : inner;
}

function setPlate(slot: HTMLElement, plate = ''): void {
  slot.classList.toggle('plated', !!plate);
  slot.style.background = plate;
  slot.style.color = plate && oppositeOf(plate);
  slot.style.colorScheme = plate && (plate === WHITE ? 'light' : 'dark');
}

/**
 * Keeps the page's own content readable. Its colours are the page's to choose, and were often chosen
 * for another background, so a slot whose text would not show gets a plate on which it does.
 */
export class SlotPlatesController extends Controller<SlotPlatesOptions> {
  #parts!: Parts;

  protected connect(parts: Parts): void {
    this.#parts = parts;
  }

  hostUpdated(): void {
    if (!this.connected) return;
    for (const slot of this.#parts.frame.querySelectorAll('slot')) {
      if (slot.assignedElements().length > 0 && !slot.hidden) this.#fit(slot);
    }
  }

  #fit(slot: HTMLSlotElement): void {
    const texts = slot.assignedElements().flatMap(bareTextIn).slice(0, MOST_ELEMENTS);
    let best = { plate: '', unreadable: Infinity };
    // Each is tried in earnest, because links and inherited colours change with the plate.
    for (const plate of ['', WHITE, NAVY, BLACK]) {
      setPlate(slot, plate);
      const backdrops = plate ? [plate] : this.options.backdrops();
      const { color: inherited } = getComputedStyle(slot);
      const unreadable = texts
        .filter((text) => !this.#isReadable(getComputedStyle(text).color, inherited, backdrops))
        .reduce((sum, text) => sum + lengthOfOwnText(text), 0);
      if (unreadable < best.unreadable) best = { plate, unreadable };
      if (unreadable === 0) break;
    }
    setPlate(slot, best.plate);
  }

  #isReadable(color: string, inherited: string, backdrops: string[]): boolean {
    if (color === inherited) return true;
    // The browser gives a mix back in sRGB, whatever form the colour had.
    const { swatch } = this.#parts;
    swatch.style.color = `color-mix(in srgb, ${color}, ${color})`;
    const inSrgb = getComputedStyle(swatch).color;
    return backdrops.every((backdrop) => contrast(inSrgb, backdrop) >= READABLE);
  }
}
