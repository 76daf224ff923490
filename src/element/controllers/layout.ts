import type { Box } from '../../engine/geometry.js';
import type { Framing } from '../../render/framing.js';
import { layOut, type Layout, type Needs } from '../../render/layout.js';
import { Controller, type Parts } from './controller.js';

/** What the view knows of its needs. The rest is measured. */
export type Content = Omit<Needs, 'footerHeight' | 'isCramped' | 'insets'>;

interface LayoutOptions {
  content(): Content;
}

/** The owner's logo and faces go only when the hero has given up its room too. */
const CREST_RANK = 5;
/** A card this many times as wide as high has the page's content beside ours. */
const WIDE_CARD = { ratio: 2.2, leastEms: 26 };
const MOST_GROWTH_PX = 2000;
/** Leaves some slack, because hinted text does not scale exactly. */
const LINE_FILL = 0.98;

/** Set through the style object, which a strict content security policy allows. */
function place({ style }: HTMLElement, box: Box | undefined): void {
  style.cssText = box
    ? `left:${box.x}px;top:${box.y}px;width:${box.w}px;height:${box.h}px`
    : 'display:none';
}

/** The styles put the safe area's insets in a property that moves nothing. */
function insetsOf(field: HTMLElement): Needs['insets'] {
  const style = getComputedStyle(field);
  return {
    left: parseFloat(style.scrollMarginLeft),
    right: parseFloat(style.scrollMarginRight),
    bottom: parseFloat(style.scrollMarginBottom),
  };
}

/** Our pieces of a card are numbered in `data-yield`, in the order in which they give way. */
const rankOf = (piece: HTMLElement): number => Number(piece.dataset.yield);

const overflowOf = ({ scrollHeight, clientHeight }: Element): number => scrollHeight - clientHeight;

function textWidthOf(element: Element): number {
  const range = new Range();
  range.selectNodeContents(element);
  return range.getBoundingClientRect().width;
}

/**
 * Shrinks a list of lines, such as a date above a place, so that none wraps. A line that would have
 * to be smaller than `leastPx` is prose, and may wrap.
 */
function keepLinesWhole(own: HTMLElement, leastPx: number): void {
  const content = own.firstElementChild as HTMLElement;
  content.style.cssText = '';
  const lines = [...content.querySelectorAll<HTMLSlotElement>('slot:not([hidden])')]
    .flatMap((slot) => slot.assignedElements())
    .filter(({ localName }) => localName === 'p');
  if (lines.length < 2) return;
  const room = content.offsetWidth;
  content.style.cssText = 'flex:none;width:max-content';
  const fullPx = parseFloat(getComputedStyle(content).fontSize);
  // A page's transform scales the rectangles of text, but not `room`.
  const scale = content.getBoundingClientRect().width / content.offsetWidth;
  const sizes = lines
    .map((line) => (room * scale) / textWidthOf(line))
    .filter((share) => share < 1)
    .map((share) => Math.floor(fullPx * share * LINE_FILL))
    .filter((size) => size >= leastPx);
  content.style.cssText = sizes.length ? `font-size:${Math.min(...sizes)}px` : '';
}

/** Puts the DOM's pieces in the layout's rectangles, and makes their text fit. */
export class LayoutController extends Controller<LayoutOptions> {
  #parts!: Parts;
  /** The height that the field asks for, to hold the page's content, and what that was for. */
  #growth = { height: 0, reason: '' };
  #applyGrowthSoon!: () => void;

