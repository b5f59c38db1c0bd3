// What a reader draws: plain data, with no game logic.

import { length, signed, slice } from "../builtins.js";
import { ENGLISH } from "./words.js";

/** @typedef {number | boolean | string | null | PlainList} Plain A value as JSON gives it. */
/** @typedef {Plain[]} PlainList */
/** @typedef {[number, number, number][]} Styles Start, end, and EMPHASIS | STRONG. */
/** @typedef {{ numerator: bigint, denominator: bigint }} Ratio All that a reader needs of a Fraction. */
/** @typedef {Paragraph | Heading | Picture | Break | Roll | Change | Answered | Turn | Out | Award} Event */

export const EMPHASIS = 1;
export const STRONG = 2;

/**
 * Cut styled text into runs of one style.
 * @param {string} text @param {Styles} styles
 */
export function spans(text, styles) {
  /** @type {[string, number][]} */
  const runs = [];
  let done = 0;
  for (const [start, end, style] of styles) {
    if (start > done) runs.push([slice(text, done, start), 0]);
    runs.push([slice(text, start, end), style]);
    done = end;
  }
  if (done < length(text)) runs.push([slice(text, done), 0]);
  return runs;
}

export class Paragraph {
  /**
   * @param {string} text @param {Styles} styles
   * @param {string} form "prose", "verse", "quote", or "fixed" for a drawing in fixed-width type
   */
  constructor(text, styles = [], form = "prose") {
    this.text = text;
    this.styles = styles;
    this.form = form;
  }
}

export class Heading {
  /** @param {string} title */
  constructor(title) {
    this.title = title;
  }
}

export class Picture {
  /** @param {string} path @param {string} alt */
  constructor(path, alt) {
    this.path = path;
    this.alt = alt;
  }
}

/** A scene break. */
export class Break {
  // With no member at all, the type checker would take every other event for a Break.
  get isBreak() {
    return true;
  }
}

export class Roll {
  /**
   * @param {string} dice @param {number[]} faces @param {number} total @param {string | null} label
   * @param {number} sides
   * @param {number[]} dropped positions in `faces` that were not kept
   * @param {number} modifier
   * @param {boolean | null} passed for the roll that decides a `try`
   */
  constructor(dice, faces, total, label, sides, dropped = [], modifier = 0, passed = null) {
    this.dice = dice;
    this.faces = faces;
    this.total = total;
    this.label = label;
    this.sides = sides;
    this.dropped = dropped;
    this.modifier = modifier;
    this.passed = passed;
    /** @type {string | null} When several play. */
    this.whose = null;
  }

  get notation() {
    return this.modifier ? this.dice + signed(this.modifier) : this.dice;
  }
}

/** A gain or a loss on the sheet. */
export class Change {
  /**
   * @param {string} label
   * @param {number | null} amount null when the value is not a number
   * @param {string | null} now null for a thing in the pack
   * @param {string | null} whose when several play
   */
  constructor(label, amount, now, whose = null) {
    this.label = label;
    this.amount = amount;
    this.now = now;
    this.whose = whose;
  }

  /** In English. A reader asks its book's `Words` instead. */
  get text() {
    return ENGLISH.change(this.label, this.amount, this.now, this.whose);
  }
}

/** The answer that led to this scene. */
export class Answered {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  // Without it, the type checker would take a Paragraph or a Change for one of these.
  get isAnswer() {
    return true;
  }
}

/** A turn begins, when several play. */
export class Turn {
  /** @param {string} name @param {number} player @param {number} turn */
  constructor(name, player, turn) {
    this.name = name;
    this.player = player;
    this.turn = turn;
  }
}

/** One player of several has lost. */
export class Out {
  /** @param {string} name @param {string} title */
  constructor(name, title) {
    this.name = name;
    this.title = title;
  }
}

/** An achievement is earned, for the first time in this game. */
export class Award {
  /** @param {string} name @param {string} label @param {string} about @param {string | null} whose */
  constructor(name, label, about, whose = null) {
    this.name = name;
    this.label = label;
    this.about = about;
    this.whose = whose;
  }
}

/** Rounds that ran by themselves: `events.slice(start, end)`, which readers fold into one line that opens. */
export class Fold {
  /** @param {number} start @param {number} end @param {number} rounds */
  constructor(start, end, rounds) {
    this.start = start;
    this.end = end;
    this.rounds = rounds;
  }
}

/** A request for `text`, a `number` from `low` to `high`, or so many `faces` of real `dice`. */
export class Question {
  /**
   * @param {string} kind @param {string} prompt
   * @param {number | null} low @param {number | null} high @param {number | null} faces
   */
  constructor(kind, prompt, low = null, high = null, faces = null) {
    this.kind = kind;
    this.prompt = prompt;
    this.low = low;
    this.high = high;
    this.faces = faces;
    /** @type {string | null} The whole roll, as a book writes it. */
    this.dice = null;
    /** @type {number[]} Its faces so far, when dice have exploded. */
    this.thrown = [];
  }
}

