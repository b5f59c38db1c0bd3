// Bringing the screen up to date in place, so that the browser styles and lays out only what has changed.
// That halves the layout in a late step of four-player Errant, and saves a seventh of the whole step.

import { refold } from "./dom.js";

// These are never kept. A control belongs to one scene, and must leave the page with it (see `onPress`).
// The rest are read aloud because they are new.
const ALWAYS_NEW = "button, input, #scene, [role=status], [role=alert]";

/**
 * A link keeps what it does when pressed, so it can stand only for one that leads to the same place.
 * @param {Node} shown @param {Node} wanted
 */
function canBecome(shown, wanted) {
  if (shown.nodeName !== wanted.nodeName) return false;
  if (!(shown instanceof Element && wanted instanceof Element)) return true;
  return ["id", "class", "href"].every((name) => shown.getAttribute(name) === wanted.getAttribute(name));
}

/** @param {Element} shown @param {Element} wanted */
function patchAttributes(shown, wanted) {
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const name of wanted.getAttributeNames()) {
    const value = wanted.getAttribute(name) ?? "";
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

/** @param {ChildNode} shown @param {ChildNode} wanted */
function patch(shown, wanted) {
  if (!(shown instanceof Element && wanted instanceof Element)) {
    if (shown.nodeValue !== wanted.nodeValue) shown.nodeValue = wanted.nodeValue;
  } else if (wanted.matches(ALWAYS_NEW)) {
    shown.replaceWith(wanted);
  } else {
    patchAttributes(shown, wanted);
    patchChildren(shown, wanted);
    refold(shown, wanted);
  }
}

/**
 * Give an element the same contents as another, which is used up.
 * @param {Element} shown @param {Element} wanted
 */
export function patchChildren(shown, wanted) {
  let next = shown.firstChild;
  /** @param {ChildNode | null} end */
  const removeUpTo = (end) => {
    while (next && next !== end) {
      const unwanted = next;
      next = next.nextSibling;
      unwanted.remove();
    }
  };
  for (let child = wanted.firstChild, following; child; child = following) {
    following = child.nextSibling;
    let match = next;
    while (match && !canBecome(match, child)) match = match.nextSibling;
    if (match) {
      removeUpTo(match);
      next = match.nextSibling;
      patch(match, child);
    } else {
      shown.insertBefore(child, next);
    }
  }
  removeUpTo(null);
}
