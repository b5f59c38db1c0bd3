"""Wording that the plain and the full-screen readers share."""

from __future__ import annotations

from .scene import Choice, Ending, Entry, Question, Roll, Scene, Sheet, percent

OUTCOMES = {"win": "You win", "lose": "You lose", "draw": "The end"}
SHARED_OUTCOMES = {"win": "{} wins", "lose": "{} loses, and nobody wins", "draw": "{} ends the game"}


def roll_sum(roll: Roll) -> str:
    """What follows the faces: the modifier and the total, where they add anything."""
    modifier = f" {'+' if roll.modifier > 0 else '-'} {abs(roll.modifier)}" if roll.modifier else ""
    return f"{modifier} = {roll.total}" if modifier or len(roll.faces) > 1 else ""


def verdict(roll: Roll) -> str:
    return "" if roll.passed is None else "passed" if roll.passed else "failed"


def chance(choice: Choice) -> str:
    odds = choice.chance
    if odds is None:
        return ""
    return (
        f"{percent(odds)}, {odds.numerator} in {odds.denominator}"
        if 1 < odds.denominator < 1000
        else percent(odds)
    )


def value(entry: Entry) -> str:
    return f"{entry.value}/{entry.meter[2]}" if entry.meter else entry.value


def meter(entry: Entry) -> tuple[int, int]:
    """How full a meter is, and out of what. Level 1 of 5 is not an empty meter."""
    assert entry.meter
    now, low, high = entry.meter
    empty = low - 1 if low > 0 else low
    return now - empty, max(1, high - empty)


def at_a_glance(sheet: Sheet) -> list[Entry]:
    """The stats for a small screen: meters, then other numbers, since those change most."""
    return sorted(sheet.stats, key=lambda entry: (not entry.meter, not entry.value.isdigit()))[:9]


def prompt(question: Question) -> str:
    low, high = question.low, question.high
    if question.kind != "number" or (low is None and high is None):
        return question.prompt
    span = f"{low} or more" if high is None else f"{high} or less" if low is None else f"{low} to {high}"
    return f"{question.prompt} ({span})"


def thrown(question: Question) -> str:
    """What real dice have shown so far, when one has exploded."""
    return f"{question.dice} so far: {', '.join(map(str, question.thrown))}" if question.thrown else ""


def whose(roll: Roll) -> str:
    return f"{roll.whose} · " if roll.whose else ""


def outcome(scene: Scene, ending: Ending) -> str:
    if len(scene.sheets) == 1:
        return OUTCOMES[ending.outcome]
    return SHARED_OUTCOMES[ending.outcome].format(scene.sheets[ending.player - 1].name)
