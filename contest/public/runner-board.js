// Defines <runner-board> on any page, as a classic script or as a module. A classic script from
// another site cannot import by a relative address, and a module has no `currentScript`.
import(
  document.currentScript instanceof HTMLScriptElement
    ? new URL('board/element.js', document.currentScript.src).href
    : './board/element.js'
);
