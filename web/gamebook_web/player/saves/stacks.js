// The pages, rules, `when`s and handlers that are waiting, as a save holds them.

import { isBlank, last, split } from "../builtins.js";
import * as limits from "../runtime/limits.js";
import { Frame } from "../runtime/machine/state.js";
import { Copy, Thing } from "../runtime/values.js";
import { checksum } from "./checksum.js";
import { Description, Place, survey } from "./places.js";
import * as renames from "./renames.js";
import { Damaged } from "./shapes.js";
import * as shapes from "./shapes.js";
import * as states from "./states.js";
import { partition } from "./partition.js";

/** @import { Program } from "../runtime/program/program.js" */
/** @import { Value } from "../runtime/values.js" */
/** @import { JsonObject } from "./shapes.js" */

// A frame waits at one of these, and after anything else.
const STOPS = ["menu", "ask", "roll", "leave"];
const MOST_FRAMES = 200_000;

/** The book no longer has the place where the game stood. */
export class Unfit extends Error {}

/** A frame from a save, and the locals that it needs but the save lacks. */
export class Waiting {
  /**
   * @param {Frame} frame
   * @param {Set<number>} missing
   */
  constructor(frame, missing) {
    this.frame = frame;
    this.missing = missing;
  }
}

/** @param {string} sort */
function isStop(sort) {
  return STOPS.includes(split(sort)[0]);
}

/**
 * Return the instruction that a frame waits at or after, or null if it has not started.
 * @param {Frame} frame
 * @param {Frame | undefined} above
 */
function positionOf(frame, above) {
  if (!above || above.routine.sort === "action") return frame.pc;
  const before = survey(frame.routine).places.get(frame.pc - 1);
  return before && !isStop(before.sort) ? frame.pc - 1 : frame.pc || null;
}

/**
 * Return the name and the JSON of the place where a frame waits.
 * @param {Frame} frame
 * @param {number} position
 */
function placeText(frame, position) {
  const known = survey(frame.routine);
  let found = known.texts.get(position);
  if (!found) {
    const { place, rivals, origins } = known.describe(position, frame.pc);
    /** @param {Place} each */
    const row = ({ sort, marks, within, lead, nth }) => [sort, marks, within, lead, nth];
    const text = shapes.dumps([row(place), rivals.map(row), origins]);
    found = [checksum(text), text];
    known.texts.set(position, found);
  }
  return found;
}

/**
 * Return the stack. Its locals go into the flat state, and the JSON of its places into `described`.
 * @param {Frame[]} frames
 * @param {JsonObject} flat
 * @param {Map<string, string>} described
 * @returns {JsonObject[]}
 */
export function encode(frames, flat, described) {
  return frames.map((frame, height) => {
    const routine = frame.routine;
    const position = positionOf(frame, frames[height + 1]);
    const record = shapes.recordOf({ in: routine.name });
    if (position === null) {
      flat.set(`locals/${height}`, states.encodeValue(frame.locals.slice(0, routine.arity)));
    } else {
      const known = survey(routine);
      const [name, text] = placeText(frame, position);
      described.set(name, text);
      record.set("at", name);
      for (const [local, slot] of known.localsAt(frame.pc)) {
        if (frame.locals[slot] !== null || known.alive[frame.pc].includes(slot)) {
          flat.set(`locals/${height}/${local}`, states.encodeValue(frame.locals[slot]));
        }
      }
    }
    const extras = shapes.filled({
      player: frame.seat && frame.seat + 1,
      depth: frame.depth,
      label: frame.label,
      secret: frame.secret,
      hosts: frame.guests.map(([seat]) => seat + 1),
    });
    return new Map([...record, ...extras]);
  });
}

/**
 * @param {Program} program
 * @param {unknown} data
 */
function placeOf(program, data) {
  const [sort, marks, within, lead, nth] = shapes.row(data, 5);
  if (isBlank(shapes.text(sort))) throw new Damaged("a place has no sort");
  const [verb, space, old] = partition(shapes.text(sort), " ");
  let sources = shapes.texts(marks);
  if (verb === "call" || verb === "roll") sources = sources.map((source) => renames.code(program, source));
  const subject = verb === "ask" ? old : renames.code(program, old);
  return new Place(verb + space + subject, sources, shapes.text(within), shapes.text(lead), shapes.number(nth));
}

/**
 * @param {Program} program
 * @param {unknown} data
 */
function descriptionOf(program, data) {
  const [place, rivals, origins] = shapes.row(data, 3);
  const names = new Map([...shapes.record(origins)].map(([name, origin]) => [name, shapes.text(origin)]));
  /** @param {unknown} each */
  const read = (each) => placeOf(program, each);
  return new Description(read(place), shapes.items(rivals).slice(0, 20).map(read), names);
}

/** Finds a saved stack again in the book as it is now. */
export class Reader {
  /**
   * @param {states.Decoder} decoder
   * @param {JsonObject} places
   */
  constructor(decoder, places) {
    this.program = decoder.program;
    this.decoder = decoder;
    this.places = places;
  }

  /**
   * Throws Unfit.
   * @param {unknown} data
   */
  stack(data) {
    const records = shapes.items(data);
    if (!records.length || records.length > MOST_FRAMES) throw new Damaged("a stack is empty, or too tall");
    /** @type {Waiting[]} */
    const found = [];
    for (const [height, each] of records.entries()) {
      const record = shapes.record(each);
      const name = renames.code(this.program, shapes.text(record.get("in")));
      const waiting = record.has("at") ? this.#started(name, record, height) : this.#queued(name, height);
      if (waiting) {
        this.#fillIn(waiting.frame, record);
        this.#link(found.at(-1)?.frame, waiting.frame);
        found.push(waiting);
      } else if (!height) {
        throw new Unfit();
      }
    }
    const top = last(found).frame;
    if (!shapes.record(last(records)).has("at")) throw new Unfit();
    if (!["Menu", "Ask", "RollDice"].includes(top.routine.code[top.pc].op)) throw new Unfit();
    return found;
  }

