// Opening a save of version 1, which holds checkpoints, and the answers and rolls that followed each.
//
// The states between are not in it, so they are played again, once, under the book's present rules.

import { Fault, UsageError } from "../errors.js";
import { Ending } from "../presentation/scene.js";
import { Dice } from "../runtime/dice.js";
import * as limits from "../runtime/limits.js";
import * as answers from "../runtime/machine/answers.js";
import { Snapshot, windBack } from "../runtime/machine/history.js";
import { Machine } from "../runtime/machine/machine.js";
import { Frame } from "../runtime/machine/state.js";
import { Throwing } from "../runtime/machine/stops.js";
import * as turns from "../runtime/machine/turns.js";
import { BEGIN } from "../runtime/program/program.js";
import { readAnswer } from "./archive.js";
import * as events from "./events.js";
import * as fitting from "./fitting.js";
import * as renames from "./renames.js";
import { Damaged, optional } from "./shapes.js";
import * as shapes from "./shapes.js";
import { Unfit, Waiting } from "./stacks.js";
import * as states from "./states.js";

/** @import { Marks, Tallies } from "../runtime/machine/history.js" */
/** @import { Routine } from "../runtime/program/instruction_set.js" */
/** @import { Program } from "../runtime/program/program.js" */
/** @import { Losses } from "./notices.js" */
/** @import { JsonObject } from "./shapes.js" */

/**
 * @typedef {object} Replayed
 * @property {Snapshot[]} history Oldest first.
 * @property {Tallies} tallies
 * @property {Losses} losses
 * @property {boolean} elsewhere It does not wait for what the saved game did.
 * @property {[Machine, Losses]} stranded The newest checkpoint.
 * @property {Fault | null} fault
 */

/** Takes the faces of its rolls from the save. */
class Replayer extends Machine {
  /** @type {{ key: string, faces: number[] }[]} */
  logged = [];

  /**
   * Find a roll under its key or, if it was reworded, under one that is gone.
   * @param {string} key
   * @param {Dice} dice
   */
  #faces(key, dice) {
    const { name, code } = this.frames[this.frames.length - 1].routine;
    this.spend(Math.floor(this.logged.length / 10));
    const fittingRolls = this.logged.slice(0, 1_000).filter((entry) => dice.fits(entry.faces));
    let found = fittingRolls.find((entry) => entry.key === key);
    if (!found && fittingRolls.length) {
      const rolls = code.filter((each) => each.op === "RollDice" || each.op === "Pick");
      const present = new Set(rolls.map((each) => `${name} ~ ${each.source}`));
      found = fittingRolls.find((entry) => entry.key.startsWith(`${name} ~ `) && !present.has(entry.key));
    }
    if (found) this.logged.splice(this.logged.indexOf(found), 1);
    return found?.faces ?? [];
  }

  /**
   * @override
   * @type {Machine["roll"]}
   */
  roll(f, slot, dice, key, label, secret) {
    const faces = this.#faces(key, dice);
    if (faces.length) this.thrown = faces;
    return super.roll(f, slot, dice, key, label, secret);
  }

  /**
   * @override
   * @param {Frame} f
   * @param {number} slot
   * @param {number} size
   * @param {string} key
   */
  pick(f, slot, size, key) {
    this.picks = this.#faces(key, new Dice(1, size));
    return super.pick(f, slot, size, key);
  }
}

/**
 * @param {Program} program
 * @param {JsonObject} data
 * @returns {Replayed}
 */
