// The part of a machine that instructions need: the routines in progress, and the scene so far.

import { Fault, Runaway } from "../../errors.js";
import * as limits from "../limits.js";
import { PREPARE } from "../program/program.js";
import { Context } from "./context.js";
import { Frame } from "./state.js";

/** @import { Event, Fold } from "../../presentation/scene.js" */
/** @import { Program } from "../program/program.js" */
/** @import { Value } from "../values.js" */
/** @import { State } from "./state.js" */
/** @import { Stop } from "./stops.js" */

// What an instruction gives in place of a position to go on from. SWITCH says that the stack has changed, or
// that the machine has stopped.
export const SWITCH = -1;
export const RETURN = -2;

const TOO_MUCH = "the book has written too much without stopping for the player";

export class CallStack extends Context {
  #arrivalCost;

  /** @param {Program} program @param {State} state @param {bigint} seed */
  constructor(program, state, seed = 0n) {
    super(program, state, seed);
    /** @type {Frame[]} */
    this.frames = [];
    /** @type {Stop | null} */
    this.stop = null;
    /** @type {Value} Of the routine that returned last. */
    this.result = null;
    /** Of `evaluate`. */
    this.nesting = 0;
    /** `when`s and ranges wait until everything has its first value. */
    this.armed = false;
    this.watchesPlace = program.watched.has("here") || program.watched.has("visits");
    /** With more copies than this, those that nothing refers to are dropped. */
    this.collectAt = 64;
    this.#arrivalCost = 50 + Math.floor((program.variables.size * state.players.length) / 8);

    /** @type {Event[]} Since the last stop, as are those below. */
    this.events = [];
    /** @type {Fold[]} */
    this.folds = [];
    /** @type {number | null} Among the events, of the round in progress. */
    this.foldStart = null;
    /** Characters. */
    this.said = 0;
    /** A page or a turn has begun. */
    this.hasArrived = false;
  }

  /** @param {string} name @param {readonly Value[]} values @param {number} seat @param {number} depth */
  push(name, values, seat, depth) {
    const routine = this.program.routine(name);
    this.spend(routine.cost);
    if (depth > limits.CALL_DEPTH) throw new Fault(`rules are calling each other more than ${limits.CALL_DEPTH} deep`);
    const frame = new Frame(routine, values, seat, depth);
    this.frames.push(frame);
    return frame;
  }

  /** @param {Stop} stop @returns {number} */
  wait(stop) {
    this.stop = stop;
    return SWITCH;
  }

  /**
   * Go back to the start of a loop.
   * @param {Frame} _f @param {number} start @param {number} cost
   */
  goRound(_f, start, cost) {
    this.spend(cost);
    return start;
  }

  /**
   * A "page" or a "turn" is about to begin.
   * @param {string} _kind
   */
  arrive(_kind) {
    this.fuel -= this.#arrivalCost + Math.floor(this.state.copies.size / 8);
    this.hasArrived = true;
  }

  /** Are the first values of a new game still being worked out? */
  isPreparing() {
    return this.frames.length > 1 && this.frames[1].routine.name === PREPARE;
  }

  /**
   * Add an event to the scene, with about how much text it has.
   * @param {Event} event @param {number} characters
   */
  tell(event, characters) {
    this.events.push(event);
    this.said += characters;
    if (this.events.length > limits.EVENTS || this.said > limits.OUTPUT) throw new Runaway(TOO_MUCH);
  }

  /**
   * Count other text toward the size of the scene.
   * @param {number} characters
   */
  say(characters) {
    this.said += characters;
    if (this.said > limits.OUTPUT) throw new Runaway(TOO_MUCH);
  }

  /**
   * Note in a fault the lines that were running.
   * @param {Fault} fault @param {Frame} f
   */
  placed(fault, f) {
    fault.passedThrough(f.routine.file, f.routine.lines[f.pc]);
    for (const caller of [...this.frames].reverse()) {
      if (caller !== f && caller.pc) fault.passedThrough(caller.routine.file, caller.routine.lines[caller.pc - 1]);
    }
    // Between turns, blame the page.
    if (!fault.line && this.me.here) {
      const page = this.program.routine(this.me.here.name);
      fault.passedThrough(page.file, page.lines[0]);
    }
    return fault;
  }
}