  protected connect(parts: Parts): void {
    this.#parts = parts;
    // Later, because a change of size inside a resize observer's callback is reported as an error.
    this.#applyGrowthSoon = this.timer(0, () => this.#applyGrowth());
    const { own } = parts;
    this.listen(own, 'scroll', () => this.#showMore());
    // The page's content may change, or get its pictures and fonts, at any time.
    const refitSoon = this.timer(0, () => this.host.requestUpdate());
    const observer = new this.view.ResizeObserver(refitSoon);
    observer.observe(own.firstElementChild!);
    this.onRemoval(() => observer.disconnect());
  }

  fit(framing: Framing): Layout {
    const { field, card, own, footer, pad, spring, tools } = this.#parts;
    const content = { ...this.options.content(), insets: insetsOf(field) };
    field.style.setProperty('--_text', `${framing.fontSize}px`);
    field.classList.toggle('upright', framing.isUpright);
    field.classList.toggle('plain', framing.isPlain);

    const needs = {
      ...content,
      isCramped: false,
      footerHeight: this.#measureFooter(framing, content),
    };
    let layout = layOut(framing, needs);
    const shortfall = this.#fitCard(framing, layout);
    // For a card that still overflows, our help gives up its room, and then the hero and the score.
    const footerHeight = content.footerMayYield ? 0 : needs.footerHeight;
    for (const isCramped of [false, true]) {
      if (content.screen === 'play' || overflowOf(card) + overflowOf(own) <= 1) break;
      layout = layOut(framing, { ...needs, footerHeight, isCramped });
      this.#fitCard(framing, layout, isCramped);
    }
    this.#followGrowth(framing, content, shortfall);
    this.#showMore();

    place(footer, layout.footer);
    place(pad, layout.pad);
    place(spring, layout.spring);
    place(tools, layout.tools);
    footer.classList.toggle(
      'raised',
      !!layout.footer && layout.footer.y < framing.ground + framing.verge - 3,
    );
    // The help is ours, so it gives way to the notice and the buttons.
    footer.classList.toggle('short', !!layout.footer && layout.footer.h < needs.footerHeight - 1);
    return layout;
  }

  /** The footer's width does not depend on its height, so a first layout gives it. */
  #measureFooter(framing: Framing, content: Omit<Needs, 'footerHeight' | 'isCramped'>): number {
    const { footer } = this.#parts;
    const first = layOut(framing, {
      ...content,
      hasCard: false,
      isCramped: false,
      footerHeight: 1,
    });
    footer.classList.remove('short');
    place(footer, first.footer);
    const row = footer.firstElementChild as HTMLElement;
    return row.querySelector(':scope > :not([hidden])') ? row.offsetHeight : 0;
  }

  /** Shows those of our pieces that fit, by rank. Returns how much height all of them lacked. */
  #fitCard({ ground, fontSize }: Framing, { card: box }: Layout, isCramped = false): number {
    const { card, own } = this.#parts;
    place(card.parentElement!, box);
    if (!box) return 0;
    card.classList.toggle(
      'wide',
      box.w > box.h * WIDE_CARD.ratio && box.w > fontSize * WIDE_CARD.leastEms,
    );
    card.classList.toggle('thin', box.y >= ground);
    keepLinesWhole(own, fontSize);
    const pieces = [...card.querySelectorAll<HTMLElement>('[data-yield]')].filter(
      (piece) => isCramped || rankOf(piece) < CREST_RANK,
    );
    const overflow = (): number => overflowOf(card) + overflowOf(own);
    for (const piece of card.querySelectorAll('.yielded')) piece.classList.remove('yielded');
    const shortfall = overflow();
    if (shortfall <= 1) return shortfall;
    for (const piece of pieces) piece.classList.add('yielded');
    if (overflow() > 1) return shortfall;
    for (const piece of pieces.sort((a, b) => rankOf(b) - rankOf(a))) {
      piece.classList.remove('yielded');
      piece.classList.toggle('yielded', overflow() > 1);
    }
    return shortfall;
  }

  /** A game with no given height grows to hold the page's content, and shrinks when that goes. */
  #followGrowth(
    { width, height }: Framing,
    { hasOwnContent, screen }: Content,
    shortfall: number,
  ): void {
    const reason = hasOwnContent ? `${screen} ${Math.round(width / 40)}` : '';
    const before = this.#growth;
    const kept = reason && reason === before.reason ? before.height : 0;
    const needed =
      hasOwnContent && shortfall > 1 ? Math.min(Math.ceil(height + shortfall), MOST_GROWTH_PX) : 0;
    this.#growth = { height: Math.max(kept, needed), reason };
    if (this.#growth.height !== before.height) this.#applyGrowthSoon();
  }

  #applyGrowth(): void {
    this.#parts.field.parentElement!.style.setProperty('--_grown', `${this.#growth.height}px`);
  }

  /** Phones show no scroll bar, so the text fades out where there is more of it. */
  #showMore(): void {
    const { own } = this.#parts;
    own.classList.toggle('more', overflowOf(own) - own.scrollTop > 2);
  }
}
