import { isDark } from '../../art/palette.js';
import type { PageColors } from '../../render/theme.js';

const INVISIBLE = /^.*\/ 0\)$/;

/**
 * Reads the colours that the browser has resolved on the hidden probes. They are read from a
 * filter, because dark-mode extensions rewrite every other property that takes a colour.
 */
export function readProbes(probes: HTMLElement): PageColors {
  const styles = [...probes.children].map((probe) => getComputedStyle(probe));
  const [inherited = '', bg = '', fg, accent, hazard, prize] = styles.map(({ filter }, i) => {
    const color = /color\(.*?\)/.exec(filter)?.[0] ?? '';
    // Only a background can be meant to be invisible.
    return i === 1 ? color : color.replace(INVISIBLE, '');
  });
  // The last probe asks for black on white, whatever the page's theme.
  const paper = styles.at(-1)!;
  return {
    inherited,
    bg,
    fg,
    accent,
    hazard,
    prize,
    badBg: bg ? '' : paper.getPropertyValue('--runner-bg').trim(),
    hasSky: !!paper.getPropertyValue('--runner-sky').trim(),
    darkened: isDark(paper.backgroundColor) || !isDark(paper.color),
  };
}

/** Whether a colour is still fading on the element or on anything that it inherits from. */
export function isFading(element: Element | null | undefined): boolean {
  if (!element) return false;
  const isColorFade = (fade: Animation): boolean =>
    fade.playState === 'running' && /^(color$|--)/.test((fade as CSSTransition).transitionProperty);
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return element.getAnimations().some(isColorFade) || isFading(element.assignedSlot ?? parent);
}
