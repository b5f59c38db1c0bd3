"""How a playtest chooses: at random, or by a list of preferences that stands for a sensible player."""

from __future__ import annotations

import re
from collections.abc import Callable
from random import Random
from typing import NamedTuple, TypeVar

from ..books import yaml_file
from ..books.sources import read_text
from ..compiler import snippets
from ..compiler.build import Analysis
from ..diagnostics.diagnostic import BookError
from ..play.game import Game
from ..play.inspector import Inspector
from ..presentation.scene import Question
from ..runtime import limits
from ..runtime.machine.stops import Asking
from ..runtime.program.program import Program
from ..text import loosely
from .guesses import likely_sections, may_have_a_menu, menu_for

NAMES = ("Robin", "Ash", "Morgan", "Kit")
LOOK_EVERY = 25  # answers between readings of the sheet and the appendices, which can be at fault too
_Answer = TypeVar("_Answer", int, str)


class Preference(NamedTuple):
    patterns: list[list[str]]  # each the parts of a label, in order
    avoid: bool
    condition: str | None  # a routine
    chance: float  # the least that a `try` must have for a preference, or below which it is avoided

    def covers(self, label: str) -> bool:
        return any(_in_order(label, parts) for parts in self.patterns)

    def names(self, answer: str) -> bool:
        """An answer to a question is named in full, so that 12 does not stand for 112."""
        return not self.chance and [loosely(answer)] in self.patterns


def _in_order(label: str, parts: list[str]) -> bool:
    at = 0
    for part in parts:
        if (at := label.find(part, at)) < 0:
            return False
        at += len(part)
    return True


def read(analysis: Analysis, path: str) -> list[Preference]:
    found = []
    for node in yaml_file.parse(path, read_text(path, limits.YAML_BYTES)).items():
        keys = node.keys("a preference", ("prefer", "avoid", "if", "chance"))
        if ("prefer" in keys) == ("avoid" in keys):
            raise node.error('a preference has either "prefer" or "avoid"')
        labels = keys.get("prefer") or keys["avoid"]
        patterns = [loosely(part.text("a label")).split("*") for part in labels.items()]
        try:
            condition = (
                snippets.expression(analysis, keys["if"].text('"if"'), condition=True)
                if "if" in keys
                else None
            )
        except BookError as error:
            raise keys["if"].error(
                f"{error.diagnostics[0].message}\n{error.diagnostics[0].excerpt()}"
            ) from None
        chance = re.fullmatch(r"(\d{1,3}) ?%", keys["chance"].text('"chance"')) if "chance" in keys else None
        if "chance" in keys and not chance:
            raise keys["chance"].error('"chance" is a percentage, such as 60%')
        found.append(Preference(patterns, "avoid" in keys, condition, int(chance[1]) / 100 if chance else 0))
    return found


def decide(game: Game, preferences: list[Preference], random: Random) -> int | str:
    """Return a choice's number, or the text of an answer."""
    scene = game.scene
    if scene.ask:
        return _reply(game, scene.ask, preferences, random)
    open_now = [number for number, choice in enumerate(scene.choices, 1) if choice.enabled]
    labels = {number: loosely(scene.choices[number - 1].label) for number in open_now} if preferences else {}

    def is_covered(preference: Preference, number: int) -> bool:
        if not preference.covers(labels[number]):
            return False
        if not preference.chance:
            return True
        odds = scene.choices[number - 1].chance
        return odds is not None and (odds < preference.chance) == preference.avoid

    return _pick(game, open_now, is_covered, preferences, random)


def _pick(
    game: Game,
    open_now: list[_Answer],
    is_covered: Callable[[Preference, _Answer], bool],
    preferences: list[Preference],
    random: Random,
) -> _Answer:
    for preference in preferences if len(open_now) > 1 else ():
        covered = [each for each in open_now if is_covered(preference, each)]
        if covered and (preference.condition is None or Inspector(game).look(preference.condition).value):
            if not preference.avoid:
                return random.choice(covered)
            open_now = [each for each in open_now if each not in covered] or open_now
    return random.choice(open_now)


def _reply(game: Game, ask: Question, preferences: list[Preference], random: Random) -> str:
    m = Inspector(game).machine
    if isinstance(m.stop, Asking) and m.stop.expecting is not None:
        return _pick(game, m.stop.different_answers(), Preference.names, preferences, random)
    if ask.kind == "text":
        return random.choice(NAMES)
    if isinstance(m.stop, Asking):
        menu = menu_for(m.program, m.state, m.frames, m.stop) or []
        if len(menu) > 1:
            return _pick(game, list(map(str, menu)), Preference.names, preferences, random)
        if likely := likely_sections(m.program, m.state, m.frames, m.stop):
            answers = [random.choice(likely), _any_number(ask, random)]
            return str(random.choice(answers))
    return str(_any_number(ask, random))


def random_reply(program: Program, asking: Asking, random: Random) -> str | None:
    """Return what `decide` would with no preferences, or None if that depends on the code that follows."""
    if asking.expecting is not None:
        return random.choice(asking.different_answers())
    if asking.question.kind == "text":
        return random.choice(NAMES)
    return None if may_have_a_menu(program, asking.question) else str(_any_number(asking.question, random))


def _any_number(ask: Question, random: Random) -> int:
    low = ask.low if ask.low is not None else min(0, (ask.high or 0) - 10)
    return random.randint(low, ask.high if ask.high is not None else low + 10)