export function replay(program, data) {
  const seed = shapes.generator(data.get("seed"));
  const tallies = states.readTallies(program, data.get("tallies"));
  const records = [...shapes.items(data.get("history")), data.get("checkpoint")].map(shapes.record);
  if (records.length > 10 * limits.UNDO) throw new Damaged("it has an impossible number of checkpoints");
  const waiting = new Set(shapes.texts(data.get("waiting")).map((key) => renames.key(program, key)));
  let answered = shapes.number(data.get("answers"), 0) + 1;
  /** @type {{ snapshot: Snapshot, tallies: Tallies, losses: Losses }[]} */
  let stops = [];
  /** @type {[Machine, Losses] | undefined} */
  let stranded;
  /** @type {Fault | null} */
  let fault = null;
  /** @type {JsonObject} */
  let flat = new Map();
  let position = records.length;
  let m;
  do {
    position--;
    const record = records[position];
    const newest = position === records.length - 1;
    if (!newest) windBack(tallies, marksOf(program, record, tallies.length));
    flat = states.earlier(flat, record);
    const steps = shapes.items(record.get("steps")).map(shapes.record);
    if (!steps.length || steps.some((step, at) => step.has("answer") !== at > 0)) {
      throw new Damaged("its steps are out of order");
    }
    answered = Math.max(0, answered - steps.length);
    const decoder = new states.Decoder(program, flat, tallies.length, false);
    const losses = decoder.losses;
    m = new Replayer(program, decoder.state, seed);
    standWith(m, shapes.generator(steps[0].get("generator")), tallies);
    for (const seat of decoder.adrift.keys()) {
      const marks = records.slice(0, position).flatMap((each) => marksOf(program, each, tallies.length));
      const visited = marks.filter(([by]) => by === seat).map(([, key]) => key);
      fitting.rehome(m, seat, visited, "", losses);
    }
    stranded ??= [standWith(new Machine(program, m.state.copy(), seed), m.generator, tallies), losses];
    const found = [];
    try {
      start(m, record, decoder);
      for (const snapshot of play(m, steps, answered)) {
        // The saved game had not ended there.
        if (m.stop instanceof Ending && (waiting.size || !newest || found.length + 1 < steps.length)) break;
        found.push({ snapshot, tallies: m.state.players.map((player) => new Map(player.tallies)), losses });
      }
    } catch (error) {
      if (error instanceof Fault) fault ??= error;
      else if (!(error instanceof Unfit || error instanceof UsageError)) throw error;
    }
    stops = [...found, ...stops];
  } while (position > 0 && stops.length <= limits.UNDO);

  const last = stops.at(-1);
  if (!last) return { history: [], tallies, losses: stranded[1], elsewhere: true, stranded, fault };
  for (let at = 1; at < stops.length; at++) stops[at].snapshot.marks = raised(stops[at - 1].tallies, stops[at].tallies);
  last.snapshot.putBack(m, last.tallies);
  const elsewhere = waiting.size ? !answers.awaited(m).some((key) => waiting.has(key)) : !(m.stop instanceof Ending);
  const history = stops.map((stop) => stop.snapshot);
  return { history, tallies: last.tallies, losses: last.losses, elsewhere, stranded, fault };
}

/**
 * @param {Machine} m
 * @param {bigint} generator
 * @param {Tallies} tallies
 */
function standWith(m, generator, tallies) {
  m.generator = generator;
  for (const player of m.state.players) player.tallies = new Map(tallies[player.index]);
  return m;
}

/**
 * @param {Program} program
 * @param {JsonObject} record
 * @param {number} players
 * @returns {Marks}
 */
function marksOf(program, record, players) {
  return shapes.items(record.get("tallied")).map((mark) => {
    const [seat, key] = shapes.row(mark, 2);
    return [shapes.number(seat, 1, players) - 1, renames.key(program, shapes.text(key))];
  });
}

/**
 * @param {Tallies} before
 * @param {Tallies} after
 */
function raised(before, after) {
  /** @type {Marks} */
  const marks = [];
  for (const [seat, own] of after.entries()) {
    for (const [key, count] of own) {
      for (let had = before[seat].get(key) ?? 0; had < count; had++) marks.push([seat, key]);
    }
  }
  return marks;
}

/**
 * Make the machine stand at a checkpoint.
 * @param {Machine} m
 * @param {JsonObject} record
 * @param {states.Decoder} decoder
 */
function start(m, record, decoder) {
  const kind = shapes.oneOf(record.get("at"), "game", "turn", "page", "menu");
  if (kind === "game") {
    turns.pushOpening(m, BEGIN);
    return;
  }
  if (decoder.adrift.has(m.state.active) || m.state.players[m.state.active].out) throw new Unfit();
  fitting.complete(m, kind === "menu" ? stackOf(decoder, optional(record, "stack")) : [], decoder.losses);
  m.events = events.decode(m.program, record.get("seen"));
  m.me = m.state.players[m.state.active];
  if (kind === "turn") turns.enterTurn(m);
  else if (kind === "page") turns.enter(m);
}

