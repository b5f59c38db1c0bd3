// Exact odds: all that can follow a position, and the chance of each way out.
//
// Play here ends at the first question. Finding the best of several answers is for the author's tools.

import { Chance } from "../machine/stops.js";
import * as chains from "./chains.js";
import { addWeight, TooManyOutcomes, wholeWeight } from "./distribution.js";
import { FacesNeeded } from "./explorer.js";
import { bitLength, Fraction } from "./fraction.js";

/** @import { Explorer, Key, Position } from "./explorer.js" */
/** @typedef {(at: Position) => boolean} IsGoal Asked of each position that does not wait for a roll. */

// A new position is kept, which costs memory too.
const BRANCHES_PER_NODE = 3;
// The names of the two exits, which no key has.
const PASSED = "passed";
const FAILED = "failed";

/** Counts branches tried, and work of a like size. */
export class Budget {
  /** @param {number} most */
  constructor(most) {
    this.left = most;
  }

  /** @param {number} amount */
  spend(amount) {
    this.left -= amount;
    if (this.left < 0) throw new TooManyOutcomes();
  }
}

/** All that can follow a position, for as long as only dice are rolled. */
class Graph {
  /**
   * @param {Explorer} explorer
   * @param {IsGoal} isGoal
   * @param {Budget} budget
   */
  constructor(explorer, isGoal, budget) {
    this.explorer = explorer;
    this.isGoal = isGoal;
    this.budget = budget;
    /** @type {Map<number, import("./chains.js").Row>} */
    this.rows = new Map();
    /** @type {Map<string, number>} */
    this.numbers = new Map();
    /** @type {Map<number, [Position, Chance]>} Oldest first. */
    this.pending = new Map();
    /** @type {Map<object | string, string>} */
    this.aliases = new Map();
  }

  /**
   * Write a key as text, as a Map tells arrays apart only by identity.
   * @param {Key} key
   * @returns {string}
   */
  spelled(key) {
    const parts = key.map((part) => {
      if (Array.isArray(part)) return this.spelled(part);
      if (part === null || typeof part === "number" || typeof part === "boolean") return part;
      if (!this.aliases.has(part)) this.aliases.set(part, `#${this.aliases.size}`);
      return this.aliases.get(part);
    });
    return `[${parts.join(",")};${parts.length}]`;
  }

  /**
   * @param {Position} position
   * @returns {number}
   */
  node(position) {
    const chance = position.stop instanceof Chance ? position.stop : null;
    let name;
    if (chance) name = this.spelled(this.explorer.key(position, chance));
    else name = this.isGoal(position) ? PASSED : FAILED;
    let number = this.numbers.get(name);
    if (number === undefined) {
      number = this.numbers.size;
      this.numbers.set(name, number);
      // Branches are paid for as soon as they are in sight, so that a hopeless search stops at once.
      const ahead = chance ? this.explorer.ways(chance).size : 0;
      this.budget.spend(BRANCHES_PER_NODE + ahead + Math.floor(position.state.copies.size / 10));
      if (chance) this.pending.set(number, [position, chance]);
    }
    return number;
  }

  grow() {
    for (const [number, [at, chance]] of this.pending) {
      this.pending.delete(number);
      /** @type {import("./distribution.js").Weights} */
      const weights = new Map();
      for (const [weight, position] of this.explorer.outcomes(at, chance)) {
        addWeight(weights, this.node(position), weight);
      }
      const whole = wholeWeight(weights);
      this.budget.spend(Math.floor((weights.size * bitLength(whole)) / 2_000));
      this.rows.set(number, new Map([...weights].map(([target, weight]) => [target, Fraction.of(weight, whole)])));
    }
  }
}

/**
 * Return the chance of coming to a goal. Throws TooManyOutcomes past the budget.
 * @param {Explorer} explorer
 * @param {() => Position} start
 * @param {IsGoal} isGoal
 * @param {Budget} budget
 * @returns {Fraction}
 */
export function workOut(explorer, start, isGoal, budget) {
  for (;;) {
    const graph = new Graph(explorer, isGoal, budget);
    try {
      const root = graph.node(start());
      graph.grow();
      const leaving = chains.absorb(root, graph.rows, (amount) => budget.spend(amount));
      const goal = graph.numbers.get(PASSED);
      return (goal !== undefined && leaving.get(goal)) || chains.ZERO;
    } catch (error) {
      if (!(error instanceof FacesNeeded)) throw error;
    }
  }
}
