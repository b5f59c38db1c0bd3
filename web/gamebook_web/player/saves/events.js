// What the player saw, as a save holds it.

import { length } from "../builtins.js";
import {
  Answered,
  Award,
  Break,
  Change,
  Fold,
  Heading,
  Out,
  Paragraph,
  Picture,
  Roll,
  Turn,
} from "../presentation/scene.js";
import * as limits from "../runtime/limits.js";
import { Damaged, items, number, numbers, oneOf, row, text, truth } from "./shapes.js";

/** @import { Event, Styles } from "../presentation/scene.js" */
/** @import { Program } from "../runtime/program/program.js" */

// Characters of one scene.
const MOST_KEPT = 500_000;

/**
 * Return JSON. Of a vast scene, only the end is kept.
 * @param {readonly Event[]} events
 */
export function encode(events) {
  let rows = events.map(rowOf);
  let encoded = JSON.stringify(rows);
  while (length(encoded) > MOST_KEPT) {
    rows = rows.slice(Math.ceil(rows.length / 2));
    encoded = JSON.stringify(rows);
  }
  return encoded;
}

/**
 * @param {Event} event
 * @returns {unknown[]}
 */
export function rowOf(event) {
  if (event instanceof Paragraph) return ["paragraph", event.text, event.styles, event.form];
  if (event instanceof Heading) return ["heading", event.title];
  if (event instanceof Picture) return ["picture", event.path, event.alt];
  if (event instanceof Roll) {
    const { dice, faces, total, label, sides, dropped, modifier, passed, whose } = event;
    return ["roll", dice, faces, total, label, sides, dropped, modifier, passed, ...(whose ? [whose] : [])];
  }
  if (event instanceof Change) return ["change", event.label, event.amount, event.now, event.whose];
  if (event instanceof Answered) return ["answered", event.text];
  if (event instanceof Turn) return ["turn", event.name, event.player, event.turn];
  if (event instanceof Award) return ["award", event.name, event.label, event.about, event.whose];
  if (event instanceof Out) return ["out", event.name, event.title];
  return ["break"];
}

/**
 * @param {Program} program
 * @param {unknown} data
 */
export function decode(program, data) {
  const events = items(data).slice(-limits.EVENTS).map(eventOf);
  return events.filter((event) => !(event instanceof Picture) || program.pictures.has(event.path));
}

/**
 * If some of the events were left out, the folds no longer fit them, and are dropped.
 * @param {unknown} data
 * @param {unknown} seen
 * @param {number} events
 */
export function decodeFolds(data, seen, events) {
  let done = 0;
  const folds = items(data).map((each) => {
    const [start, end, rounds] = row(each, 3);
    const fold = new Fold(number(start, done), number(end, number(start) + 1), number(rounds, 1));
    done = fold.end;
    return fold;
  });
  return done <= events && events === items(seen).length ? folds : [];
}

/**
 * @param {unknown} data
 * @returns {Event}
 */
function eventOf(data) {
  const [sort, ...parts] = Array.isArray(data) ? items(data) : [];
  /** @param {string} wanted @param {number} count */
  const is = (wanted, count) => sort === wanted && parts.length === count;
  if (is("paragraph", 3)) {
    const [words, styles, form] = parts;
    return new Paragraph(text(words), stylesOf(styles), oneOf(form, "prose", "verse", "quote", "fixed"));
  }
  if (is("heading", 1)) return new Heading(text(parts[0]));
  if (is("picture", 2)) return new Picture(text(parts[0]), text(parts[1]));
  if (is("break", 0)) return new Break();
  if (sort === "roll" && parts.length >= 8) return rollOf(parts);
  if (is("change", 4)) {
    const [label, amount, now, whose] = parts;
    const by = amount === null ? null : difference(amount);
    return new Change(text(label), by, textOrNull(now), textOrNull(whose));
  }
  if (is("answered", 1)) return new Answered(text(parts[0]));
  if (is("turn", 3)) return new Turn(text(parts[0]), number(parts[1]), number(parts[2]));
  if (is("award", 4)) return new Award(text(parts[0]), text(parts[1]), text(parts[2]), textOrNull(parts[3]));
  if (is("out", 2)) return new Out(text(parts[0]), text(parts[1]));
  throw new Damaged("something that was seen is of no known sort");
}

/** @param {unknown[]} parts */
function rollOf([dice, faces, total, label, sides, dropped, modifier, passed, ...whose]) {
  const roll = new Roll(
    text(dice),
    numbers(faces),
    number(total),
    textOrNull(label),
    number(sides),
    numbers(dropped),
    difference(modifier),
    passed === null ? null : truth(passed),
  );
  roll.whose = whose.length ? text(whose[0]) : null;
  return roll;
}

/** @param {unknown} data */
function difference(data) {
  return number(data, -2 * limits.NUMBER, 2 * limits.NUMBER);
}

/** @param {unknown} data */
function textOrNull(data) {
  return data === null ? null : text(data);
}

/**
 * @param {unknown} data
 * @returns {Styles}
 */
function stylesOf(data) {
  return items(data).map((each) => {
    const [start, end, style] = row(each, 3);
    return [number(start, 0), number(end, number(start)), number(style, 1, 3)];
  });
}
