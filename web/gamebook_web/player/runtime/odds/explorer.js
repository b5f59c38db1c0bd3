// The players' own machine, made to stop at every roll and try each way that it can fall.

import { last, withEntry } from "../../builtins.js";
import { Dice } from "../dice.js";
import * as limits from "../limits.js";
import { Machine } from "../machine/machine.js";
import * as menus from "../machine/menus.js";
import { Arrived, Chance, Finished } from "../machine/stops.js";
import { live } from "../program/liveness.js";
import { Copy, packOrder } from "../values.js";
import { throws, totals } from "./distribution.js";

/** @import { Frame, State } from "../machine/state.js" */
/** @import { Offer, Stop } from "../machine/stops.js" */
/** @import { Routine } from "../program/instruction_set.js" */
/** @import { Program } from "../program/program.js" */
/** @import { Value } from "../values.js" */

/** @typedef {{ state: State, frames: Frame[], stop: Stop }} Position */
/** @typedef {Map<number | number[], bigint>} Ways For a roll to fall: its totals, or its faces. */

/**
 * Keys have just the shape of Python's, as the budget is charged by their size. Objects count by identity.
 * @typedef {(number | boolean | string | null | object)[]} Key
 */

/** Play depends on something that cannot be tried in every way, such as typed text. */
export class Unexplorable extends Error {}

/** A roll's faces were read, after only its totals had been tried. Start again: it is known now. */
export class FacesNeeded extends Error {}

/**
 * Stands for the faces of a roll whose totals alone were tried.
 * @extends {Array<number>}
 */
class Untold extends Array {
  key = "";
}

export class Explorer extends Machine {
  /**
   * @param {Program} program
   * @param {State} state
   */
  constructor(program, state) {
    super(program, state);
    this.quiet = true;
    this.armed = true;
    /** @type {Set<string>} The rolls whose faces matter. */
    this.byFaces = new Set();
    /** @type {{ routine: Routine, depth: number } | null} A `try` to stop at, and its depth in the stack. */
    this.goal = null;
    // Large, and seldom changed.
    this.firstTallies = state.players[state.active].tallies;
    /** @type {Map<string, Ways>} */
    this.knownWays = new Map();
  }

  // Where the machine stops

  /**
   * @override
   * @type {Machine["roll"]}
   */
  roll(f, slot, dice, key, _label, secret) {
    f.pc += 1;
    this.stop = new Chance(key, slot, dice, secret, false);
    return false;
  }

  /**
   * @override
   * @type {Machine["pick"]}
   */
  pick(f, slot, size, key) {
    f.pc += 1;
    this.stop = new Chance(key, slot, new Dice(1, size), true, true);
    return false;
  }

  /**
   * @override
   * @type {Machine["tried"]}
   */
  tried(f, passed) {
    if (this.goal?.routine === f.routine && this.goal.depth === this.frames.length) {
      this.stop = new Finished(passed);
    }
    return this.stop === null;
  }

  /**
   * @override
   * @type {Machine["arrive"]}
   */
  arrive(kind) {
    this.stop = new Arrived(kind);
  }

  /**
   * @override
   * @param {string} key
   */
  tally(key) {
    this.me.tallies = withEntry(this.me.tallies, key, (this.me.tallies.get(key) ?? 0) + 1);
  }

  /** @override */
  faces() {
    if (this.state.faces instanceof Untold) {
      this.byFaces.add(this.state.faces.key);
      throw new FacesNeeded();
    }
    return this.state.faces;
  }

  // Moving on

  /**
   * Stand at a copy of a position.
   * @param {State} state
   * @param {Frame[]} frames
   */
  resume(state, frames) {
    this.state = state.copy();
    this.frames = frames.map((frame) => frame.copy());
    this.me = this.state.players[frames.length ? last(frames).seat : state.active];
    this.armed = !this.isPreparing();
    this.stop = null;
    this.showing = false;
    this.fuel = limits.STEPS;
  }

  /** @returns {Position} */
  go() {
    const stop = this.run();
    return { state: this.state, frames: this.frames, stop };
  }

  /**
   * Name all that the ways of a roll depend on.
   * @param {Chance} chance
   */
  kindOf(chance) {
    return `${diceKey(chance.dice)} ${this.byFaces.has(chance.key)}`;
  }

  /**
   * Return the weight of each total, or of each sequence of faces if those matter.
   * @param {Chance} chance
   * @returns {Ways}
   */
  ways(chance) {
    const kind = this.kindOf(chance);
    let ways = this.knownWays.get(kind);
    if (!ways) {
      ways = this.byFaces.has(chance.key) ? throws(chance.dice) : totals(chance.dice);
      this.knownWays.set(kind, ways);
    }
    return ways;
  }

