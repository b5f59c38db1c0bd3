// node inkjs.js {compile,compile-counting,first,play} FILE [OUT]: the protocol of players.py, for inkjs.
const fs = require("fs");
const [mode, path, out] = process.argv.slice(2);
const source = fs.readFileSync(path, "utf8");

function medianMs(work) {
  const times = Array.from({ length: 9 }, () => {
    const began = performance.now();
    work();
    return performance.now() - began;
  });
  return times.sort((a, b) => a - b)[4];
}

if (mode.startsWith("compile")) {
  const { Compiler, CompilerOptions } = require("inkjs/full");
  const options = new CompilerOptions(null, [], mode === "compile-counting");
  fs.writeFileSync(out, new Compiler(source, options).Compile().ToJson());
} else {
  const story = new (require("inkjs").Story)(source);
  const show = () => story.ContinueMaximally() + story.currentChoices.map((choice) => choice.text).join("\n");
  const step = () => {
    story.ChooseChoiceIndex(Math.floor(Math.random() * story.currentChoices.length));
    return show();
  };
  const text = show();
  if (mode === "first") {
    console.log(text);
  } else {
    let began = performance.now();
    for (let n = 0; n < 1000; n++) step();
    const first_1000 = 1e6 / (performance.now() - began);
    const saved = story.state.ToJson();
    const save_ms = medianMs(() => story.state.ToJson()) + medianMs(() => story.state.LoadJson(saved));
    const rate = () => {
      let steps = 0;
      for (began = performance.now(); performance.now() - began < 1500; steps++) step();
      return (1000 * steps) / (performance.now() - began);
    };
    console.log(JSON.stringify({ first_1000, save_ms, choices: rate(), warm: rate() }));
  }
}
