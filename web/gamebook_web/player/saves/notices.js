// Telling a player what an edit to the book has done to their game.

/** @import { Words } from "../presentation/words.js" */
/** @import { Page } from "../runtime/values.js" */

/** What a state had to give up, to fit the book. Each is known by its label. */
export class Losses {
  constructor() {
    /** @type {Set<string>} */
    this.gone = new Set();
    /** @type {Set<string>} */
    this.afresh = new Set();
    /** @type {Map<string, number>} */
    this.clamped = new Map();
    /** @type {[string | null, string, Page][]} A player's name, the old page's title, and the new page. */
    this.moved = [];
  }
}

/**
 * @param {Words} words
 * @param {Set<string>} labels
 */
function series(words, labels) {
  const shown = [...labels].slice(0, 10);
  if (labels.size > 10) shown.push(words.say("edited.others", { number: labels.size - 10 }));
  return words.series(shown);
}

/**
 * @param {Words} words
 * @param {string | null} name
 * @param {string} oldTitle
 * @param {Page} page
 */
function moved(words, name, oldTitle, page) {
  const old = words.say(oldTitle ? "edited.titled_page" : "edited.untitled_old_page", { title: oldTitle });
  const now = words.say(page.title ? "edited.titled_page" : "edited.untitled_new_page", { title: page.title });
  return words.say(name ? "edited.player_moved" : "edited.you_moved", { name, old, new: now });
}

/**
 * @param {Words} words
 * @param {Losses} losses
 * @param {number} takenBack
 * @param {Page | null} here
 * @param {boolean} [begunAgain]
 */
export function notice(words, losses, takenBack, here, begunAgain = false) {
  const said = [];
  if (takenBack) said.push(words.say("edited.taken_back", { count: takenBack }));
  else if (begunAgain) said.push(words.say("edited.begun_again"));
  if (said.length && here?.title) said.push(words.say("edited.now_at", { page: here.title }));
  for (const [name, oldTitle, page] of losses.moved) said.push(moved(words, name, oldTitle, page));
  if (losses.gone.size) said.push(words.say("edited.lost", { things: series(words, losses.gone) }));
  if (losses.afresh.size) {
    said.push(words.say("edited.afresh", { count: losses.afresh.size, stats: series(words, losses.afresh) }));
  }
  for (const [label, value] of losses.clamped) said.push(words.say("edited.clamped", { label, value }));
  return said.length ? [words.say("edited"), ...said].join(" ") : null;
}
