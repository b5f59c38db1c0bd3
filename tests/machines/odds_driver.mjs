// The JavaScript half of test_odds.py: weigh a book's first menu within each of some budgets.

import { readFileSync } from "node:fs";
import { Game } from "../../web/gamebook_web/player/play/game.js";
import { loadPhrases } from "../../web/gamebook_web/player/presentation/words.js";
import { Chances } from "../../web/gamebook_web/player/runtime/odds/chances.js";
import { Program } from "../../web/gamebook_web/player/runtime/program/program.js";

const { phrases, program, players, budgets } = JSON.parse(readFileSync(0, "utf8"));
loadPhrases(phrases);
const m = new Game(Program.fromJson(JSON.parse(program)), 1n, { players }).timeline.machine;
const offer = m.stop.find(({ option }) => option.tries);

function weigh(budget) {
  const chances = new Chances(m.program, m.state, m.frames, [offer]);
  chances.left = budget;
  return [chances.of(0)?.toString() ?? null, chances.left];
}

console.log(JSON.stringify(budgets.map(weigh)));
