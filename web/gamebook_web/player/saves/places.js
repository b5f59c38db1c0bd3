// Describing by their source the places where a routine can wait, and finding them in another edition.
//
// A description holds several independent signs of a place, so that an edit to one leaves the others. It also
// describes the place's rivals, so that one that has been removed is not mistaken for its neighbour.

import { lookUp, slice, split } from "../builtins.js";
import * as code from "../runtime/program/instruction_set.js";
import { live } from "../runtime/program/liveness.js";
import { checksum } from "./checksum.js";

/** @import { Expression, Instruction, Option, Routine } from "../runtime/program/instruction_set.js" */

// On either side.
const MOST_RIVALS = 4;
const MOST_MARKS = 60;
// What tells apart two choices with one label.
const TWIN = / #[0-9a-f]{8}( \d+\/\d+)?$/;
// The checksum of no text.
const EMPTY = "00000000";
const OTHER_SORTS = new Map([
  ["New", "new"],
  ["Gain", "gain"],
  ["Lose", "lose"],
  ["Settle", "settle"],
  ["LeaveAs", "leave"],
]);

export class Place {
  /**
   * @param {string} sort Such as "menu", "roll", "call fight" or "set gold". No edit turns one into another.
   * @param {string[]} marks Pieces of its source.
   * @param {string} within The label of the choice whose body it is in.
   * @param {string} lead A checksum of the prose before it.
   * @param {number} nth Among those of its sort in its routine; it only settles ties.
   */
  constructor(sort, marks, within, lead, nth) {
    this.sort = sort;
    this.marks = marks;
    this.within = within;
    this.lead = lead;
    this.nth = nth;
  }
}

export class Description {
  /**
   * @param {Place} place
   * @param {Place[]} rivals
   * @param {Map<string, string>} origins Where each local's first value came from, so that a renamed one is known.
   */
  constructor(place, rivals, origins) {
    this.place = place;
    this.rivals = rivals;
    this.origins = origins;
  }
}

