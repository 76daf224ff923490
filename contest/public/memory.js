// What the page remembers in this browser. Where storage is refused, it lasts until a reload.

/** @typedef {{ name: string, seed: string, outbox: import('./outbox.js').Unsent[] }} Memory */

/** @type {Partial<Memory>} */
const unsaved = {};

/**
 * @template {keyof Memory} Name
 * @param {Name} name
 * @returns {Memory[Name] | undefined}
 */
export function recall(name) {
  if (name in unsaved) return unsaved[name];
  try {
    const saved = localStorage.getItem(`contest:${name}`);
    return saved ? JSON.parse(saved) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @template {keyof Memory} Name
 * @param {Name} name
 * @param {Memory[Name]} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`contest:${name}`, JSON.stringify(value));
    delete unsaved[name];
  } catch {
    unsaved[name] = value;
  }
}