  /**
   * @param {number} height
   * @returns {JsonObject}
   */
  #saved(height) {
    return this.decoder.locals.get(String(height)) ?? new Map();
  }

  /**
   * A routine that has not started is only dropped if the book no longer has it.
   * @param {string} name
   * @param {number} height
   */
  #queued(name, height) {
    if (!this.program.hasRoutine(name)) return null;
    const routine = this.program.routine(name);
    const values = [];
    for (const argument of shapes.items(shapes.optional(this.#saved(height), ""))) {
      const value = this.decoder.value(argument);
      if (value instanceof states.Gone) return null;
      values.push(value);
    }
    if (values.length !== routine.arity || routine.sort === "rule" || routine.sort === "table") return null;
    return new Waiting(new Frame(routine, values, 0, 0), new Set());
  }

  /**
   * Return the routines that may be the one meant, the likeliest first.
   * @param {string} name
   */
  #namesakes(name) {
    const program = this.program;
    let names = program.hasRoutine(name) ? [name] : [];
    if (name.startsWith("when ") && !names.length) {
      // Its condition has been edited.
      names = program.whens.filter((when) => !this.decoder.watched.has(when.key)).map((when) => when.body);
    } else if (/^(\S+ )?on /.test(name)) {
      // Handlers of one event are numbered as they are declared.
      const first = name.replace(/ \(\d+\)$/, "");
      names.push(...[...program.encoded.keys()].filter((other) => other === first || other.startsWith(`${first} (`)));
    }
    return names.map((each) => program.routine(each));
  }

  /**
   * @param {string} name
   * @param {JsonObject} record
   * @param {number} height
   */
  #started(name, record, height) {
    const old = descriptionOf(this.program, this.places.get(shapes.text(record.get("at"))));
    let best = null;
    for (const routine of this.#namesakes(name)) {
      const match = survey(routine).find(old);
      if (match && (!best || match[0] > best.likeness)) best = { likeness: match[0], position: match[1], routine };
    }
    if (!best) throw new Unfit();
    const { position, routine } = best;
    const frame = new Frame(routine, [], 0, 0);
    frame.locals = routine.names.map(() => null);
    frame.pc = isStop(old.place.sort) ? position : position + 1;
    const ends = routine.code
      .slice(0, position)
      .flatMap((block) => (block.op === "EnterAs" && block.end >= position ? [block.end] : []));
    const hosts = shapes.items(shapes.optional(record, "hosts")).map((host) => this.decoder.seat(host));
    if (hosts.length !== ends.length) throw new Unfit();
    frame.guests = hosts.map((host, at) => [host, ends[at]]);
    return new Waiting(frame, this.#locals(frame, old, this.#saved(height)));
  }

  /**
   * @param {Frame} frame
   * @param {Description} old
   * @param {JsonObject} saved
   */
  #locals(frame, old, saved) {
    const known = survey(frame.routine);
    /** @type {Map<string, Value>} */
    const values = new Map();
    for (const [name, data] of saved) {
      const value = this.decoder.value(data);
      if (!(value instanceof states.Gone)) values.set(name, value);
    }
    const wanted = known.localsAt(frame.pc);
    const spare = new Set([...values.keys()].filter((name) => !wanted.has(name)));
    if (this.program.renamed.size) {
      // A part of a sum is known by the names in it, so pair those in order.
      const oldParts = [...spare].filter((name) => name.startsWith("("));
      const newParts = [...wanted.keys()].filter((name) => name.startsWith("(") && !values.has(name));
      if (oldParts.length === newParts.length) {
        for (const [at, was] of oldParts.entries()) values.set(newParts[at], values.get(was) ?? null);
      }
    }
    const missing = new Set(frame.locals.keys());
    for (const [own, slot] of wanted) {
      // It may have been renamed.
      const name = values.has(own)
        ? own
        : ([...spare].find((other) => old.origins.get(other) === known.origins.get(slot)) ?? "");
      spare.delete(name);
      const value = values.get(name);
      if (value !== undefined) {
        frame.locals[slot] = value;
        missing.delete(slot);
      }
    }
    return missing;
  }

  /**
   * @param {Frame} frame
   * @param {JsonObject} record
   */
  #fillIn(frame, record) {
    frame.seat = this.decoder.seat(shapes.optional(record, "player", 1));
    frame.depth = shapes.number(shapes.optional(record, "depth", 0), 0, limits.CALL_DEPTH);
    frame.label = record.has("label") ? shapes.text(record.get("label")) : null;
    frame.secret = shapes.truth(shapes.optional(record, "secret", false));
    const self = frame.locals[0];
    if (frame.routine.names[0] === "self" && !(self instanceof Thing || self instanceof Copy)) throw new Unfit();
  }

  /**
   * Check that a frame can stand on another, and tell it where its result goes.
   * @param {Frame | undefined} below
   * @param {Frame} frame
   */
  #link(below, frame) {
    const { name, sort } = frame.routine;
    if (!below) {
      const owner = frame.guests.length ? frame.guests[0][0] : frame.seat;
      if ((sort !== "page" && sort !== "turn") || owner !== this.decoder.state.active) throw new Unfit();
    } else if (sort === "rule" || sort === "table") {
      const call = below.routine.code.at(below.pc - 1);
      if (call?.op !== "Call" || call.routine !== name) throw new Unfit();
      frame.result = call.slot;
    } else if (sort === "page" || sort === "appendix") {
      throw new Unfit();
    }
  }
}
