// A game's past: the whole of it, as it stood at each place where it waited for the player.

/** @import { Machine } from "./machine.js" */
/** @import { Offer } from "./stops.js" */
/** @typedef {Map<string, number>[]} Tallies Each player's. */
/** @typedef {[number, string][]} Marks Tallies that were raised, each with its player's seat. */

export class Answer {
  /**
   * @param {string} key the choice, question or roll, by its owner and source text
   * @param {number | string | number[]} value what was typed or thrown; for a choice, its checksums
   */
  constructor(key, value) {
    this.key = key;
    this.value = value;
  }
}

/** A game at one stop. Nothing in it changes afterwards: the machine goes on from a copy. */
export class Snapshot {
  /** @param {Machine} m @param {number} answers @param {Answer | Offer | null} answer */
  constructor(m, answers, answer) {
    this.state = m.state;
    this.frames = m.frames;
    this.stop = m.stop;
    /** What the player has seen since the stop before. */
    this.events = m.events;
    this.folds = m.folds;
    /** @type {Marks} */
    this.marks = m.journal;
    this.generator = m.generator;
    this.forced = m.forced;
    this.picks = m.picks;
    this.thrown = m.thrown;
    /** How many led here. */
    this.answers = answers;
    /** The last of them. */
    this.answer = answer;
    /** Of the state, as size.js counts it. */
    this.size = 0;
    /** Of the state and the scene. */
    this.weight = 0;
    /** @type {[string, string[]] | null} Its text in a save, and the places that it names. */
    this.saved = null;
  }

  /** @returns {Snapshot} */
  copy() {
    return Object.assign(Object.create(Snapshot.prototype), this, { state: this.state.copy() });
  }

  /**
   * Make a machine stand here.
   * @param {Machine} m @param {Tallies} tallies
   */
  putBack(m, tallies) {
    m.state = this.state;
    m.frames = this.frames;
    m.stop = this.stop;
    m.events = this.events;
    m.generator = this.generator;
    m.forced = this.forced;
    m.picks = this.picks;
    m.thrown = this.thrown;
    m.folds = this.folds;
    m.met = [];
    m.stores += 1;
    m.armed = !m.isPreparing();
    m.showing = false;
    for (const [seat, player] of this.state.players.entries()) player.tallies = tallies[seat];
  }
}

/** @param {Tallies} tallies @param {Marks} marks */
export function windBack(tallies, marks) {
  for (const [seat, key] of marks) {
    const count = tallies[seat].get(key) ?? 0;
    if (count > 1) tallies[seat].set(key, count - 1);
    else tallies[seat].delete(key);
  }
}
