"""The language, by small books with their expectations in comments.

In play/ and faults/, the comments are the whole transcript, in order: `says`, `roll`, `change`, `awards`,
`folds`, `facing`, `offers`, `asks` and `ends`, with `choose` for each answer. `// ^ CODE: words` expects a
diagnostic, or a fault, on the line of code above. No other diagnostic may appear in mistakes/.
"""

import re

import pytest

from gamebook import Award, Change, Fault, Game, Paragraph, Roll, load
from gamebook.books import sources
from gamebook.compiler.build import analyse, analyse_text
from helpers import TESTS, write

FOLDER = TESTS / "language"


def cases(*folders):
    paths = sorted(path for folder in folders for path in (FOLDER / folder).glob("*.book"))
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def pointed(text):
    found, line = [], 0
    for number, source in enumerate(text.split("\n"), 1):
        if mark := re.match(r"// \^ ([\w-]+): (.*)", source):
            found.append((line, *mark.groups()))
        elif not source.startswith("//"):
            line = number
    return found


def offered(choice):
    if choice.enabled:
        return f"{choice.label} {choice.chance or ''}".strip()
    return f"({choice.label}: {choice.reason})" if choice.reason else f"({choice.label})"


def transcript(scene):
    for event in scene.events:
        if isinstance(event, Paragraph):
            yield "says", event.text.replace("\n", "⏎")
        elif isinstance(event, Roll):
            faces = " ".join(map(str, event.faces))
            yield "roll", f"{event.label or ''} {event.notation} {faces} = {event.total}".strip()
        elif isinstance(event, Change):
            yield "change", event.text
        elif isinstance(event, Award):
            yield "awards", f"{event.label} ({event.about})"
    for fold in scene.folds:
        yield "folds", f"{fold.rounds} rounds in {fold.end - fold.start} events"
    for foe in scene.foes:
        yield "facing", f"{foe.label} {foe.meter[0]} of {foe.meter[2]}"
    if scene.choices:
        shown = map(offered, scene.choices)
        yield "offers", f"{scene.player}: " * (scene.player > 1) + " | ".join(shown)
    elif scene.ask:
        yield "asks", scene.ask.prompt
    else:
        yield "ends", f"{scene.ending.outcome} {scene.ending.title}"


@cases("play", "faults")
def test_a_book_plays_as_its_comments_say(path, tmp_path):
    text = path.read_text(encoding="utf-8")
    directives = re.findall(r"(?m)^// (\w+): (.*)", text)
    setup = dict(entry for entry in directives if entry[0] in ("dice", "players"))
    expected = [entry for entry in directives if entry[0] not in setup]
    write(tmp_path / "book" / "book.yaml", f"players: {setup.get('players', 1)}")
    write(tmp_path / "book" / "story.book", text)
    seen, faults = [], []
    try:
        game = Game(load(tmp_path / "book"), seed=1, dice=map(int, setup.get("dice", "").split()))
        seen += transcript(game.scene)
        for answer in (value for kind, value in expected if kind == "choose"):
            seen.append(("choose", answer))
            seen += transcript(game.answer(answer))
        assert game.forced == ()
    except Fault as fault:
        faults.append(fault)
    assert seen == expected
    for fault, (line, _, words) in zip(faults, pointed(text), strict=True):
        assert (fault.file, fault.line) == ("story.book", line)
        assert words in fault.message


@cases("mistakes")
def test_each_mistake_gets_its_one_message(path):
    expected = sorted(pointed(path.read_text(encoding="utf-8")))
    found = sorted(analyse(sources.find(path)).diagnostics, key=lambda d: (d.line, d.code))
    assert [(d.line, d.code) for d in found] == [entry[:2] for entry in expected]
    for diagnostic, (_, _, words) in zip(found, expected, strict=True):
        assert words in f"{diagnostic.message} {diagnostic.hint}"
        assert diagnostic.hint
        assert not re.search(r"\b(NAME|NUMBER|LPAR|RPAR|__ANON\w*|\$END)\b", str(diagnostic))


def test_an_error_shows_the_line_the_place_and_the_fix():
    text = "page cave:\n    * Climb down -> celar\npage cellar:\n    ~ end win\n"
    assert [str(found) for found in analyse_text(text, "cave").diagnostics] == [
        'cave.book:2:21: error[unknown-name]: there is no page called "celar"\n'
        "    * Climb down -> celar\n"
        '                    ^^^^^ did you mean "cellar"?'
    ]
