// Reading the parts of a Program from JSON, where each is `{"ItsName": [its fields, in order]}`.

import { lookUp } from "../../builtins.js";

/** @typedef {Map<string, string[]>} Forms The names of each form's fields, in camelCase. */

/** @param {Record<string, string[]>} fieldNames @returns {Forms} */
export function formsOf(fieldNames) {
  /** @param {string} name */
  const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  return new Map(Object.entries(fieldNames).map(([form, names]) => [form, names.map(camelCase)]));
}

/**
 * Return `{ op: "ItsName", ...its fields }`. Only for what the compiler wrote: the fields are not checked.
 * @param {Forms} forms @param {any} written @returns {any}
 */
export function decode(forms, written) {
  if (written === null || typeof written !== "object") return written;
  if (Array.isArray(written)) return written.map((part) => decode(forms, part));
  const [op] = Object.keys(written);
  const names = lookUp(forms, op);
  const fields = written[op];
  /** @type {Record<string, unknown>} */
  const form = { op };
  for (let at = 0; at < names.length; at++) form[names[at]] = decode(forms, fields[at]);
  return form;
}
