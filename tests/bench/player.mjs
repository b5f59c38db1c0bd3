// node player.mjs PROGRAM PHRASES: the `play` of inkjs.js, for our machine in JavaScript.

import { readFileSync } from "node:fs";
import { Game } from "../../web/gamebook_web/player/play/game.js";
import { Paragraph } from "../../web/gamebook_web/player/presentation/scene.js";
import { loadPhrases } from "../../web/gamebook_web/player/presentation/words.js";
import { Program } from "../../web/gamebook_web/player/runtime/program/program.js";

const [program, phrases] = process.argv.slice(2).map((path) => JSON.parse(readFileSync(path, "utf8")));
loadPhrases(phrases);
const game = new Game(Program.fromJson(program), 1n);

function step() {
  const scene = game.answer(1 + Math.floor(Math.random() * game.scene.choices.length));
  const text = scene.events.filter((event) => event instanceof Paragraph).map((paragraph) => paragraph.text);
  return text.join("\n") + scene.choices.map((choice) => choice.label).join("\n");
}

let began = performance.now();
for (let n = 0; n < 1000; n++) step();
const first_1000 = 1e6 / (performance.now() - began);
let steps = 0;
for (began = performance.now(); performance.now() - began < 1500; steps++) step();
console.log(JSON.stringify({ choices: (1000 * steps) / (performance.now() - began), first_1000 }));
