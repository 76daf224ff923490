import { fileURLToPath } from 'node:url';
import browserslist from 'browserslist';

/** The oldest supported browsers, from .browserslistrc, in the form `chrome 111`. */
export const OLDEST_BROWSERS = browserslist(undefined, {
  config: fileURLToPath(new URL('../.browserslistrc', import.meta.url)),
});
