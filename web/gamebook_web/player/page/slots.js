// One book's saved games in this browser, and what has been found in it.
//
// Readers' games are kept in this layout, so every later version must read it. KEY is percent-encoded.
//   gamebook/KEY/slot/NAME        a line that says where the game stands, and then the save
//   gamebook/KEY/find/SORT/NAME   an ending's title as it was first read, or nothing for an achievement

import { length } from "../builtins.js";
import { SaveError, UsageError } from "../errors.js";
import { wordsFor } from "../presentation/words.js";
import * as limits from "../runtime/limits.js";
import { fold, oneLine } from "../text.js";
import * as storage from "./storage.js";

/** @import { Find } from "../play/finds.js" */
/** @import { Game } from "../play/game.js" */

/** @typedef {{ slot: string, summary: string, save: string }} Stored */

export const AUTOSAVE = "autosave";

export class Slots {
  #slots;
  #finds;
  /** @type {Map<string, string>} Finds that storage would not take. They last until the page is closed. */
  #unstored = new Map();

  /** @param {string} key what the book's saves are filed under */
  constructor(key) {
    this.#slots = `gamebook/${encodeURIComponent(key)}/slot/`;
    this.#finds = `gamebook/${encodeURIComponent(key)}/find/`;
  }

  /** @param {string} slot @returns {Stored | null} */
  read(slot) {
    const text = storage.read(this.#slots + slot);
    if (text === null) return null;
    const start = text.indexOf("\n") + 1;
    return { slot, summary: text.slice(0, start).trim(), save: text.slice(start) };
  }

  listing() {
    return storage.keysUnder(this.#slots).flatMap((slot) => this.read(slot) ?? []);
  }

  /**
   * Return what was stored, or null if the browser would not take it.
   * @param {Game} game @param {string} slot
   * @returns {Stored | null}
   */
  write(game, slot) {
    const stored = { slot, summary: oneLine(summary(game)), save: game.save() };
    return storage.write(this.#slots + slot, `${stored.summary}\n${stored.save}`) ? stored : null;
  }

  /**
   * Put a copy of a game in a slot, which must be empty.
   * @param {Game} game @param {string} typed
   */
  keep(game, typed) {
    const [words, slot] = [wordsFor(game.program.language), fold(oneLine(typed))];
    if (!slot || length(slot) > limits.NAME_LENGTH) {
      throw new UsageError(words.say("slot.bad_name", { most: limits.NAME_LENGTH }));
    }
    if (slot === AUTOSAVE || this.read(slot)) throw new UsageError(words.say("saves.name_taken", { slot }));
    if (!this.write(game, slot)) throw new SaveError(words.say("page.cannot_copy"));
  }

  /** @param {string} slot */
  delete(slot) {
    storage.remove(this.#slots + slot);
  }

  /** @returns {Find[]} */
  finds() {
    return [...storage.keysUnder(this.#finds), ...this.#unstored.keys()].map((key) => {
      const [sort, ...name] = key.split("/");
      return { sort, name: name.join("/"), title: storage.read(this.#finds + key) ?? this.#unstored.get(key) ?? "" };
    });
  }

  /**
   * Each has a key of its own, so two tabs cannot lose each other's.
   * @param {Find[]} finds
   */
  addFinds(finds) {
    for (const { sort, name, title } of finds) {
      const key = `${sort}/${name}`;
      if (storage.read(this.#finds + key) !== null || storage.write(this.#finds + key, title)) continue;
      if (!this.#unstored.has(key)) this.#unstored.set(key, title);
    }
  }
}

/** @param {Game} game */
export function summary({ scene, program, answers }) {
  const words = wordsFor(program.language);
  if (scene.ending) return words.say("summary.finished", { ending: scene.ending.title });
  const place = program.titles.get(scene.page ?? "");
  if (scene.turn > 1) return words.say(place ? "summary.turn_at" : "turn", { place, turn: scene.turn });
  return words.say(place ? "summary.answers_at" : "summary.answers", { place, count: answers });
}
