"""Seeded fuzzers. For a long run: python tests/fuzz.py {parser,checker,saves} SECONDS [FIRST_SEED].

Each takes a seed, and may raise nothing but the product's own errors. `parser` mangles characters;
`checker` swaps whole words and lines, so that most of a book still parses, and plays what compiles;
`saves` mangles real saves, and plays on from those that load.
"""

import json
import re
import sys
import time
import traceback
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

from gamebook import Game, GamebookError, sources
from gamebook.compiler.build import analyse
from gamebook.compiler.lexer import RESERVED
from gamebook.compiler.syntax import FUNCTIONS
from gamebook.runtime import limits
from gamebook.tools.page_map import PageMap

TESTS = Path(__file__).parent
MARKS = [
    *'~*|:,.()[]{}"“”\\/!=<>+-–→ \t\n\u00a0\u200b\x1b日é\u0301²',
    "->",
    "..",
    "//",
    "```",
    "\n    ",
    "\n\n",
    "d6",
    "kh",
]
WORDS = [
    *sorted(RESERVED | FUNCTIONS),
    *("0", "-1", "1..3", "[]", "[1]", '""', "d6", "me", "here", "pack", "self", "players"),
]
JUNK = [
    None,
    True,
    -1,
    0,
    1,
    2,
    10**30,
    1.5,
    "",
    "x",
    "\ud800",
    [],
    [[]],
    {},
    {"copy": 1},
    {"player": 2},
    {"page": "gate"},
]
JUNK += [
    {"thing": "wolf"},
    {"word": "mood.calm"},
    {"kind": "item"},
    "game",
    "turn",
    "page",
    "menu",
    [1, 1],
    "@",
]


@cache
def corpus():
    paths = [
        TESTS / "lighthouse.book",
        *sorted(TESTS.glob("language/*/*.book")),
        *TESTS.glob("saves/*/*/*.book"),
    ]
    return [re.sub(r"(?m)^// .*\n", "", path.read_text(encoding="utf-8")) for path in paths]


def play(game, random):
    for _ in range(8):
        with suppress(GamebookError):
            scene = game.scene
            assert scene.sheets and all(0 <= (choice.chance or 0) <= 1 for choice in scene.choices)
            json.dumps([scene.stats, scene.pack])
            game.undo() if random.random() < 0.2 else game.answer(random.randint(1, 3))
    Game.restore(game.program, game.save()).story()


def compile_and_play(text, random):
    analysis = analyse(sources.Book("fuzz.book"), {"fuzz.book": text.encode()})
    assert all(str(found) and found.hint for found in analysis.diagnostics)
    if analysis.program:
        PageMap(analysis).dot()
        analysis.program.players = range(1, 3)
        with suppress(GamebookError):
            play(
                Game(analysis.program, 1, players=random.randint(1, 2), own_dice=random.random() < 0.2),
                random,
            )


def parser(seed):
    random = Random(seed)
    text = random.choice(corpus())
    for _ in range(random.randint(1, 8)):
        at = random.randrange(len(text) + 1)
        text = text[:at] + random.choice(["", *MARKS]) + text[at + random.choice([0, 0, 1, 2, 9]) :]
    compile_and_play(text, random)


def checker(seed):
    random = Random(seed)
    text = random.choice(corpus())
    for _ in range(random.randint(1, 3)):
        words, lines = list(re.finditer(r'\w+|"[^"\n]*"', text)), text.split("\n")
        if random.random() < 0.7 and words:
            word = random.choice(words)
            other = random.choice(WORDS) if random.random() < 0.4 else random.choice(words)[0]
            text = text[: word.start()] + other + text[word.end() :]
        else:
            at, line = (
                random.randrange(len(lines)),
                random.choice(random.choice([text, *corpus()[:1]]).split("\n")),
            )
            indent = re.match(" *", lines[at])[0] if line[:1] == " " else ""
            lines[at : at + random.randint(0, 1)] = [indent + line.lstrip()]
            text = "\n".join(lines)
    compile_and_play(text, random)


@cache
def real_saves():
    keep = analyse(sources.find(TESTS / "saves/fixtures/keep"), cached=False).program
    found = [(keep, (TESTS / "saves/fixtures/save-1.json").read_text())]
    for program in (keep, analyse(sources.find(TESTS / "lighthouse.book"), cached=False).program):
        for answers in (0, 3, 52):
            game = Game(program, answers)
            while game.answers < answers and not game.scene.ending:
                game.answer(1)
            found.append((program, game.save()))
    return found


def saves(seed):
    random = Random(seed)
    program, text = random.choice(real_saves())
    data = json.loads(text)
    for _ in range(random.randint(1, 3)):
        holder = (
            data if random.random() < 0.5 or type(data.get("checkpoint")) is not dict else data["checkpoint"]
        )
        while holder:
            key = random.choice(list(holder) if type(holder) is dict else range(len(holder)))
            if type(holder[key]) in (dict, list) and holder[key] and random.random() < 0.85:
                holder = holder[key]
                continue
            if random.random() < 0.3:
                del holder[key]
            else:
                holder[key] = json.loads(json.dumps(random.choice(JUNK)))
            break
    with suppress(GamebookError):
        play(Game.restore(program, json.dumps(data)), random)


TARGETS = {"parser": parser, "checker": checker, "saves": saves}

if __name__ == "__main__":
    limits.STEPS = 20_000  # endless loops are common here, and dull
    target, deadline, seen = TARGETS[sys.argv[1]], time.monotonic() + float(sys.argv[2]), set()
    seed = first = int(sys.argv[3]) if len(sys.argv) > 3 else 0
    while time.monotonic() < deadline:
        try:
            target(seed)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1][:2]
            if place not in seen:
                seen.add(place)
                print(f"seed {seed}:", *traceback.format_exception(error, limit=-2)[1:], flush=True)
        seed += 1
    print(f"{seed - first:,} cases, {len(seen)} kinds of crash")
    sys.exit(bool(seen))
