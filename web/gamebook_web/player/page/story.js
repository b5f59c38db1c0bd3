// The screens that are only read. They mirror templates/story.html and templates/appendix.html.

import { element } from "./dom.js";
import * as parts from "./parts.js";

/** @import { Game } from "../play/game.js" */
/** @import { Child } from "./dom.js" */
/** @import { Reader, Screen } from "./reader.js" */

/** @param {Reader} reader */
function wayBack(reader) {
  const link = reader.link("game", reader.words.say("site.back_to_game"), { class: "button first" });
  return element("p", { class: "actions" }, link);
}

/**
 * @param {Reader} reader @param {Game} game @param {Child} notice
 * @returns {Screen}
 */
export function storyScreen(reader, game, notice) {
  const { words, program } = reader;
  const [title, scenes] = [words.say("story.title"), game.story()];
  const told = scenes.map((scene) => parts.toldWithFolds(scene, reader));
  const page = element(
    "main",
    { class: "leaf" },
    notice,
    element("h1", {}, title),
    scenes.length <= game.answers &&
      element("p", { class: "byline" }, words.say("story.last_scenes", { number: scenes.length })),
    element("div", { lang: program.language }, told),
    wayBack(reader),
  );
  return { title, page };
}

/**
 * @param {Reader} reader @param {Game} game @param {string} name @param {Child} notice
 * @returns {Screen}
 */
export function appendixScreen(reader, game, name, notice) {
  const [told, title] = [parts.told(game.appendix(name), reader), game.appendices.get(name) ?? ""];
  const text = element("div", { lang: reader.program.language }, element("h1", {}, title), told);
  return { title, page: element("main", { class: "leaf" }, notice, text, wayBack(reader)) };
}
