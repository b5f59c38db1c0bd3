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

/**
 * Return each possible total with its weight, lowest first.
 * @param {Dice} dice
 * @returns {Weights}
 */
export function totals(dice) {
  afford(dice.sides * 100);
  return dropsSome(dice) ? kept(dice) : sumOf(dice);
}

/**
 * Add one die at a time. Python raises one packed integer to a power, but it is longer than some browsers allow.
 * @param {Dice} dice
 * @returns {Weights}
 */
function sumOf(dice) {
  afford(effortOfExploding(dice));
  const die = withDie([1n], dice);
  const span = die.length - 1 - die.findIndex(Boolean);
  const whole = die.reduce((sum, weight) => sum + weight);
  const width = Math.floor((bitLength(whole) * Math.max(dice.number, 1)) / 8) + 1;
  afford((dice.number * span + 1) * Math.max(width * 12, 100));
  let weights = dice.number ? die : [1n];
  for (let thrown = 1; thrown < dice.number; thrown++) weights = withDie(weights, dice);
  return new Map(weights.flatMap((weight, total) => (weight ? [[total, weight]] : [])));
}

/**
 * Return the weight of each total from 0 up, after one more die. An exploding die is added a throw at a time,
 * as it has thousands of totals of its own.
 * @param {bigint[]} weights
 * @param {Dice} dice
 */
function withDie(weights, { sides, tens, explode }) {
  if (tens) return withFaces(withFaces(weights, 1, sides), 1, sides, 10);
  let after = withFaces(weights, 1, sides);
  if (!explode) return after;
  let stopping = withFaces(weights, 1, explode - 1);
  const ways = BigInt(sides);
  for (let explosion = 0; explosion < limits.EXPLOSIONS; explosion++) {
    after = withFaces(after, explode, sides);
    // A face that does not explode stands for every way that the later throws could have gone.
    stopping = stopping.map((weight) => weight * ways);
    for (let total = 0; total < stopping.length; total++) after[total] += stopping[total];
  }
  return after;
}

/**
 * Return the weights after adding any one face from `low` to `high`, by a sum that slides along them.
 * @param {bigint[]} weights
 * @param {number} low
 * @param {number} high
 * @param {number} worth What each pip counts for.
 */
function withFaces(weights, low, high, worth = 1) {
  /** @type {bigint[]} */
  const after = new Array(weights.length + high * worth).fill(0n);
  for (let total = low * worth; total < after.length; total++) {
    const [entering, leaving] = [total - low * worth, total - (high + 1) * worth];
    let sum = after[total - worth];
    if (entering < weights.length) sum += weights[entering];
    if (leaving >= 0) sum -= weights[leaving];
    after[total] = sum;
  }
  return after;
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
  return new Map([...done].sort(([a], [b]) => a - b));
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
