// The exact distribution of one throw of dice, as whole-number weights.

import * as limits from "../limits.js";
import { bitLength } from "./fraction.js";

/** @import { Dice } from "../dice.js" */
/** @typedef {Map<number, bigint>} Weights */

// Roughly: digits handled.
const MOST_WORK = 30_000_000;

/** Working this out exactly would take too long. */
export class TooManyOutcomes extends Error {}

/** @param {number} work */
function afford(work) {
  if (work > MOST_WORK) throw new TooManyOutcomes();
}

/**
 * Say about how much work `totals` does, without doing it.
 * @param {Dice} dice
 * @returns {number}
 */
export function effort(dice) {
  const { number, sides } = dice;
  if (dropsSome(dice)) {
    const binomials = Math.floor((sides * Math.abs(dice.keep) * number * (200 + number)) / 3);
    return sides * 100 + effortOfKeeping(dice) + binomials;
  }
  const throwsOfOne = dice.tens ? 2 : dice.explode ? limits.EXPLOSIONS + 1 : 1;
  const count = number * sides * (dice.tens ? 11 : throwsOfOne);
  const width = Math.floor((number * throwsOfOne * bitLength(BigInt(sides))) / 8) + 1;
  return sides * 100 + effortOfExploding(dice) + count * Math.max(width * 12, 100);
}

/** @param {Dice} dice */
function dropsSome(dice) {
  return dice.keep !== 0 && Math.abs(dice.keep) < dice.number;
}

/** @param {Dice} dice */
function effortOfKeeping({ number, sides, keep }) {
  return sides ** 2 * Math.abs(keep) ** 3 + Math.floor((sides * Math.abs(keep) * number ** 2) / 20);
}

/** @param {Dice} dice */
function effortOfExploding({ sides, explode }) {
  return explode ? limits.EXPLOSIONS ** 2 * sides * (sides - explode + 1) * 3 : 0;
}

/**
 * @param {Weights} weights
 * @param {number} total
 * @param {bigint} weight
 */
export function addWeight(weights, total, weight) {
  weights.set(total, (weights.get(total) ?? 0n) + weight);
}

/** @param {Weights} weights */
export function wholeWeight(weights) {
  let whole = 0n;
  for (const weight of weights.values()) whole += weight;
  return whole;
}

/** @param {Weights} weights */
function lowestFirst(weights) {
  return new Map([...weights].sort(([a], [b]) => a - b));
}

/**
 * Return each possible total with its weight, lowest first.
 * @param {Dice} dice
 * @returns {Weights}
 */
export function totals(dice) {
  afford(dice.sides * 100);
  return dropsSome(dice) ? kept(dice) : sumOf(dice.number, one(dice));
}

/**
 * @param {Dice} dice
 * @returns {Weights}
 */
function one(dice) {
  const sides = Array.from({ length: dice.sides }, (_, index) => index + 1);
  if (dice.tens) return new Map(sides.flatMap((tens) => sides.map((units) => [10 * tens + units, 1n])));
  let die = new Map(sides.map((face) => [face, 1n]));
  if (dice.explode) {
    afford(effortOfExploding(dice));
    for (let explosion = 0; explosion < limits.EXPLOSIONS; explosion++) {
      const whole = wholeWeight(die);
      const longer = new Map(sides.slice(0, dice.explode - 1).map((face) => [face, whole]));
      for (const face of sides.slice(dice.explode - 1)) {
        for (const [rest, weight] of die) addWeight(longer, face + rest, weight);
      }
      die = longer;
    }
  }
  return lowestFirst(die);
}

/**
 * Add one die at a time, by the steps in its weights: a plain die has only two.
 *
 * Python packs the weights into one integer, which would be longer than some browsers allow.
 * @param {number} number
 * @param {Weights} die Lowest first.
 * @returns {Weights}
 */
function sumOf(number, die) {
  const faces = [...die.keys()];
  const low = faces[0];
  const span = faces[faces.length - 1] - low;
  const width = Math.floor((bitLength(wholeWeight(die)) * Math.max(number, 1)) / 8) + 1;
  afford((number * span + 1) * Math.max(width * 12, 100));
  const steps = [];
  for (let offset = 0; offset <= span; offset++) {
    const rise = (die.get(low + offset) ?? 0n) - (die.get(low + offset - 1) ?? 0n);
    if (rise) steps.push({ offset, rise });
  }
  steps.push({ offset: span + 1, rise: -(die.get(low + span) ?? 0n) });
  let weights = [1n];
  for (let thrown = 0; thrown < number; thrown++) {
    /** @type {bigint[]} */
    const rises = new Array(weights.length + span + 1).fill(0n);
    for (const { offset, rise } of steps) {
      weights.forEach((weight, index) => (rises[index + offset] += weight * rise));
    }
    let level = 0n;
    weights = rises.slice(0, -1).map((rise) => (level += rise));
  }
  return new Map(weights.flatMap((weight, offset) => (weight ? [[number * low + offset, weight]] : [])));
}

/**
 * Return the ways to choose 0, 1, 2 and so on out of a number.
 * @param {number} number
 * @returns {bigint[]}
 */
function binomials(number) {
  const row = [1n];
  for (let n = 1; n <= number; n++) row.push((row[n - 1] * BigInt(number - n + 1)) / BigInt(n));
  return row;
}

/**
 * Deal out the faces from the best down, until as many dice are placed as are kept.
 * @param {Dice} dice
 * @returns {Weights}
 */
function kept(dice) {
  const keep = Math.abs(dice.keep);
  afford(effortOfKeeping(dice));
  /** @type {Weights[]} */
  const placed = Array.from({ length: keep }, () => new Map());
  placed[0].set(0, 1n);
  const choosing = placed.map((_, soFar) => binomials(dice.number - soFar));
  /** @type {Weights} */
  const done = new Map();
  for (let dealt = 1; dealt <= dice.sides; dealt++) {
    const face = dice.keep > 0 ? dice.sides + 1 - dealt : dealt;
    const worse = BigInt(dice.sides - dealt);
    for (let soFar = keep - 1; soFar >= 0; soFar--) {
      const wanted = keep - soFar;
      const ways = choosing[soFar].slice(wanted).reduce((sum, choices) => sum * worse + choices);
      for (const [total, weight] of placed[soFar]) {
        addWeight(done, total + wanted * face, weight * ways);
        for (let n = 1; n < wanted; n++) {
          addWeight(placed[soFar + n], total + n * face, weight * choosing[soFar][n]);
        }
      }
    }
  }
  return lowestFirst(done);
}

/**
 * Return each possible sequence of faces with its weight. Needed only where a book reads `faces`.
 * @param {Dice} dice
 * @returns {Map<number[], bigint>}
 */
export function throws(dice) {
  const finished = [];
  /** @type {number[][]} */
  const pending = [[]];
  let work = 0;
  let longest = 0;
  for (let faces = pending.pop(); faces; faces = pending.pop()) {
    if (dice.missing(faces)) {
      work += dice.sides * (200 + 10 * faces.length);
      afford(work);
      for (let face = dice.sides; face > 0; face--) pending.push([...faces, face]);
    } else {
      finished.push(faces);
      longest = Math.max(longest, faces.length);
    }
  }
  return new Map(finished.map((faces) => [faces, BigInt(dice.sides) ** BigInt(longest - faces.length)]));
}
