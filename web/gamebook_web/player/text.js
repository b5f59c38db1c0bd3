// Text from outside: folding names, and keeping control characters away from a screen.

import { casefold, decimal, split } from "./builtins.js";

// C0 and C1 controls but tab and newline, the bidirectional overrides, and lone surrogates.
// eslint-disable-next-line no-control-regex
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\p{Surrogate}]/gu;
const INVISIBLE = /[\u200b-\u200f\u2060\ufeff\u00ad]/g;
/** @type {Record<string, string>} */
const UNDECOMPOSED = { ø: "o", ł: "l", đ: "d", ı: "i", œ: "oe", æ: "ae" };

/**
 * Return the text with a replacement character for each control character.
 * @param {string} text
 */
export function clean(text) {
  return text.replace(CONTROL, "\ufffd");
}

/**
 * Return the text cleaned, with single spaces for its whitespace.
 * @param {string} text
 */
export function oneLine(text) {
  return clean(split(text).join(" "));
}

/**
 * Return the one spelling that all ways of writing a name share.
 * @param {string} name
 */
export function fold(name) {
  if (/^\p{ASCII}*$/u.test(name)) return name.toLowerCase();
  return casefold(name.replace(INVISIBLE, "").normalize("NFKC")).normalize("NFKC");
}

/**
 * Return the text as compared with what a person typed: any case, spacing and kind of quote.
 * @param {string} text
 */
export function loosely(text) {
  const typed = fold(text).replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—−]/g, "-");
  return split(typed).join(" ");
}

/**
 * Return the text without its case, accents, spacing, or the punctuation at its ends.
 * @param {string} text
 */
export function asPassword(text) {
  const bare = loosely(text).normalize("NFD").replace(/[\u0300-\u036f]| /g, "");
  const letters = [...bare.replace(/[øłđıœæ]/g, (letter) => UNDECOMPOSED[letter])];
  const inner = letters.map((letter) => !/\p{P}/u.test(letter));
  const kept = inner.includes(true) ? letters.slice(inner.indexOf(true), inner.lastIndexOf(true) + 1) : letters;
  return kept.join("");
}

/**
 * Read a number as a person types it, such as ` 2.` or `−3`.
 * @param {string} text
 */
export function wholeNumber(text) {
  const found = /^([-+]?) ?(\p{Nd}{1,16})[.)]?$/u.exec(loosely(text));
  if (!found) return null;
  return found[1] === "-" ? 0 - decimal(found[2]) : decimal(found[2]);
}
