// Dice, and the one random generator.

import { decimal, grouped, isDecimal, length, stripEnd, stripStart, sum } from "../builtins.js";
import { Fault } from "../errors.js";
import { loosely } from "../text.js";
import * as limits from "./limits.js";

export const MASK = 2n ** 64n - 1n;

/**
 * Return the generator's next state, and faces from 1 to `sides`.
 * This is SplitMix64, scaled by multiplication. Seeds and saves depend on it: it must never change.
 * @param {bigint} generator @param {number} sides @param {number} number @returns {[bigint, number[]]}
 */
export function drawSeveral(generator, sides, number) {
  const faces = [];
  while (faces.length < number) {
    generator = BigInt.asUintN(64, generator + 0x9e3779b97f4a7c15n);
    let z = BigInt.asUintN(64, (generator ^ (generator >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    faces.push(Number(((z ^ (z >> 31n)) * BigInt(sides)) >> 64n) + 1);
  }
  return [generator, faces];
}

/** @param {bigint} generator @param {number} sides @returns {[bigint, number]} */
export function draw(generator, sides) {
  const [next, [face]] = drawSeveral(generator, sides, 1);
  return [next, face];
}

export class Dice {
  /**
   * @param {number} number @param {number} sides
   * @param {number} keep how many of the highest, or of the lowest if negative; 0 keeps all
   * @param {number} explode the lowest face that explodes; 0 for none
   * @param {boolean} tens d66: two six-sided dice, read as tens and units
   */
  constructor(number, sides, keep = 0, explode = 0, tens = false) {
    this.number = number;
    this.sides = sides;
    this.keep = keep;
    this.explode = explode;
    this.tens = tens;
  }

  /** Say why these dice cannot be thrown. */
  problem() {
    if (this.number < 0 || this.number > limits.DICE) {
      return `a roll takes from 0 to ${grouped(limits.DICE)} dice, not ${grouped(this.number)}`;
    }
    if (this.sides < 1 || this.sides > limits.SIDES) {
      return `a die has from 1 to ${grouped(limits.SIDES)} sides, not ${grouped(this.sides)}`;
    }
    if (this.explode && (this.explode < 2 || this.explode > this.sides)) {
      return `a d${this.sides} cannot explode on ${this.explode} and up`;
    }
    if (this.keep && this.explode) return "dice can explode or be kept, but not both";
    if (this.tens && (this.keep || this.explode)) return "d66 cannot explode or be kept";
    return null;
  }

  checked() {
    const problem = this.problem();
    if (problem) throw new Fault(problem);
    return this;
  }

  /**
   * How many more faces the roll needs, at least; negative if it has too many.
   * @param {readonly number[]} faces
   */
  missing(faces) {
    if (!this.explode) return this.number * (this.tens ? 2 : 1) - faces.length;
    let unfinished = this.number;
    let explosions = 0;
    for (let position = 0; position < faces.length; position++) {
      if (!unfinished) return position - faces.length;
      if (faces[position] >= this.explode && explosions < limits.EXPLOSIONS) {
        explosions += 1;
      } else {
        unfinished -= 1;
        explosions = 0;
      }
    }
    return unfinished;
  }

  /** @param {readonly number[]} faces */
  fits(faces) {
    return !this.missing(faces) && faces.every((face) => face >= 1 && face <= this.sides);
  }

  /**
   * The positions of the faces that are not kept.
   * @param {readonly number[]} faces
   */
  dropped(faces) {
    if (!this.keep) return [];
    const bestFirst = [...faces.keys()].sort((a, b) => this.keep * (faces[b] - faces[a]));
    return bestFirst.slice(Math.abs(this.keep)).sort((a, b) => a - b);
  }

  /** @param {readonly number[]} faces */
  total(faces) {
    if (this.tens) return sum(faces.map((face, position) => (position % 2 ? face : 10 * face)));
    if (this.keep) return sum([...faces].sort((a, b) => this.keep * (b - a)).slice(0, Math.abs(this.keep)));
    return sum(faces);
  }
}

/** @param {Dice} dice */
export function notation(dice) {
  let text = `${dice.number === 1 ? "" : dice.number}d${dice.tens ? 66 : dice.sides}`;
  if (dice.keep) text += dice.keep > 0 ? `kh${dice.keep}` : `kl${-dice.keep}`;
  if (dice.explode) text += dice.explode === dice.sides ? "!" : `!${dice.explode}`;
  return text;
}

/**
 * Read faces as a person types them: `3 4`, `3,4` or `3, 4.`
 * @param {string} text
 */
export function readFaces(text) {
  const parts = stripEnd(stripStart(loosely(text), " ,."), " ,.").split(/[ ,;+]+/);
  return parts.every((part) => isDecimal(part) && length(part) < 10 && decimal(part)) ? parts.map(decimal) : null;
}
