/** How each storage key that the plugin makes begins. */
export const KEY_PREFIX = 'wp-game-';
