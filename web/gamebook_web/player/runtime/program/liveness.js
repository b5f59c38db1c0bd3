// Which locals can still matter at each instruction.

import { reads, shows, targets, walk, writes } from "./instruction_set.js";

/** @import { Instruction, Routine } from "./instruction_set.js" */

/** @type {WeakMap<Routine, Map<boolean, number[][]>>} */
const known = new WeakMap();

/** @param {Instruction[]} code */
export function successors(code) {
  /** @type {number[]} */
  let blockEnds = [];
  return code.map((instruction, position) => {
    blockEnds = blockEnds.filter((end) => end > position);
    // A guest who is put out leaves an `as` block from anywhere.
    const found = [...targets(instruction, position), ...blockEnds];
    if (instruction.op === "EnterAs") blockEnds.push(instruction.end);
    return found;
  });
}

/**
 * A quiet machine skips all wording. A slot that the instruction itself fills first does not count.
 * @param {Instruction} instruction @param {boolean} quiet
 */
export function slotsRead(instruction, quiet) {
  const own = new Set(instruction.op === "Menu" ? writes(instruction) : []);
  const read = [];
  for (const part of walk(quiet ? reads(instruction) : [...reads(instruction), ...shows(instruction)])) {
    if (part === null || typeof part !== "object") continue;
    if (part.op === "Comprehension") own.add(part.slot);
    if (part.op === "GetLocal") read.push(part.slot);
  }
  return new Set(read.filter((slot) => !own.has(slot)));
}

/**
 * Return, for each position, the slots that may be read before they are written.
 * @param {Routine} routine @param {boolean} quiet @returns {number[][]}
 */
export function live(routine, quiet) {
  const both = known.get(routine) ?? new Map();
  known.set(routine, both);
  if (!both.has(quiet)) both.set(quiet, workOut(routine.code, quiet));
  return both.get(quiet);
}

/** @param {Instruction[]} code @param {boolean} quiet */
function workOut(code, quiet) {
  const following = successors(code);
  const written = code.map(writes);
  const alive = code.map((instruction) => slotsRead(instruction, quiet));
  let changed = true;
  while (changed) {
    changed = false;
    for (let position = code.length - 1; position >= 0; position--) {
      const now = alive[position];
      const before = now.size;
      for (const after of following[position]) {
        for (const slot of alive[after]) if (!written[position].includes(slot)) now.add(slot);
      }
      changed ||= now.size > before;
    }
  }
  return alive.map((slots) => [...slots].sort((a, b) => a - b));
}