/** The places and the locals of one routine. */
export class Survey {
  /** @param {Routine} routine */
  constructor(routine) {
    this.names = routine.names;
    this.alive = live(routine, false);
    /** @type {Map<number, string>} */
    this.origins = new Map();
    for (let slot = 0; slot < routine.arity; slot++) this.origins.set(slot, `parameter ${slot + 1}`);
    /** @type {Map<number, number[]>} The instructions that give each local a first value. */
    this.definitions = new Map();
    /** @type {Map<number, Place>} */
    this.places = new Map();
    /** @type {Map<string, number[]>} */
    this.bySort = new Map();
    /** @type {Map<number, [string, string]>} For the save format: each description's name and JSON. */
    this.texts = new Map();

    let lead = "";
    /** @type {Map<number, [number, string]>} By where each body starts: where its menu ends, and its label. */
    const choices = new Map();
    /** @type {[number, string][]} */
    let bodies = [];
    for (const [pc, instruction] of routine.code.entries()) {
      bodies = bodies.filter(([end]) => end > pc);
      const choice = choices.get(pc);
      if (choice) bodies.push(choice);
      const found = this.#sortAndMarks(instruction);
      if (found) {
        const twins = listUnder(this.bySort, found[0]);
        const marks = [...new Set(found[1])].slice(0, MOST_MARKS);
        this.places.set(pc, new Place(found[0], marks, bodies.at(-1)?.[1] ?? "", lead, twins.length));
        twins.push(pc);
      }
      if (instruction.op === "Say") {
        lead = this.#checksum(code.texts(instruction.prose));
      } else if (instruction.op === "Menu") {
        for (const option of instruction.options) choices.set(option.entry, [instruction.skip, labelOf(option)]);
      }
      for (const slot of instruction.op === "SetLocal" ? [] : code.writes(instruction)) {
        listUnder(this.definitions, slot).push(pc);
        if (!this.origins.has(slot)) this.origins.set(slot, this.#origin(instruction));
      }
    }
  }

  /**
   * Return null for an instruction that no routine can be left waiting at, or after.
   * @param {Instruction} instruction
   * @returns {[string, string[]] | null}
   */
  #sortAndMarks(instruction) {
    const operands = () =>
      code
        .reads(instruction)
        .slice(0, MOST_MARKS)
        .map((operand) => this.#checksum([operand]));
    switch (instruction.op) {
      case "Menu": {
        const labels = instruction.options.map(labelOf);
        const commands = instruction.options.map((option) => option.commandsChecksum);
        const firstWords = labels.filter((label) => label.includes(" ")).map((label) => split(label)[0]);
        return ["menu", [...labels, ...commands.filter((each) => each !== EMPTY), ...firstWords]];
      }
      case "Ask": {
        const name = this.names[instruction.slot];
        return [`ask ${instruction.kind}`, name ? [instruction.source, name] : [instruction.source]];
      }
      case "RollDice":
        return ["roll", [instruction.source, this.#origin(instruction)]];
      case "Call":
        return [`call ${instruction.routine}`, [instruction.source, ...operands()]];
      case "SetVariable":
        return [`set ${instruction.name}`, operands()];
      case "SetInitial":
        return [`raise ${instruction.name}`, operands()];
      case "SetField":
        return [`set .${instruction.name}`, operands()];
      case "Fire":
        return [`fire ${instruction.event}`, operands()];
      default: {
        const sort = OTHER_SORTS.get(instruction.op);
        return sort ? [sort, operands()] : null;
      }
    }
  }

  /** @param {Instruction} instruction */
  #origin(instruction) {
    switch (instruction.op) {
      case "Call":
        return `call ${instruction.routine}`;
      case "Let":
        return this.#checksum(code.reads(instruction));
      case "RollDice":
        return `roll ${this.#checksum(code.reads(instruction))}`;
      default:
        return instruction.op.toLowerCase();
    }
  }

  /**
   * Of the names and plain values in some code, which outlast a change to the instruction set.
   * @param {Expression[]} expressions
   */
  #checksum(expressions) {
    const words = [...code.walk(expressions)].map((expression) => this.#word(expression));
    return checksum(words.filter(Boolean).join(" "));
  }

  /** @param {Expression} expression */
  #word(expression) {
    if (expression === null) return "nothing";
    if (typeof expression !== "object") return String(expression);
    switch (expression.op) {
      case "GetLocal":
        // A slot is a position, so its origin stands for it.
        return this.origins.get(expression.slot) ?? "";
      case "NamedWord":
      case "NamedThing":
      case "GetStat":
      case "GetVar":
      case "GetField":
      case "BuiltIn":
        return expression.name;
      default:
        return "";
    }
  }

  /**
   * Return the slot of each local that has been made by then, by its name in a save.
   * @param {number} pc
   */
  localsAt(pc) {
    /** @type {Map<string, number>} */
    const named = new Map();
    for (const [slot, name] of this.names.entries()) {
      if (name && (this.definitions.get(slot)?.[0] ?? -1) < pc) named.set(name, slot);
    }
    // Those that are still to be read may share a name, or have none.
    /** @type {Map<string, number>} */
    const seen = new Map();
    for (const slot of this.alive[pc]) {
      const name = this.names[slot] || `(${this.origins.get(slot) ?? ""})`;
      const times = (seen.get(name) ?? 0) + 1;
      seen.set(name, times);
      named.set(times === 1 ? name : `${name} ${times}`, slot);
    }
    return named;
  }

  /**
   * @param {number} pc
   * @param {number} resumes
   */
  describe(pc, resumes) {
    const place = lookUp(this.places, pc);
    const twins = this.bySort.get(place.sort) ?? [];
    const near = twins.slice(Math.max(0, place.nth - MOST_RIVALS), place.nth + MOST_RIVALS + 1);
    const rivals = near.filter((other) => other !== pc).map((other) => lookUp(this.places, other));
    const origins = new Map([...this.localsAt(resumes)].map(([name, slot]) => [name, this.origins.get(slot) ?? ""]));
    return new Description(place, rivals, origins);
  }

  /**
   * Return how like the old place the likest here is, and its position.
   * @param {Description} old
   * @returns {[number, number] | null}
   */
  find(old) {
    const found = [];
    for (const pc of this.bySort.get(old.place.sort) ?? []) {
      const place = lookUp(this.places, pc);
      const like = likeness(old.place, place);
      if (hasSign(old.place, place) && old.rivals.every((rival) => likeness(rival, place) <= like)) {
        found.push({ like, distance: Math.abs(place.nth - old.place.nth), pc });
      }
    }
    found.sort((a, b) => b.like - a.like || a.distance - b.distance || a.pc - b.pc);
    return found.length ? [found[0].like, found[0].pc] : null;
  }
}

/**
 * @template K
 * @param {Map<K, number[]>} lists
 * @param {K} key
 */
function listUnder(lists, key) {
  const list = lists.get(key) ?? [];
  lists.set(key, list);
  return list;
}

/** @param {Option} option */
function labelOf(option) {
  return slice(option.key.replace(TWIN, ""), 0, 200);
}

/**
 * @param {Place} a
 * @param {Place} b
 */
function likeness(a, b) {
  const together = new Set([...a.marks, ...b.marks]).size;
  const shared = new Set(a.marks).size + new Set(b.marks).size - together;
  const byMarks = together ? Math.floor((4_000 * shared) / together) : 4_000;
  return byMarks + (a.lead === b.lead ? 1_000 : 0) + (a.within === b.within ? 1_000 : 0) + (a.nth === b.nth ? 1 : 0);
}

/**
 * A call or a change is known by its sort, which names a rule or a stat. A stop needs more.
 * @param {Place} a
 * @param {Place} b
 */
function hasSign(a, b) {
  if (!["menu", "ask", "roll"].includes(split(a.sort)[0])) return true;
  return a.marks.some((mark) => b.marks.includes(mark)) || (a.lead === b.lead && a.lead !== "");
}

/** @type {WeakMap<Routine, Survey>} */
const surveys = new WeakMap();

/** @param {Routine} routine */
export function survey(routine) {
  const known = surveys.get(routine) ?? new Survey(routine);
  surveys.set(routine, known);
  return known;
}
