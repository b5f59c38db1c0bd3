"""The paper book is the same game: a reader who has only its instructions meets what a player does."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from gamebook.books import sources
from gamebook.compiler.build import analyse
from gamebook.publish.paper import making, model
from gamebook.publish.paper.wording import Wording
from publish.paper import exploding_d6, opposed_d20, procedures, twins

SMALL = {path.stem: str(path) for path in sorted((Path(__file__).parent / "books").glob("*.book"))}
STARTERS = Path(sources.STORIES, sources.STARTER)
BOOKS = {
    **SMALL,
    **{name: str(STARTERS / name) for name in ("plain", *sources.kits())},
    "barrow": "barrow",
}
GAMES = {"barrow": 200, "skill_and_stamina": 200}
PROCEDURES = procedures.SKILL_AND_STAMINA
OTHER_PROCEDURES = {
    "arms_and_magic": procedures.ARMS_AND_MAGIC,
    **dict.fromkeys(("exploding_d6", "dungeon"), exploding_d6.PROCEDURES),
    **dict.fromkeys(("opposed_d20", "tourney"), opposed_d20.PROCEDURES),
}


@cache
def made(name):
    analysis = analyse(sources.find(BOOKS[name]), cached=False)
    return analysis.playable(), making.paper_book(analysis)


@pytest.mark.parametrize("name", BOOKS)
def test_a_pencil_meets_the_same_prose_choices_sheet_and_ending(name, monkeypatch):
    program, book = made(name)
    rules = OTHER_PROCEDURES.get(name, PROCEDURES)
    twins.as_in_print(monkeypatch, rules)
    readers = twins.compare(program, book, range(GAMES.get(name, 40)), rules)
    visited = set().union(*(reader.visited for reader in readers))
    out_of_reach = 1 if name == "opposed_d20" else 0  # the kit's ending for a knight with no Honour
    assert len(visited) >= 0.85 * (len(book.sections) - out_of_reach)
    assert len({reader.ending for reader in readers} - {None}) > 1


@pytest.mark.parametrize("name", BOOKS)
def test_every_section_is_worded_with_a_link_to_wherever_it_leads(name):
    _, book = made(name)
    wording = Wording(book)
    assert all(chapter.blocks for chapter in wording.rules())
    for section in book.sections:
        parts = list(model.walk(section.steps))
        secret = [answer for part in parts if isinstance(part, model.Puzzle) for answer in part.answers]
        wanted = [
            p.section
            for p in parts
            if isinstance(p, model.TurnTo | model.Solved) and not any(p is s for s in secret)
        ]
        linked = [span.link for block in wording.section(section) for span in block.spans if span.link]
        assert sorted(linked) == sorted(wanted), section.key


FAULTS = {
    "a wrong loss": (model.Change, lambda step: replace(step, amount=2) if step.amount == 3 else step),
    "a wrong turn": (model.TurnTo, lambda step: model.TurnTo(1) if step.section == 2 else step),
    "a condition reversed": (model.Has, lambda has: replace(has, wanted=not has.wanted)),
    "a foe's figure": (
        model.Run,
        lambda run: replace(run, content=run.content.replace("Skill 9", "Skill 8")),
    ),
    "a word lost": (model.Run, lambda run: replace(run, content=run.content.replace("porridge ", ""))),
    "a bonus left out": (model.Whenever, lambda step: replace(step, steps=())),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_found(fault, monkeypatch):
    twins.as_in_print(monkeypatch, PROCEDURES)
    program, book = made("skill_and_stamina")
    form, spoil = FAULTS[fault]
    spoilt = model.rewritten(book, lambda part: spoil(part) if isinstance(part, form) else part)
    assert spoilt != book
    with pytest.raises(
        (AssertionError, IndexError, ValueError)
    ):  # the last two: it ran out of dice or choices
        twins.compare(program, spoilt, range(100), PROCEDURES)


@pytest.mark.parametrize(
    ("name", "printed", "misprint"),
    [
        ("dungeon", "Blows 2", "Blows 1"),
        ("dungeon", "Nerve 2", "Nerve 0"),
        ("dungeon", " at -1", " at +1"),
        ("tourney", "Prowess 14", "Prowess 13"),
        ("tourney", ", and has a lance", ""),
        ("tourney", "Test Appeal", "Test Battle"),
    ],
)
def test_a_misprinted_figure_of_a_kit_is_found(name, printed, misprint, monkeypatch):
    twins.as_in_print(monkeypatch, OTHER_PROCEDURES[name])
    program, book = made(name)

    def spoil(part):
        is_text = isinstance(part, model.Run) and isinstance(part.content, str)
        return replace(part, content=part.content.replace(printed, misprint)) if is_text else part

    spoilt = model.rewritten(book, spoil)
    assert spoilt != book
    with pytest.raises((AssertionError, IndexError, ValueError)):
        twins.compare(program, spoilt, range(40), OTHER_PROCEDURES[name])
