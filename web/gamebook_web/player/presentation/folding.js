// Rounds that ran by themselves, gathered up so that a reader can show them as one line.

import { Award, Change, Out } from "./scene.js";

/** @import { Event, Fold } from "./scene.js" */
/** @import { Words } from "./words.js" */

export class Folded {
  /** @param {number} rounds @param {Event[]} events */
  constructor(rounds, events) {
    this.rounds = rounds;
    this.events = events;
  }
}

/** @param {Event} event */
function isNews(event) {
  return event instanceof Award || event instanceof Out;
}

/**
 * Give the events with each fold in one piece. News that must not be missed follows its fold.
 * @param {Event[]} events @param {Fold[]} folds
 * @returns {Generator<Event | Folded>}
 */
export function* folded(events, folds) {
  let done = 0;
  for (const { start, end, rounds } of folds) {
    yield* events.slice(done, start);
    const inside = events.slice(start, end);
    const hidden = inside.filter((event) => !isNews(event));
    yield new Folded(rounds, hidden);
    yield* inside.filter(isNews);
    done = end;
  }
  yield* events.slice(done);
}

/**
 * Return one change for each stat or thing, leaving out those that end as they began.
 * @param {Event[]} events
 */
export function netChanges(events) {
  /** @type {Map<string, Change>} */
  const net = new Map();
  for (const { label, amount, now, whose } of events.filter((event) => event instanceof Change)) {
    const key = JSON.stringify([whose, label, now === null]);
    const known = net.get(key);
    const earlier = known ? known.amount : 0;
    net.set(key, new Change(label, earlier === null || amount === null ? null : earlier + amount, now, whose));
  }
  return [...net.values()].filter((change) => change.amount !== 0);
}

/** @param {Words} words @param {Folded} fold */
export function summary(words, fold) {
  const rounds = words.say("fold.rounds", { count: fold.rounds });
  const changes = netChanges(fold.events)
    .map(({ label, amount, now, whose }) => words.change(label, amount, now, whose))
    .join(words.say("series.separator"));
  return changes ? words.say("fold.with_changes", { rounds, changes }) : rounds;
}
