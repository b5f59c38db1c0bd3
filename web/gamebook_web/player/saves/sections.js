// A state in sections, such as one player's stats. An answer changes few of them, and only those are encoded,
// compared and summed again. Python, which saves fast enough without, has nothing like it.
// This, storing older stops apart and page/plan.js together save a third of the script's time in a late step of Errant.

import { Summed } from "./checksum.js";
import { dumps, isSame } from "./shapes.js";
import { flatten } from "./states.js";

/** @import { Value } from "../runtime/values.js" */
/** @import { JsonObject } from "./shapes.js" */
/** @import { Holder } from "./states.js" */

export class Section {
  /** @type {Summed | null} */
  #json = null;
  /** @type {Holder[1] | null} What it was last found to match. Nothing in a stop's state changes afterwards. */
  #matched = null;

  /** @param {JsonObject} flat @param {[string, Value][]} values what it was made from */
  constructor(flat, values = []) {
    this.flat = flat;
    this.values = values;
  }

  /** Its entries, each after a comma. */
  get json() {
    return (this.#json ??= new Summed(this.flat.size ? `,${dumps(this.flat).slice(1, -1)}` : ""));
  }

  /** @param {Holder[1]} values */
  holds(values) {
    if (values === this.#matched) return true;
    let at = 0;
    for (const entry of values) {
      const own = this.values[at++];
      if (!own || own[0] !== entry[0] || !isSame(own[1], entry[1])) return false;
    }
    if (at < this.values.length) return false;
    this.#matched = values;
    return true;
  }
}

/** Makes sections, or gives those of the last state again if they are as they were. */
export class Cutter {
  /** @type {Map<string, Section[]>} By what their paths begin with. */
  #last = new Map();

  /** @param {Holder[]} holders */
  cut(holders) {
    const last = this.#last;
    this.#last = new Map();
    return holders.map(([path, values]) => {
      const section =
        last.get(path)?.find((each) => each.holds(values)) ?? new Section(flatten([[path, values]]), [...values]);
      this.#last.set(path, [...(this.#last.get(path) ?? []), section]);
      return section;
    });
  }
}

/**
 * Return the paths and values of some sections, less those of any section that is also among the others.
 * @param {Section[]} sections @param {Section[]} others
 * @returns {JsonObject}
 */
export function flatOf(sections, others = []) {
  const [flat, shared] = [new Map(), new Set(others)];
  for (const section of sections) {
    if (!shared.has(section)) section.flat.forEach((data, path) => flat.set(path, data));
  }
  return flat;
}
