/**
 * An element that the page's HTML is known to have.
 * @template {Element} Found
 * @param {string} selector
 * @param {new () => Found} type
 * @param {ParentNode} parent
 */
export function find(selector, type, parent = document) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} at "${selector}".`);
  return found;
}

/**
 * @param {string} selector
 * @param {string} text
 * @param {ParentNode} [parent]
 */
export function setText(selector, text, parent) {
  find(selector, HTMLElement, parent).textContent = text;
}