/**
 * Yield the stop after each step, for as long as the book asks what it asked then.
 * @param {Replayer} m
 * @param {JsonObject[]} steps
 * @param {number} answered
 */
function* play(m, steps, answered) {
  for (const [number, step] of steps.entries()) {
    let answer = null;
    if (number) {
      const [key, via, given] = shapes.row(step.get("answer"), 3);
      answer = answers.recognise(m, readAnswer(m.program, key, given));
      if (!answer || m.hasArrived || !cameBy(m, shapes.text(via))) return;
      m.state = m.state.copy();
      m.frames = m.frames.map((frame) => frame.copy());
      answers.give(m, answer);
    }
    m.logged = shapes.items(optional(step, "rolls")).map((roll) => {
      const [key, faces] = shapes.row(roll, 2);
      return { key: renames.key(m.program, shapes.text(key)), faces: shapes.numbers(faces) };
    });
    m.generator = shapes.generator(step.get("generator"));
    m.forced = shapes.numbers(optional(step, "forced"));
    m.ownDice = step.has("thrown");
    const stop = m.run();
    if (stop instanceof Throwing) {
      const thrown = shapes.numbers(step.get("thrown"));
      m.thrown = fitting.couldBegin(stop.dice, thrown) ? thrown : [];
    }
    yield new Snapshot(m, answered + number, answer);
  }
}

/**
 * Did the same calls lead here? An answer given in one fight must not be replayed in another.
 * @param {Machine} m
 * @param {string} via
 */
function cameBy(m, via) {
  const waiting = m.frames.slice(0, -1).flatMap((frame) => (frame.pc ? [frame.routine.code[frame.pc - 1]] : []));
  const now = waiting.flatMap((call) => (call.op === "Call" ? [call.source] : [])).join(" > ");
  return now === via || now === renames.code(m.program, via);
}

/**
 * Return the position of each call, menu and question that has a name of its own. A shared name has null.
 * @param {Routine} routine
 */
function anchorsOf(routine) {
  /** @type {Map<string, number | null>} */
  const found = new Map();
  for (const [pc, instruction] of routine.code.entries()) {
    /** @param {string} name */
    const add = (name) => found.set(name, found.has(name) ? null : pc);
    if (instruction.op === "Menu") instruction.options.forEach((option) => add(`* ${option.key}`));
    else if (instruction.op === "Call") add(`~ ${instruction.routine} ${instruction.source}`);
    else if (instruction.op === "Ask") add(`~ ${instruction.source} ${instruction.kind}`);
  }
  return found;
}

/**
 * Read the stack of a checkpoint that was made at a menu, after many answers on one page.
 * @param {states.Decoder} decoder
 * @param {unknown} data
 */
function stackOf(decoder, data) {
  const { program, state } = decoder;
  const records = shapes.items(data).slice(0, limits.CALL_DEPTH + 1);
  /** @type {Waiting[]} */
  const stack = [];
  for (const [depth, each] of records.entries()) {
    const record = shapes.record(each);
    const name = renames.key(program, shapes.text(record.get("in")));
    const caller = stack.at(-1)?.frame;
    const at = caller?.routine.code[caller.pc];
    const call = at?.op === "Call" ? at : null;
    if (name !== (caller ? call?.routine : state.players[state.active].here?.name)) throw new Unfit();
    const frame = new Frame(program.routine(name), [], state.active, depth);
    const anchors = anchorsOf(frame.routine);
    const [pc] = shapes.texts(record.get("at")).flatMap((place) => anchors.get(place) ?? []);
    if (pc === undefined) throw new Unfit();
    if (caller) caller.pc += 1;
    frame.pc = pc;
    frame.result = call ? call.slot : null;
    const saved = shapes.record(record.get("locals"));
    /** @type {Set<number>} */
    const missing = new Set();
    frame.locals = frame.routine.names.map((local, slot) => {
      const value = saved.has(local) ? decoder.value(saved.get(local)) : new states.Gone(local);
      if (!(value instanceof states.Gone)) return value;
      missing.add(slot);
      return null;
    });
    stack.push(new Waiting(frame, missing));
  }
  const top = stack.at(-1)?.frame;
  if (!top || top.routine.code[top.pc].op === "Call") throw new Unfit();
  return stack;
}