  /**
   * Yield each way that a roll can fall: its weight, and where it leads.
   * @param {Position} at
   * @param {Chance} chance
   * @returns {Generator<[bigint, Position]>}
   */
  *outcomes(at, chance) {
    const untold = new Untold();
    untold.key = chance.key;
    for (const [way, weight] of this.ways(chance)) {
      this.resume(at.state, at.frames);
      if (!chance.pick) this.state.faces = Array.isArray(way) ? way : untold;
      const total = Array.isArray(way) ? chance.dice.total(way) : way;
      last(this.frames).locals[chance.slot] = total;
      yield [weight, this.go()];
    }
  }

  /**
   * @param {Position} at
   * @param {Offer} offer
   */
  answer(at, offer) {
    this.resume(at.state, at.frames);
    menus.take(this, offer);
    return this.go();
  }

  // Telling positions apart

  /**
   * Name the stack, less the locals that will never be read.
   * @param {Position} at
   * @param {Chance} chance
   * @param {Map<Copy, number>} copies
   * @returns {Key}
   */
  stackKey(at, chance, copies) {
    /** @type {Key} */
    const key = [[chance.slot, diceKey(chance.dice)]];
    /** @type {number | null} */
    let pending = chance.slot;
    for (const frame of [...at.frames].reverse()) {
      key.push(frame.routine, frame.pc, frame.seat, frame.guests);
      for (const slot of live(frame.routine, true)[frame.pc]) {
        if (slot !== pending) key.push(named(frame.locals[slot], copies));
      }
      pending = frame.result;
    }
    return key;
  }

  /**
   * Two positions with one key have the same future.
   * @param {Position} at
   * @param {Chance} chance What it waits for.
   * @returns {Key}
   */
  key(at, chance) {
    const { state } = at;
    /** @type {Map<Copy, number>} */
    const copies = new Map();
    const key = this.stackKey(at, chance, copies);
    /** @param {Map<string, Value>} values */
    const pushValues = (values) => values.forEach((value) => key.push(named(value, copies)));
    key.push(state.active, state.turn, chance.pick ? [...state.faces] : null);
    state.whens.forEach((held) => key.push(held));
    pushValues(state.vars);
    pushValues(state.initial);
    for (const player of state.players) {
      key.push(player.here, player.out);
      player.whens.forEach((held) => key.push(held));
      key.push(player.tallies === this.firstTallies ? null : [...player.tallies]);
      pushValues(player.stats);
      pushValues(player.initial);
      for (const held of [...player.pack.keys()].sort(packOrder)) {
        key.push([named(held, copies), player.pack.get(held)]);
      }
      for (const [thing, fields] of player.own) key.push([thing, fieldsKey(fields, copies)]);
    }
    for (const part of copiesKey(state, copies)) key.push(part);
    if (copies.size && state.players.some(({ tallies }) => tallies !== this.firstTallies && namesCopy(tallies))) {
      for (const copy of copies.keys()) key.push(copy.number);
    }
    return key;
  }
}

/** @param {Dice} dice */
function diceKey(dice) {
  return [dice.number, dice.sides, dice.keep, dice.explode, dice.tens];
}

/**
 * Does a `once` name a copy?
 * @param {Map<string, number>} tallies
 */
function namesCopy(tallies) {
  return [...tallies.keys()].some((tally) => tally.includes("#"));
}

/**
 * Return a value for a key. Copies are numbered as they are met, so that their history is forgotten.
 * @param {Value} value
 * @param {Map<Copy, number>} copies
 * @returns {Key[number]}
 */
function named(value, copies) {
  if (value instanceof Copy) {
    if (!copies.has(value)) copies.set(value, copies.size);
    return [Copy, copies.get(value)];
  }
  if (Array.isArray(value)) return value.map((element) => named(element, copies));
  return typeof value === "boolean" ? [Boolean, value] : value;
}

/**
 * @param {Map<string, Value>} fields
 * @param {Map<Copy, number>} copies
 * @returns {Key}
 */
function fieldsKey(fields, copies) {
  return [...fields.keys()].sort().map((name) => [name, named(fields.get(name) ?? null, copies)]);
}

/**
 * Describe the copies met so far, and those that they refer to.
 * @param {State} state
 * @param {Map<Copy, number>} copies It grows as it is walked.
 * @returns {Key}
 */
function copiesKey(state, copies) {
  /** @type {Key} */
  const key = [];
  for (const copy of copies.keys()) key.push([copy.thing, fieldsKey(state.copies.get(copy) ?? new Map(), copies)]);
  // The pack is in order of age.
  if (copies.size > 1) key.push([...copies.keys()].sort(packOrder).map((copy) => copies.get(copy)));
  return key;
}
