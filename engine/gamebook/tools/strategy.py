"""How a playtest chooses: at random, or by a list of preferences that stands for a sensible player."""

from __future__ import annotations

import re
from random import Random
from typing import NamedTuple

from ..books import yaml_file
from ..books.sources import read_text
from ..compiler import snippets
from ..compiler.build import Analysis
from ..diagnostics.diagnostic import BookError
from ..play.game import Game
from ..play.inspector import Inspector
from ..runtime import limits
from ..text import loosely

NAMES = ("Robin", "Ash", "Morgan", "Kit")


class Preference(NamedTuple):
    patterns: list[list[str]]  # each the parts of a label, in order
    avoid: bool
    condition: str | None  # a routine
    chance: float  # the least that a `try` must have for a preference, or below which it is avoided

    def covers(self, label: str) -> bool:
        return any(_in_order(label, parts) for parts in self.patterns)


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
    if ask := scene.ask:
        if ask.kind == "text":
            return random.choice(NAMES)
        low = ask.low if ask.low is not None else min(0, (ask.high or 0) - 10)
        return str(random.randint(low, ask.high if ask.high is not None else low + 10))
    open_now = [number for number, choice in enumerate(scene.choices, 1) if choice.enabled]
    labels = {number: loosely(scene.choices[number - 1].label) for number in open_now} if preferences else {}
    for preference in preferences if len(open_now) > 1 else ():
        covered = [number for number in open_now if preference.covers(labels[number])]
        if preference.chance:
            chances = {number: scene.choices[number - 1].chance for number in covered}
            covered = [
                n
                for n, odds in chances.items()
                if odds is not None and (odds < preference.chance) == preference.avoid
            ]
        if covered and (preference.condition is None or Inspector(game).look(preference.condition).value):
            if not preference.avoid:
                return random.choice(covered)
            open_now = [number for number in open_now if number not in covered] or open_now
    return random.choice(open_now)
