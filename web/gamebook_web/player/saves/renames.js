// Following `was`: the names in a save, as the book has them now.
//
// A save knows a `when` or a choice by its source, in which only the compiler could tell a name from a number,
// a local or a word of prose. So such a key is not rewritten, but sought among the book's own: two are the same
// if they differ only in names that `was` connects.

import { isDecimal } from "../builtins.js";
import { fold } from "../text.js";
import { partition } from "./partition.js";

/** @import { Program } from "../runtime/program/program.js" */

const WORD = /[^\p{White_Space}!-/:-@[-^`{-~“”‘’]+/gu;
// Not the number of a copy, as in wolf#2.
const ELEMENT = /(?<![#\p{L}\p{N}_])[\p{L}\p{N}_]+/gu;
const MEMBER = /^(?:(\S+)( choices|\.\S+)|(?:(\S+) )?on (\S+)( \(\d+\))?)$/;

/**
 * A page may have had a name that something else has now, and that has not been renamed.
 * @param {Program} program
 * @param {string} old
 */
export function name(program, old) {
  if (program.variables.has(old) || program.things.has(old) || program.kinds.has(old) || program.hasRoutine(old)) {
    return old;
  }
  return program.renamed.get(old) ?? old;
}

/**
 * @param {Program} program
 * @param {string} old
 */
export function field(program, old) {
  return name(program, `.${old}`).slice(1);
}

/**
 * From "list.word" to the list and the word.
 * @param {Program} program
 * @param {string} old
 */
export function word(program, old) {
  const [was, , own] = partition(old, ".");
  const family = name(program, was);
  return [family, partition(name(program, `${family}.${own}`), ".")[2]];
}

/**
 * Return what a word that stands alone may have become: a name, a field, or a word of any list.
 * @param {Program} program
 * @param {string} old
 */
function readings(program, old) {
  const folded = fold(old);
  /** @param {string} text */
  const lastPart = (text) => text.slice(text.lastIndexOf(".") + 1);
  return [...program.renamed].filter(([was]) => lastPart(was) === folded).map(([, now]) => lastPart(now));
}

/**
 * @param {Program} program
 * @param {string} old
 * @param {string} present
 */
function isSame(program, old, present) {
  if (old.replace(WORD, "_") !== present.replace(WORD, "_")) return false;
  const now = (present.match(WORD) ?? []).map(fold);
  return (old.match(WORD) ?? []).every((was, at) => fold(was) === now[at] || readings(program, was).includes(now[at]));
}

/**
 * @param {Program} program
 * @param {string} old
 * @param {string[]} present
 */
function among(program, old, present) {
  return present.includes(old) ? old : (present.find((each) => isSame(program, old, each)) ?? old);
}

/**
 * @param {Program} program
 * @param {string} old
 */
function when(program, old) {
  const keys = program.whens.map((each) => each.key);
  return among(program, old, keys);
}

/**
 * Such as "cellar", "wolf on ambush", "rope choices" or "when gold > 3".
 * @param {Program} program
 * @param {string} old
 */
function routine(program, old) {
  if (old.startsWith("when ")) return when(program, old);
  const found = MEMBER.exec(old);
  if (!found) return program.hasRoutine(old) ? old : (program.renamed.get(old) ?? old);
  if (found[1]) return name(program, found[1]) + name(program, found[2]);
  const owner = found[3] ? `${name(program, found[3])} ` : "";
  return `${owner}on ${name(program, found[4])}${found[5] ?? ""}`;
}

/**
 * Rename a word of code. A number is far likelier to be an amount than a page.
 * @param {Program} program
 * @param {string} old
 */
function guess(program, old) {
  return isDecimal(old) ? old : (readings(program, old)[0] ?? old);
}

/**
 * Rename within the name of a routine, or a piece of source that is only one sign of a place.
 * @param {Program} program
 * @param {string} text
 */
export function code(program, text) {
  if (!program.renamed.size) return text;
  if (text.startsWith(".")) return name(program, text);
  if (program.renamed.has(text) || program.hasRoutine(routine(program, text))) return routine(program, text);
  return text.replace(WORD, (found) => guess(program, found));
}

/**
 * Of a `for` choice, or the page of a `once here`.
 * @param {Program} program
 * @param {string} old
 */
function element(program, old) {
  if (program.renamed.has(old)) return name(program, old);
  return [...program.words.values()].some((words) => words.has(old)) ? old : guess(program, old);
}

/**
 * Rename within the key of a tally, an answer or a roll.
 * @param {Program} program
 * @param {string} old
 */
export function key(program, old) {
  if (!program.renamed.size) return old;
  // A `when` may multiply, so any star could be the one that ends the routine's name.
  for (const star of old.matchAll(/ \* /g)) {
    const owner = routine(program, old.slice(0, star.index));
    if (program.hasRoutine(owner)) {
      const [label, at, elements] = partition(old.slice(star.index + star[0].length), " @ ");
      const options = program.routine(owner).code.flatMap((each) => (each.op === "Menu" ? each.options : []));
      const labels = options.flatMap((option) => [option.key, option.once ?? ""]).filter(Boolean);
      const renamed = elements.replace(ELEMENT, (found) => element(program, found));
      return `${owner} * ${among(program, label, labels)}${at}${renamed}`;
    }
  }
  const first = /^([^\n]*)( \^[0-9a-f]{8}(?: \(\d+\))?)$/.exec(old);
  if (first) return routine(program, first[1]) + first[2];
  return program.titles.has(old) ? old : code(program, old);
}

/**
 * Rename within a path of the flat state.
 * @param {Program} program
 * @param {string} old
 */
export function path(program, old) {
  const parts = old.split("/");
  const [first, second, third] = parts;
  if (parts.length === 2 && ["vars", "initial", "labels"].includes(first)) return `${first}/${name(program, second)}`;
  if (parts.length === 3 && isDecimal(first) && ["stats", "initial"].includes(second)) {
    return `${first}/${second}/${name(program, third)}`;
  }
  if (parts.length > 3 && isDecimal(first) && second === "own") {
    return `${first}/own/${name(program, third)}/${field(program, parts.slice(3).join("/"))}`;
  }
  if (parts.length === 3 && first === "copies") return `copies/${second}/${field(program, third)}`;
  const call = parts.length === 3 && first === "locals" && /^\(call (\S+)\)([^\n]*)$/.exec(third);
  if (call) return `locals/${second}/(call ${name(program, call[1])})${call[2]}`;
  const watched = /^((?:\d+\/)?when\/)([^\n]*)$/.exec(old);
  return watched ? watched[1] + when(program, watched[2]) : old;
}
