// Making elements. Text only ever becomes a text node, so nothing that a book or a save says can be markup.

/** @typedef {Node | string | number | false | null | undefined | Children} Child What is false or absent is left out. */
/** @typedef {Child[]} Children */
/** @typedef {Record<string, string | number | boolean | null>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Children} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null) made.setAttribute(name, value === true ? "" : String(value));
  }
  append(made, children);
  return made;
}

/** @param {Element} parent @param {Child} child */
function append(parent, child) {
  if (Array.isArray(child)) child.forEach((each) => append(parent, each));
  else if (child instanceof Node) parent.append(child);
  else if (child || child === 0) parent.append(String(child));
}

/**
 * A control that has left the page does nothing, so a second press cannot answer the next scene.
 * @template {HTMLElement} Control
 * @param {Control} control @param {() => void} act
 */
export function onPress(control, act) {
  control.addEventListener("click", (event) => {
    event.preventDefault();
    if (control.isConnected) act();
  });
  return control;
}

/** @param {Attributes} attributes @param {Child} label @param {() => void} act */
export function button(attributes, label, act) {
  return onPress(element("button", attributes, label), act);
}

/**
 * Give a button and its fields the ways of a form, which a sandboxed frame would not let be sent:
 * Enter presses the button, and a required field must be filled.
 * @param {HTMLInputElement[]} fields @param {Attributes} attributes @param {Child} label @param {() => void} act
 */
export function submitButton(fields, attributes, label, act) {
  const made = button(attributes, label, () => {
    if (fields.every((field) => field.reportValidity())) act();
  });
  for (const field of fields.filter((each) => each.type !== "file")) {
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || event.repeat) return;
      event.preventDefault();
      made.click();
    });
  }
  return made;
}

/** @type {WeakMap<Element, () => Child>} What makes the contents of each `details` that has none yet. */
const unmade = new WeakMap();

/**
 * Return a `details` whose contents are made when it is first opened.
 * @param {Attributes} attributes @param {Child} summary @param {() => Child} contents
 */
export function foldedAway(attributes, summary, contents) {
  const made = element("details", attributes, element("summary", {}, summary));
  unmade.set(made, contents);
  made.addEventListener("toggle", () => {
    if (!made.open) return;
    append(made, unmade.get(made)?.());
    unmade.delete(made);
  });
  return made;
}

/**
 * Have an element that stands in for a newer one open to the newer one's contents, if those are folded away.
 * @param {Element} kept @param {Element} newer
 */
export function refold(kept, newer) {
  const contents = unmade.get(newer);
  if (contents) unmade.set(kept, contents);
}

/**
 * Return a phrase with an element in its one hole.
 * @param {string} phrase @param {Node} filling
 */
export function around(phrase, filling) {
  const [before, after] = phrase.split(/\{\w+\}/);
  return [before, filling, after];
}

/**
 * Hand the reader a saved game as a file.
 * @param {string} name without its ending @param {string} save
 */
export function download(name, save) {
  const href = URL.createObjectURL(new Blob([save], { type: "application/json" }));
  element("a", { href, download: `${name.replace(/[^\p{L}\p{N}]/gu, "-")}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
