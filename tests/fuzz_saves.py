"""The fuzzer of saves. A save may be refused, but one that loads must play, undo and save.

It knows none of the format's keys: it mangles and splices real saves as JSON trees, both as the first
release wrote them and as they are written now. `python tests/fuzz_saves.py SEED` prints a seed's save.
"""

import json
import sys
from collections import defaultdict
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from random import Random
from zipfile import ZipFile

from gamebook import Fault, Game, Refused, SaveError
from gamebook.books import editions, sources
from gamebook.compiler.build import analyse
from gamebook.play.slots import Slots, imported
from gamebook.saves.store import AUTOSAVE, LOCAL, Store

TESTS = Path(__file__).parent
FIXTURES = TESTS / "saves/fixtures"
NUMBERS = [-1, 0, 1, 2, 7, 1000, -(2**63), 10**30]
TEXTS = ["", "x", "@", "\ud800", "a\udfffb", "\x1b[2J", "\0", "日" * 300]
JUNK = [*NUMBERS, *TEXTS, None, True, 1.5, float("nan"), [], [[]], [1, 1], {}, {"\ud800": 1}]
ANSWERS_KEPT = 30  # longer games only make each case slower


def any_answer(scene, random):
    if scene.ask is None:
        return random.choice([n for n, choice in enumerate(scene.choices, 1) if choice.enabled] or [1])
    if scene.ask.kind == "text":
        return "Ylva"
    return " ".join(["1"] * scene.ask.faces) if scene.ask.faces else scene.ask.low or 0


def looked_at(scene):
    """Work out all that a reader would show, and see that it can be written out."""
    assert scene.sheets and all(0 <= (choice.chance or 0) <= 1 for choice in scene.choices)
    labels = [choice.label for choice in scene.choices]
    shown = [scene.stats, scene.pack, scene.sheets, scene.events, labels, scene.ask, scene.ending]
    json.dumps(shown, ensure_ascii=False).encode()
    return scene


@cache
def books():
    """Each book's program, with saves of it."""
    found = []
    with ZipFile(FIXTURES / "bundled-1.zip") as archive:
        for book in [*sources.bundled(), FIXTURES / "keep", TESTS / "lighthouse.book"]:
            program = analyse(sources.find(book), cached=False).program
            names = [n for n in archive.namelist() if n.startswith(f"{book}/") and n.endswith(".save.json")]
            released = [archive.read(name).decode() for name in names]
            if book == FIXTURES / "keep":
                released = [(FIXTURES / "save-1.json").read_text(encoding="utf-8")]
            released = [text for text in released if len(text) < 40_000]
            written_again = [Game.restore(program, text).save() for text in released]
            if edition := editions.of_version_1(program):  # where version 1 is replayed
                found.append((edition, released))
                released = []
            found.append((program, [*released, *written_again, *fresh_saves(program)]))
    return found


def fresh_saves(program):
    for seed, answers in enumerate((0, 3, 12, ANSWERS_KEPT)):
        game, random = Game(program, seed, players=program.players[:2][-1], own_dice=seed == 2), Random(seed)
        while game.answers < answers and not game.scene.ending:
            game.answer(any_answer(game.scene, random))
        yield game.save()


def places(holder, path=()):
    """Yield each value's holder and key, and its path with the positions in lists left out."""
    for key in list(holder) if type(holder) is dict else range(len(holder)):
        inner = (*path, key if type(holder) is dict else "*")
        yield holder, key, inner
        if type(holder[key]) in (dict, list):
            yield from places(holder[key], inner)


@cache
def parts(text):
    """A save's values by their paths."""
    found = defaultdict(list)
    for holder, key, path in places(json.loads(text)):
        found[path].append(holder[key])
    return found


def mangle(tree, donor, random):
    by_path = defaultdict(list)  # picking a path first keeps long lists from taking every blow
    for holder, key, path in places(tree):
        by_path[path].append((holder, key))
    path = random.choice(list(by_path))
    if random.random() < 0.5:  # the few large parts, which the many small ones would crowd out
        path = path[: random.randint(1, len(path))]
    holder, key = random.choice([by_path[path][-1], random.choice(by_path[path])])
    value, way = holder[key], random.random()
    if way < 0.1:
        del holder[key]
        return
    if way < 0.2:
        if type(holder) is dict:
            holder[random.choice([*TEXTS, *random.choice(list(donor))])] = holder.pop(key)
        else:
            holder.insert(random.randrange(len(holder)), json.loads(json.dumps(value)))
        return
    if way < 0.5 and path in donor:
        value = random.choice(donor[path])
    elif way < 0.65:
        value = random.choice(random.choice(list(donor.values())))
    elif way < 0.9 and type(value) is int:
        value = random.choice([value - 1, value + 1, *NUMBERS])
    elif way < 0.9 and type(value) is str:
        value = random.choice(["", value]) + random.choice(TEXTS)
    else:
        value = random.choice(JUNK)
    holder[key] = json.loads(json.dumps(value))


def case(seed):
    random = Random(seed)
    program, saves = random.choice(books())
    tree = json.loads(random.choice(saves))
    for _ in range(random.randint(1, 3)):
        donors = saves if random.random() < 0.85 else random.choice(books())[1]
        mangle(tree, parts(random.choice(donors)), random)
    return program, json.dumps(tree).encode()


def run(seed):
    """Return whether the save loaded, and took an answer."""
    (program, save), random = case(seed), Random(seed)
    try:
        game = imported(program, save)
    except SaveError as error:
        str(error).encode()
        return opens_unchecked(program, save, random)
    answered = play(game, random)
    with closing(Store(":memory:")) as store:
        slots = Slots(store, LOCAL, program.name)
        slots.keep(game, AUTOSAVE, overwrite=False)
        again = imported(program, slots.text(AUTOSAVE))
    assert (again.scene.page, again.scene.stats) == (game.scene.page, game.scene.stats)
    return answered


def opens_unchecked(program, save, random):
    """Restoring does not go through the history as importing does, so an undo may yet refuse it."""
    with suppress(SaveError):
        play(Game.restore(program, save), random)
    return False


def play(game, random):
    answered = False
    (game.notice or "").encode()
    game.save().encode()
    for undoes in (random.random() < 0.5, False, False, True, True, True, False):
        scene = looked_at(game.scene)
        if undoes and game.can_undo:
            game.undo()
        elif not scene.ending:
            with suppress(Fault, Refused):  # a book may fail on a state that play could not have reached
                game.answer(any_answer(scene, random))
                answered = True
    game.save().encode()
    return answered


if __name__ == "__main__":
    sys.stdout.buffer.write(case(int(sys.argv[1]))[1])
