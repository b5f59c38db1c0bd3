// How large a state is, in about the characters of its save.
//
// Values are shared in memory, so a few steps can make a state that is vast once it is written out.

import { length } from "../../builtins.js";

/** @import { Value } from "../values.js" */
/** @import { State } from "./state.js" */

export const VALUE = 8;
export const COPY = 20;

/**
 * The list is used up. Counting stops soon after it passes `most`.
 * @param {Iterable<Value>[]} pending @param {number} most
 */
export function ofValues(pending, most) {
  let total = 0;
  while (pending.length && total <= most) {
    for (const value of pending.pop() ?? []) {
      total += VALUE;
      if (typeof value === "string") total += length(value);
      else if (Array.isArray(value)) pending.push(value);
    }
  }
  return total;
}

/** @param {State} state @param {number} most */
export function ofState(state, most) {
  /** @type {Iterable<Value>[]} */
  const holders = [state.vars.values(), state.initial.values()];
  for (const player of state.players) {
    holders.push(player.stats.values(), player.initial.values(), player.pack.keys());
    for (const fields of player.own.values()) holders.push(fields.values());
  }
  for (const fields of state.copies.values()) holders.push(fields.values());
  return COPY * state.copies.size + ofValues(holders, most);
}
