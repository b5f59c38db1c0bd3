"""Joining and compacting JavaScript, with Node.js and its parser Acorn as the judges."""

import json
import shutil
import subprocess

import pytest

from gamebook.publish import assets
from gamebook.publish.bundle import bundle
from gamebook.publish.javascript import compact
from helpers import TESTS, write

ACORN = TESTS.parent / "web" / "node_modules" / "acorn"
TRICKY = r"""
// A comment with a ' and a `.
const url = "http://x/*y*/", cast = /** @type {number} */ (4) / 2 / 1; // after
const text = `a // b
    ${ { k: `${url}  }` }.k } /* c */ $ \` \${`;
const pattern = /[/"'`]\/\/ +/g instanceof RegExp ? / a/ : 1 .toFixed();
let a = 1, b = a + +a - -a + a++ + ++a
a
++b
function f() {
  return /* nothing
  */ 1;
}
const g = () => { return /}/.test("}") }
class C { x = 1
  static y
  #z = a / /2/.source }
"""
COMPARE = """
const acorn = require(process.argv[1]), { sources, compacted } = JSON.parse(require("fs").readFileSync(0));
const read = (text, onComment) => JSON.stringify(
  acorn.parse(text, { ecmaVersion: "latest", sourceType: "module", onComment }),
  (key, value) => (typeof value === "bigint" || /^(start|end)$/.test(key) ? undefined : value));
const comments = [];
const changed = Object.keys(sources)
  .filter((name) => read(sources[name]) !== read(compacted[name], comments));
console.log(JSON.stringify({ changed, comments }));
"""


def node(*arguments, stdin=""):
    if not shutil.which("node"):
        pytest.skip("Node.js is not on the PATH")
    done = subprocess.run(["node", *arguments], input=stdin, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_compacting_keeps_the_syntax_tree_of_every_module_and_no_comment():
    if not ACORN.exists():
        pytest.skip("Acorn is missing: run npm install in web/")
    player = assets.folder() / "player"
    sources = {str(path): path.read_text(encoding="utf-8") for path in player.rglob("*.js")}
    sources["tricky"] = TRICKY
    given = {"sources": sources, "compacted": {name: compact(text) for name, text in sources.items()}}
    assert node("-e", COMPARE, ACORN, stdin=json.dumps(given)) == {"changed": [], "comments": []}


def test_modules_keep_their_own_names_and_each_runs_once(tmp_path):
    write(tmp_path / "log.js", "const name = 'log';\nexport const log = [name];")
    write(
        tmp_path / "inner" / "a.js",
        """
        import { log } from "../log.js";
        const name = "a";
        log.push(name);
        export function* twice(x) { yield x; yield x; }
        export class Box { size = 3; }
        """,
    )
    entry = write(
        tmp_path / "main.js",
        """
        import {
          Box as Crate,
          twice,
        } from "./inner/a.js";
        import * as logging from "./log.js";
        const name = "main";
        export const result = [...logging.log, ...twice(name), new Crate().size];
        """,
    )
    assert node("-p", f"JSON.stringify({bundle(entry)})") == {"result": ["log", "a", "main", "main", 3]}


@pytest.mark.parametrize(
    ("other", "message"),
    [
        ('import { y } from "./main.js";\nexport const x = 1;', "ring of imports"),
        ("export const z = 1;", "main.js imports x, which other.js does not export"),
        ("export let x = 1;", "cannot be bundled: export let"),
        ('import fs from "fs";', "cannot be bundled: import fs"),
    ],
)
def test_what_cannot_be_bundled_is_refused(tmp_path, other, message):
    write(tmp_path / "other.js", other)
    with pytest.raises(ValueError, match=message):
        bundle(write(tmp_path / "main.js", 'import { x } from "./other.js";\nexport const y = x;'))
