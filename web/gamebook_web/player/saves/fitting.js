// Fitting a game from a save to what the book declares now. Nothing that has happened is run again.

import { Question } from "../presentation/scene.js";
import * as changes from "../runtime/machine/changes.js";
import { value } from "../runtime/machine/expressions.js";
import { windBack } from "../runtime/machine/history.js";
import { Frame } from "../runtime/machine/state.js";
import { Asking, Throwing } from "../runtime/machine/stops.js";
import * as turns from "../runtime/machine/turns.js";
import { slotsRead } from "../runtime/program/liveness.js";
import { BEGIN } from "../runtime/program/program.js";
import { Copy, Thing } from "../runtime/values.js";
import { survey } from "./places.js";
import { Unfit } from "./stacks.js";

/** @import { Dice } from "../runtime/dice.js" */
/** @import { Machine } from "../runtime/machine/machine.js" */
/** @import { Instruction } from "../runtime/program/instruction_set.js" */
/** @import { Losses } from "./notices.js" */
/** @import { Waiting } from "./stacks.js" */

/**
 * Give a first value to each stat, field and local that the book has gained, and apply its ranges.
 * @param {Machine} m
 * @param {Waiting[]} stack
 * @param {Losses} losses
 */
export function complete(m, stack, losses) {
  let frames = stack.map((waiting) => waiting.frame);
  m.frames = frames;
  const [generator, faces, preparing] = [m.generator, m.state.faces, m.isPreparing()];
  m.frames = [];
  // Rolls that the game itself will not meet.
  m.generator = BigInt.asUintN(64, ~m.seed);
  m.quiet = true;
  turns.pushFirstValues(m);
  const underWay = new Set(frames.map(job));
  m.frames = m.frames.filter((frame) => !underWay.has(job(frame)));
  if (preparing) {
    frames = [...frames.slice(0, 2), ...m.frames, ...frames.slice(2)];
  } else {
    m.run();
    applyRanges(m, losses);
    turns.arm(m);
  }
  m.frames = frames;
  for (const [height, { frame }] of stack.entries()) {
    const awaited = stack.at(height + 1)?.frame.result;
    for (const slot of survey(frame.routine).alive[frame.pc]) {
      if (slot !== awaited) supply(m, stack, height, slot);
    }
  }
  const tallies = m.state.players.map((player) => player.tallies);
  windBack(tallies, m.journal);
  m.refresh();
  m.generator = generator;
  m.state.faces = faces;
  m.quiet = false;
}

/**
 * Tell apart the frames that give first values. A copy's fields are the same whoever fills them.
 * @param {Frame} frame
 */
function job({ routine, locals, seat }) {
  const owner = routine.names[0] === "self" ? locals[0] : null;
  if (owner instanceof Copy) return `${routine.name}\n#${owner.number}`;
  return `${routine.name}\n${owner instanceof Thing ? owner.name : ""}\n${seat}`;
}

/**
 * @param {Machine} m
 * @param {Losses} losses
 */
function applyRanges(m, losses) {
  for (const player of m.state.players) {
    for (const [name, variable] of m.program.variables) {
      const holder = variable.shared ? m.state.vars : player.stats;
      const before = holder.get(name);
      if (before !== undefined && (variable.low !== null || variable.high !== null)) {
        const clamped = changes.clamp(m, player, variable, before);
        if (variable.label && typeof clamped === "number" && clamped !== before) {
          losses.clamped.set(variable.label, clamped);
        }
        holder.set(name, clamped);
      }
    }
  }
}

/**
 * Work out a local that the save lacks, if that takes no more than an expression or a roll.
 * @param {Machine} m
 * @param {Waiting[]} stack
 * @param {number} height
 * @param {number} slot
 */
function supply(m, stack, height, slot) {
  const { frame, missing } = stack[height];
  if (!missing.delete(slot)) return;
  const routine = frame.routine;
  const definitions = survey(routine).definitions.get(slot) ?? [];
  const isParameter = !definitions.length && (routine.sort === "rule" || routine.sort === "table") && height > 0;
  const readerHeight = isParameter ? height - 1 : height;
  const reader = stack[readerHeight].frame;
  /** @type {Instruction | null} */
  let definition = null;
  if (isParameter) {
    const call = reader.routine.code.at(reader.pc - 1);
    if (call?.op === "Call" && slot < call.arguments.length) {
      definition = { op: "Let", slot, value: call.arguments[slot] };
    }
  } else if (definitions.length === 1 && definitions[0] < frame.pc) {
    definition = routine.code[definitions[0]];
  }
  if (!definition || !["Let", "RollDice", "Pick"].includes(definition.op)) throw new Unfit();
  for (const needed of [...slotsRead(definition, true)].sort((a, b) => a - b)) supply(m, stack, readerHeight, needed);
  m.me = m.state.players[reader.seat];
  if (definition.op === "Let") frame.locals[slot] = value(m, reader, definition.value);
  else m.runOne(frame, definitions[0]);
}

/**
 * Offer the menu, or ask for the answer or the dice, that the top frame stands at. Throws Unfit.
 * @param {Machine} m
 * @param {number[]} thrown
 * @param {string | null} prompt
 */
export function waitAgain(m, thrown, prompt) {
  const stop = standAtTop(m);
  // Every choice is closed now, or the roll has become a secret one.
  if (stop === null) throw new Unfit();
  if (stop instanceof Asking && prompt !== null) {
    const { kind, low, high, faces } = stop.question;
    m.stop = new Asking(stop.key, stop.slot, new Question(kind, prompt, low, high, faces), stop.expecting);
  } else if (stop instanceof Throwing) {
    m.stop = prompt === null ? stop : new Throwing(stop.key, stop.dice, prompt);
    m.thrown = couldBegin(stop.dice, thrown) ? thrown : [];
  }
}

/**
 * @param {Machine} m
 * @returns {Machine["stop"]}
 */
function standAtTop(m) {
  const frame = m.frames[m.frames.length - 1];
  m.me = m.state.players[frame.seat];
  m.ownDice = m.showing = true;
  m.stop = null;
  m.runOne(frame, frame.pc);
  m.showing = false;
  return m.stop;
}

/**
 * @param {Dice} dice
 * @param {number[]} faces
 */
export function couldBegin(dice, faces) {
  return dice.missing(faces) > 0 && faces.every((face) => face >= 1 && face <= dice.sides);
}

/**
 * Move a player whose page is gone to the last of theirs that the book still has.
 * @param {Machine} m
 * @param {number} seat
 * @param {string[]} visited
 * @param {string} oldTitle
 * @param {Losses} losses
 */
export function rehome(m, seat, visited, oldTitle, losses) {
  const [player, program] = [m.state.players[seat], m.program];
  const name = [...player.tallies.keys(), ...visited].reverse().find((each) => program.titles.has(each));
  player.here = program.page(name ?? program.start ?? "");
  if (!player.out) losses.moved.push([m.nameOf(player), oldTitle, player.here]);
}

/**
 * A finished game runs no more, but its scene is still that of the player who was last at the top.
 * @param {Machine} m
 * @param {number} seat
 */
export function rest(m, seat) {
  m.frames = [new Frame(m.program.routine(BEGIN), [], seat, 0)];
}