export class Ending {
  /** @param {string} outcome @param {string} title @param {number} player */
  constructor(outcome, title, player) {
    this.outcome = outcome;
    this.title = title;
    this.player = player;
    /** Its title as the book writes it; with its outcome, one of `program.endings`. */
    this.written = "";
    /** @type {string | null} The player's, when several play. */
    this.name = null;
  }
}

/** One line of the sheet. */
export class Entry {
  /**
   * @param {string} label @param {string} value @param {string} about
   * @param {[number, number, number] | null} meter value, lowest, highest
   */
  constructor(label, value, about = "", meter = null) {
    this.label = label;
    this.value = value;
    this.about = about;
    this.meter = meter;
  }
}

export class Group {
  /** @param {string} label @param {Entry[]} entries */
  constructor(label, entries) {
    this.label = label;
    this.entries = entries;
  }
}

export class Sheet {
  /**
   * @param {number} player @param {string} name @param {string} place @param {boolean} out
   * @param {Entry[]} stats @param {Group[]} groups
   * @param {string[]} faults from lines that could not be worked out, and show "?"
   */
  constructor(player, name, place, out, stats, groups, faults) {
    this.player = player;
    this.name = name;
    this.place = place;
    this.out = out;
    this.stats = stats;
    this.groups = groups;
    this.faults = faults;
  }
}

export class Choice {
  /** @type {Ratio | null} */
  #chance = null;

  /**
   * @param {string} label @param {Styles} styles @param {boolean} enabled
   * @param {boolean} action offered by a thing in the pack, not by the page
   * @param {(() => Ratio | null) | null} weigh works out the chance, if that is still to do
   */
  constructor(label, styles, enabled, action, weigh) {
    this.label = label;
    this.styles = styles;
    this.enabled = enabled;
    this.action = action;
    this.weigh = weigh;
    /** @type {string | null} Why it is disabled, if that can be told. */
    this.reason = null;
  }

  /** The exact chance of passing a `try`, worked out when first asked for. */
  get chance() {
    if (this.weigh) {
      this.#chance = this.weigh();
      this.weigh = null;
    }
    return this.#chance;
  }
}

/**
 * The state behind a scene. Nothing is worked out until a caller looks at it.
 * @typedef {object} Ledger
 * @property {Fold[]} folds
 * @property {() => Sheet[]} sheets
 * @property {(player: number) => Sheet} sheet
 * @property {() => Entry[]} foes
 * @property {(player: number) => Map<string, Plain>} stats
 * @property {(player: number) => Map<string, number>} pack
 */

/** All that happened since the last answer, and what the game waits for now. */
export class Scene {
  /**
   * @param {string | null} page @param {number} turn
   * @param {number} player who must answer, from 1
   * @param {Event[]} events @param {Choice[]} choices @param {Question | null} ask
   * @param {Ending | null} ending @param {Ledger} ledger
   */
  constructor(page, turn, player, events, choices, ask, ending, ledger) {
    this.page = page;
    this.turn = turn;
    this.player = player;
    this.events = events;
    this.choices = choices;
    this.ask = ask;
    this.ending = ending;
    this.ledger = ledger;
  }

  get text() {
    return this.events.filter((event) => event instanceof Paragraph).map((event) => event.text);
  }

  get rolls() {
    return this.events.filter((event) => event instanceof Roll);
  }

  get changes() {
    return this.events.filter((event) => event instanceof Change);
  }

  /** The names of the achievements earned since the last answer. */
  get awards() {
    return this.events.filter((event) => event instanceof Award).map((event) => event.name);
  }

  get folds() {
    return this.ledger.folds;
  }

  /** Those being fought just now, to stand beside the sheet. */
  get foes() {
    return this.ledger.foes();
  }

  get sheets() {
    return this.ledger.sheets();
  }

  get stats() {
    return this.ledger.stats(this.player);
  }

  get pack() {
    return this.ledger.pack(this.player);
  }
}

/**
 * Round a chance for a player, never to a certainty that it is not. A half goes to the even side.
 * @param {Ratio} chance
 */
export function percent({ numerator, denominator }) {
  let rounded = (100n * numerator) / denominator;
  const twiceLeft = 2n * ((100n * numerator) % denominator);
  if (twiceLeft > denominator || (twiceLeft === denominator && rounded % 2n)) rounded += 1n;
  if (rounded === 0n && numerator > 0n) return "<1%";
  if (rounded === 100n && numerator < denominator) return ">99%";
  return `${rounded}%`;
}
