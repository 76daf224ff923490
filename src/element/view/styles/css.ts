import { unsafeCSS, type CSSResult } from 'lit';

/** Our styles take no values, so they need none of the checks in Lit's own tag. */
export const css = ([text]: TemplateStringsArray): CSSResult => unsafeCSS(text);
