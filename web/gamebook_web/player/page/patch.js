// Bringing the screen from one plan to the next in place, so that the browser styles and lays out only what has changed.

import { assign, make, setAttribute } from "./dom.js";
import { Plan } from "./plan.js";

/** @import { Part } from "./plan.js" */

/**
 * A choice belongs to one scene, and must leave the page with it (see `onPress`). The scene and the live regions are
 * read aloud because they are new. What the reader has opened is shut again.
 * @param {Plan} shown
 */
function mustGo({ tag, attributes: { id, name, role }, made }) {
  if (tag === "details") return made?.hasAttribute("open");
  return name === "answer" || id === "scene" || role === "status" || role === "alert";
}

/** @param {Part} shown @param {Part} wanted */
function canBecome(shown, wanted) {
  if (!(shown instanceof Plan && wanted instanceof Plan)) {
    return shown === wanted || (typeof shown === "string" && typeof wanted === "string");
  }
  return (
    shown.tag === wanted.tag &&
    shown.attributes["id"] === wanted.attributes["id"] &&
    shown.attributes["class"] === wanted.attributes["class"] &&
    !shown.act === !wanted.act &&
    !shown.contents === !wanted.contents
  );
}

/**
 * Make the element of one plan that of another.
 * @param {Plan} shown @param {Plan} wanted
 */
export function patch(shown, wanted) {
  const made = shown.made;
  if (!made) throw new Error("this plan is not on the page");
  if (mustGo(shown)) return made.replaceWith(make(wanted));
  assign(wanted, made);
  const [old, now] = [shown.attributes, wanted.attributes];
  for (const name in old) if (!(name in now)) made.removeAttribute(name);
  for (const name in now) if (old[name] !== now[name]) setAttribute(made, name, now[name]);
  patchParts(made, shown.parts, wanted.parts);
}

/**
 * Each part is one node. Those before `at` are as wanted; from there on they are `shown`, from `next` on.
 * @param {HTMLElement} parent @param {Part[]} shown @param {Part[]} wanted
 */
function patchParts(parent, shown, wanted) {
  let next = 0;
  for (let at = 0; at < wanted.length; at++) {
    const part = wanted[at];
    let match = next;
    while (match < shown.length && !canBecome(shown[match], part)) match++;
    if (match === shown.length) {
      if (next < shown.length) parent.childNodes[at].before(make(part));
      else parent.append(make(part));
      continue;
    }
    for (; next < match; next++) parent.childNodes[at].remove();
    const old = shown[next++];
    if (old instanceof Plan && part instanceof Plan) patch(old, part);
    else if (typeof part === "string" && old !== part) parent.childNodes[at].nodeValue = part;
  }
  for (; next < shown.length; next++) parent.lastChild?.remove();
}
