"""What a routine does, and where in a book each effect is refused."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from .legacy import Data

_VERBS = {
    "roll": "roll dice",
    "make": "make a new copy",
    "change": "change the game",
    "say": "show prose",
    "ask": "ask the player anything",
    "leave": "jump or end the turn",
    "end": "end the game",
}
_ALL = frozenset(_VERBS)
_FLOW = frozenset(["ask", "leave", "end"])
_EARLIER = "do it beforehand in a command, and keep the result with ~ let"

# For each place: what to call it, what it refuses, and the way round.
_PLACES: dict[str, tuple[str, frozenset[str], str]] = {
    "condition": ("a choice's condition", _ALL, "to roll when the choice is taken, use [try ...]"),
    "label": ("a choice's label", _ALL, _EARLIER),
    "when": ('the condition of a "when"', _ALL, "test a stat, and change the stat elsewhere"),
    "derived": ("a derived value", _ALL, 'to work it out only once, write "=" for "is"'),
    "range": ("the range of a stat", _ALL, "use a number, or another stat"),
    "text": ("a label, plural, article or about", _ALL, "keep the result in another field, and show that"),
    "default": ("a parameter's default", _ALL, "use a plain value"),
    "each": ("a list made with for", _ALL, "use a ~ for loop, and add to a list with +="),
    "vary": ("a wording in vary()", _ALL, _EARLIER),
    "look": ("a test's condition", _ALL, "only look at the game here"),
    "appendix": (
        "an appendix",
        _ALL - {"say"},
        "the player reads it at any time, so it can only show things",
    ),
    "first": ("a first value", _FLOW, "do that on the first page"),
    "try": ('a "try"', frozenset(["ask"]), "its chance is shown beforehand; ask in the choice's body"),
    "guest": ('an "as" block', frozenset(["leave"]), "move the other player with ~ rival.here = page"),
    "turn_end": ('a "turn_end" handler', frozenset(["leave"]), "the turn is ending already; use turn_start"),
}


def forbids(place: str) -> frozenset[str]:
    return _PLACES[place][1]


def complaint(place: str, effect: str, callee: str | None) -> tuple[str, str, str]:
    name, refused, hint = _PLACES[place]
    because = f', but "{callee.lstrip("!")}" can' if callee else ""
    return "impure" if refused == _ALL else "not-allowed", f"{name} cannot {_VERBS[effect]}{because}", hint


def worst(effects: set[str]) -> str:
    return next(effect for effect in _VERBS if effect in effects)


class Facts:
    """What the checks of the whole book need to know of one routine."""

    __slots__ = (
        "asks",
        "calls",
        "demands",
        "effects",
        "file",
        "mentions",
        "owner",
        "pictures",
        "reads",
        "uses",
    )

    def __init__(self, owner: str, file: str) -> None:
        self.owner = owner  # the declaration that it is part of; "" if it can always run
        self.file = file
        self.uses: set[str] = set()  # "*kind" stands for all the things of a kind
        self.mentions: set[str] = set()
        self.calls: set[str] = set()  # "!event" for its handlers; ".field" for its definitions
        self.reads: set[str] = set()  # "me" if any of it is one player's
        self.effects: set[str] = set()
        self.demands: list[Data] = []  # each of these three ends with a line, a column and a length
        self.asks: list[Data] = []
        self.pictures: list[Data] = []

    def data(self) -> Data:
        """Only for a page: nothing calls one, so its calls, reads and effects no longer matter."""
        return [list(self.uses), list(self.mentions), self.demands, self.asks, self.pictures]

    @classmethod
    def of_page(cls, name: str, file: str, data: Data) -> Facts:
        facts = cls(name, file)
        uses, mentions, facts.demands, facts.asks, facts.pictures = data
        facts.uses.update(uses)
        facts.mentions.update(mentions)
        return facts


def spread(
    calls: Mapping[str, set[str]], own: Mapping[str, set[str]], through: Callable[[str, set[str]], set[str]]
) -> dict[str, set[str]]:
    """Add to each routine's own facts those of all that it calls, as `through` lets them pass."""
    found = {name: set(own.get(name, ())) for name in calls}
    callers: dict[str, list[str]] = {}
    for name, callees in calls.items():
        for callee in callees:
            callers.setdefault(callee, []).append(name)
    pending = dict.fromkeys(found)
    while pending:
        callee, _ = pending.popitem()
        passing = through(callee, found[callee])
        for caller in callers.get(callee, ()):
            if not passing <= found[caller]:
                found[caller] |= passing
                pending[caller] = None
    return found
