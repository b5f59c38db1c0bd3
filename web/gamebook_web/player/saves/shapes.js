// Checking data from a save, which anyone may have written.

import { length } from "../builtins.js";
import * as limits from "../runtime/limits.js";
import { clean } from "../text.js";

/** @typedef {Map<string, unknown>} JsonObject A Map keeps its keys in order, whatever they are. */

const DEEPEST = 200;
// JSON.parse puts keys that are numbers first, such as the tallies of numbered pages. A "#" hides them from it.
const NUMERIC_KEY = /([{,]\s*")(#*\d+"\s*:)/g;
const HIDDEN_KEY = /^#+\d+$/;
const SURROGATE = /\p{Surrogate}/gu;

/** The data is not what this program ever writes. */
export class Damaged extends Error {}

/**
 * @param {unknown} data
 * @returns {string}
 */
export function dumps(data) {
  if (Array.isArray(data)) return `[${data.map(dumps).join(",")}]`;
  if (!(data instanceof Map)) return JSON.stringify(data ?? null);
  const entries = [];
  for (const [key, value] of data) entries.push(`${JSON.stringify(key)}:${dumps(value)}`);
  return `{${entries.join(",")}}`;
}

/** @param {string} json */
export function loads(json) {
  let parsed;
  try {
    parsed = JSON.parse(json.replace(NUMERIC_KEY, "$1#$2"));
  } catch {
    throw new Damaged("it is cut short or garbled");
  }
  return withMaps(parsed, 0);
}

/**
 * Half of a character is replaced too, as it could never be written out again.
 * @param {unknown} data
 * @param {number} depth
 * @returns {unknown}
 */
function withMaps(data, depth) {
  if (typeof data === "string") return data.replace(SURROGATE, "\ufffd");
  if (data === null || typeof data !== "object") return data;
  if (depth > DEEPEST) throw new Damaged("it is nested too deeply");
  if (Array.isArray(data)) return data.map((element) => withMaps(element, depth + 1));
  const found = new Map();
  for (const [key, value] of Object.entries(data)) {
    found.set(withMaps(HIDDEN_KEY.test(key) ? key.slice(1) : key, depth), withMaps(value, depth + 1));
  }
  return found;
}

/**
 * @param {unknown} a
 * @param {unknown} b
 * @returns {boolean}
 */
export function isSame(a, b) {
  if (a === b) return true;
  if (a instanceof Map && b instanceof Map) return isSame([...a], [...b]);
  return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((each, at) => isSame(each, b[at]));
}

/**
 * Make a record from keys that are written in the source.
 * @param {Record<string, unknown>} parts
 * @returns {JsonObject}
 */
export function recordOf(parts) {
  return new Map(Object.entries(parts));
}

/**
 * Return the parts that are worth writing: those that are not empty, false or zero.
 * @param {Record<string, unknown>} parts
 */
export function filled(parts) {
  return Object.entries(parts).filter(([, part]) => (Array.isArray(part) ? part.length : part));
}

/**
 * Return a part that may be left out. One that is there, but null, is not taken for absent.
 * @param {JsonObject} data
 * @param {string} key
 * @param {unknown} [absent]
 */
export function optional(data, key, absent = []) {
  return data.has(key) ? data.get(key) : absent;
}

/**
 * Name the type as the Python machine does.
 * @param {unknown} data
 */
function typeOf(data) {
  if (typeof data === "number") return Number.isInteger(data) ? "int" : "float";
  if (typeof data === "string") return "str";
  if (typeof data === "boolean") return "bool";
  if (Array.isArray(data)) return "list";
  return data instanceof Map ? "dict" : "NoneType";
}

/**
 * @param {unknown} data
 * @param {string} wanted
 */
function misplaced(data, wanted) {
  return new Damaged(`found ${typeOf(data)} where ${wanted} belongs`);
}

/**
 * @param {unknown} data
 * @returns {JsonObject}
 */
export function record(data) {
  if (!(data instanceof Map)) throw misplaced(data, "dict");
  return data;
}

/**
 * @param {unknown} data
 * @returns {unknown[]}
 */
export function items(data) {
  if (!Array.isArray(data)) throw misplaced(data, "list");
  return data;
}

/**
 * @param {unknown} data
 * @param {number} wanted
 */
export function row(data, wanted) {
  if (items(data).length !== wanted) throw new Damaged("a list has the wrong length");
  return items(data);
}

/** @param {unknown} data */
export function truth(data) {
  if (typeof data !== "boolean") throw misplaced(data, "bool");
  return data;
}

/**
 * @param {unknown} data
 * @param {number} [longest]
 */
export function text(data, longest = limits.TEXT) {
  if (typeof data !== "string") throw misplaced(data, "str");
  if (length(data) > longest) throw new Damaged("a text is too long");
  return clean(data);
}

/** @param {unknown} data */
export function texts(data) {
  return items(data).map((each) => text(each));
}

/**
 * @param {unknown} data
 * @param {number} [low]
 * @param {number} [high]
 */
export function number(data, low = -limits.NUMBER, high = limits.NUMBER) {
  if (typeof data !== "number" || !Number.isInteger(data)) throw misplaced(data, "int");
  if (data < low || data > high) throw new Damaged("a number is out of range");
  return data;
}

/** @param {unknown} data */
export function numbers(data) {
  return items(data).map((each) => number(each, 0));
}

/** @param {unknown} data */
export function counts(data) {
  /** @type {Map<string, number>} */
  const found = new Map();
  for (const [name, count] of record(data)) {
    if (typeof count !== "number" || !Number.isInteger(count) || count < 0 || count >= 10 ** 12) {
      throw new Damaged("a tally is not a count");
    }
    found.set(name, count);
  }
  return found;
}

/**
 * @template {string} T
 * @param {unknown} data
 * @param {T[]} allowed
 */
export function oneOf(data, ...allowed) {
  const word = text(data);
  const found = allowed.find((each) => each === word);
  if (found === undefined) throw new Damaged("a word is not one that belongs there");
  return found;
}

/** @param {unknown} data */
export function generator(data) {
  const digits = text(data);
  if (!/^[0-9a-f]{16}$/.test(digits)) throw new Damaged("the generator's state is not 16 hex digits");
  return BigInt(`0x${digits}`);
}
