// The chances beside a menu's `try` choices, within one budget, so that no player is kept waiting.

import { last } from "../../builtins.js";
import { Fault } from "../../errors.js";
import * as limits from "../limits.js";
import { Asking, Finished } from "../machine/stops.js";
import { effort, TooManyOutcomes } from "./distribution.js";
import { Explorer, Unexplorable } from "./explorer.js";
import { Budget, workOut } from "./graph.js";

/** @import { Frame, State } from "../machine/state.js" */
/** @import { Chance, Offer } from "../machine/stops.js" */
/** @import { Program } from "../program/program.js" */
/** @import { Key, Position } from "./explorer.js" */
/** @import { Fraction } from "./fraction.js" */

// What takes about as long as trying one branch.
const STEPS = 100;
// Copied, or put in a key.
const VALUES = 100;
// Of lists and fields, put in a key.
const ELEMENTS = 25;
// For dice to fall, listed.
const WAYS = 5;
// Of a distribution.
const EFFORT = 500;

const TOO_LONG = 10n ** BigInt(limits.FRACTION_DIGITS);

/**
 * @param {Key} key
 * @returns {number}
 */
function valuesWithin(key) {
  let count = 0;
  for (const part of key) {
    if (Array.isArray(part)) count += part.length + valuesWithin(part);
  }
  return count;
}

/** Pays for all its work, not only for the branches: a book can make any part of it large. */
class Weigher extends Explorer {
  /**
   * @param {Program} program
   * @param {State} state
   * @param {Budget} budget
   */
  constructor(program, state, budget) {
    super(program, state);
    this.budget = budget;
    // Work that was done before it proved to be past the budget.
    this.overdraft = 0;
  }

  /**
   * @override
   * @param {State} state
   * @param {Frame[]} frames
   */
  resume(state, frames) {
    let values = this.program.variables.size * state.players.length + state.copies.size;
    for (const frame of frames) values += 10 + frame.locals.length;
    this.budget.spend(values / VALUES);
    super.resume(state, frames);
  }

  /** @override */
  go() {
    const given = Math.min(limits.STEPS, Math.trunc(this.budget.left * STEPS));
    this.fuel = given;
    try {
      return super.go();
    } finally {
      this.payForDone((given - this.fuel) / STEPS);
    }
  }

  /**
   * @override
   * @param {Position} at
   * @param {Chance} chance
   */
  key(at, chance) {
    const key = super.key(at, chance);
    this.payForDone(key.length / VALUES + valuesWithin(key) / ELEMENTS);
    return key;
  }

  /**
   * @override
   * @param {string} key
   */
  tally(key) {
    this.spend(Math.floor(this.me.tallies.size / 10));
    super.tally(key);
  }

  /**
   * @override
   * @param {Chance} chance
   */
  ways(chance) {
    let ways = this.knownWays.get(this.kindOf(chance));
    if (ways) return ways;
    this.budget.spend(Math.floor(effort(chance.dice) / EFFORT));
    try {
      ways = super.ways(chance);
    } catch (error) {
      // About what finding that out takes.
      if (error instanceof TooManyOutcomes) this.overdraft = Math.floor(limits.TRY_BRANCHES / 4);
      throw error;
    }
    this.payForDone(Math.floor(ways.size / WAYS));
    return ways;
  }

  /** @param {number} branches */
  payForDone(branches) {
    this.overdraft = Math.max(0, branches - this.budget.left);
    this.budget.spend(branches);
  }
}

/** @param {Position} at */
function hasPassed({ stop }) {
  // A `when` asks something in the middle of the roll.
  if (Array.isArray(stop) || stop instanceof Asking) throw new Unexplorable();
  return stop instanceof Finished && stop.value === true;
}

/** Choices are always weighed from the top, so it does not matter which is asked about first. */
export class Chances {
  /**
   * @param {Program} program
   * @param {State} state
   * @param {Frame[]} frames
   * @param {Offer[]} offers
   */
  constructor(program, state, frames, offers) {
    this.program = program;
    this.state = state;
    this.frames = frames;
    this.offers = offers;
    /** @type {(Fraction | null)[]} */
    this.found = [];
    /** @type {number} */
    this.left = limits.MENU_BRANCHES;
    // This much is held back for each choice below, so that hard ones do not starve the easy ones.
    this.share = Math.floor((limits.MENU_BRANCHES - limits.TRY_BRANCHES) / offers.length);
  }

  /**
   * Return null where the chance cannot be had quickly, or at all.
   * @param {number} position
   * @returns {Fraction | null}
   */
  of(position) {
    while (this.found.length <= position) {
      const below = this.offers.length - this.found.length - 1;
      const most = Math.min(limits.TRY_BRANCHES, Math.max(this.left - below * this.share, this.share), this.left);
      const explorer = new Weigher(this.program, this.state, new Budget(most));
      this.found.push(most > 0 ? this.weigh(this.offers[this.found.length], explorer) : null);
      this.left -= most - Math.max(explorer.budget.left, 0) + explorer.overdraft;
    }
    return this.found[position];
  }

  /**
   * @param {Offer} offer
   * @param {Weigher} explorer
   * @returns {Fraction | null}
   */
  weigh(offer, explorer) {
    const { state, frames } = this;
    const { routine } = offer.frame ?? last(frames);
    explorer.goal = { routine, depth: frames.length + (offer.action ? 1 : 0) };
    const start = () => explorer.answer({ state, frames, stop: [offer] }, offer);
    try {
      const chance = workOut(explorer, start, hasPassed, explorer.budget);
      return chance.denominator < TOO_LONG ? chance : null;
    } catch (error) {
      if (error instanceof TooManyOutcomes || error instanceof Unexplorable || error instanceof Fault) return null;
      throw error;
    }
  }
}
