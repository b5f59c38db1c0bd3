"""Whatever is done to a bundled book, a save opens in a state that the player really had."""

import re
from random import Random

import pytest

from gamebook import Game, load
from gamebook.books import shelf
from gamebook.compiler.build import analyse
from gamebook.tools.strategy import decide

_COMMAND = re.compile(r"\s+~ (gain|lose|\w+ [-+]=) [^:(\[]*[^,]$")


def change_numbers(lines, random):
    for at, line in enumerate(lines):
        if re.match(r"\s+~ (?!roll|match)", line) and random.random() < 0.3:
            lines[at] = re.sub(r"(?<=[-+<>]= )\d+$|(?<=[<>] )\d+(?=:)", lambda n: str(int(n[0]) + 1), line)


def move_commands(lines, random):
    """Each goes past the line below it, which may be prose, a call or a menu's first choice."""
    for at in range(len(lines) - 2):
        indents = {len(line) - len(line.lstrip()) for line in lines[at : at + 3]}
        simple = len(indents) == 1 and not re.match(
            r"\s+(\*|->|~ (end|let|return|again|break))", lines[at + 1]
        )
        if simple and _COMMAND.match(lines[at]) and ":" not in lines[at + 1] and random.random() < 0.5:
            lines[at], lines[at + 1] = lines[at + 1], lines[at]


def add_choices_and_rolls(lines, random):
    for at in reversed(range(1, len(lines))):
        choice = re.match(r"( +)\* ", lines[at])
        if choice and random.random() < 0.2:
            lines.insert(at, f"{choice[1]}* Whistle\n{choice[1]}    {{d6}}\n{choice[1]}    ~ again")
        elif re.match(r"page .*:$", lines[at - 1]) and random.random() < 0.3:
            lines.insert(at, "    You count {2d6} crows.")


def remove_choices(lines, random):
    """Only those with a condition, so that no page can fall off its end."""
    for at in reversed(range(len(lines))):
        choice = re.match(r"( +)\* \[(if|once|needs|try)", lines[at])
        if choice and "try" not in lines[at] and random.random() < 0.3:
            lines[at] = lines[at].replace("* [", "* [if false, ", 1)


def rename_pages(contents, program, random):
    """Return the old name of each new one. Only pages that nothing but plain jumps name are renamed."""
    text = "\n".join(contents.values())
    names = [
        name
        for name in program.titles
        if name != program.start
        and len(re.findall(rf"\b{name}\b", text)) == len(re.findall(rf"(?m)(?:^page |-> ){name}\b", text))
        and random.random() < 0.7
    ]
    for name in names:
        for file, source in contents.items():
            source = re.sub(rf"(?m)^page {name}\b([^:\n]*):$", rf"page {name}_2\1 was {name}:", source)
            contents[file] = re.sub(rf"-> {name}\b", f"-> {name}_2", source)
    return {f"{name}_2": name for name in names}


def edited(book, random):
    contents = {name: data.decode() for name, data in book.read().items()}
    for name in contents:
        if name.endswith(".book"):
            lines = contents[name].split("\n")
            for edit in (change_numbers, move_commands, remove_choices, add_choices_and_rolls):
                edit(lines, random)
            contents[name] = "\n".join(lines)
    old_names = rename_pages(contents, load(book), random)
    return analyse(book, {name: text.encode() for name, text in contents.items()}).playable(), old_names


def state(game, old_names):
    """What the player has, bar what is derived, which the new rules work out afresh."""
    scene, variables = game.scene, game.program.variables
    stats = {name: value for name, value in scene.stats.items() if not variables[name].derived}
    held = repr((scene.page, scene.turn, scene.player, stats, scene.pack, scene.ending))
    return re.sub(r"\w+", lambda word: old_names.get(word[0], word[0]), held)


@pytest.mark.parametrize("book", shelf.bundled(), ids=lambda book: book.name)
def test_the_loaded_state_is_one_that_the_game_was_in(book):
    random, program, exact, loaded = Random(book.name), load(book), 0, 0
    for _ in range(2):
        later, old_names = edited(book, random)
        for _ in range(4):
            game = Game(program, random.getrandbits(64), players=random.choice(program.players[:2]))
            past = [state(game, {})]
            for _ in range(random.randint(1, 60)):
                if not game.scene.ending:
                    game.answer(decide(game, [], random))
                    past.append(state(game, {}))
            resumed = Game.restore(later, game.save())
            assert resumed.notice or resumed.answers == game.answers
            loaded, exact = loaded + 1, exact + (resumed.notice is None)
            assert state(resumed, old_names) == past[resumed.answers]
            while resumed.can_undo:
                resumed.undo()
                assert state(resumed, old_names) == past[resumed.answers]
    assert exact >= 0.75 * loaded
