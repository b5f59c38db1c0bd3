"""Proving that the rows of a roll, a match or a table cover every result exactly once."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import reduce
from math import inf
from typing import NamedTuple

from .expressions import common, lower
from .legacy import Data
from .old_syntax import Expr, Key, Line
from .results import Results
from .types import ANY, NUMBER, Type
from .unit import Unit

Keyed = tuple[Line, Sequence[Key] | None]  # None: the keys could not be read


class Subject(NamedTuple):
    line: Line
    node: Expr
    type: Type
    results: Results


class Switch(NamedTuple):
    """Which row takes which values. Rows are known by their position."""

    spans: list[tuple[int, int | None, int | None]]
    keys: list[tuple[int, Data]]
    otherwise: int | None

    def aim(self, instruction: Data, starts: Sequence[int]) -> None:
        """Fill in a `switch`, given where each row's code starts."""
        instruction[2] = [[starts[row], low, high] for row, low, high in self.spans]
        instruction[3] = [[starts[row], key] for row, key in self.keys]
        instruction[4] = None if self.otherwise is None else starts[self.otherwise]


class _Claim(NamedTuple):
    row: int
    line: Line
    key: Key
    low: Data
    high: Data


def prove(unit: Unit, subject: Subject, rows: Sequence[Keyed], noun: str = "row") -> Switch:
    """Check the rows' keys, and return where each value goes."""
    here = unit.line
    claims: list[_Claim] = []
    fallback: _Claim | None = None
    sound = all(keys is not None for _, keys in rows)
    kind = subject.type if subject.type != ANY else _guess(unit, rows)
    types: list[Type] = []
    for row, (unit.line, keys) in enumerate(rows):
        for key in keys or ():
            if key.form == "else":
                if fallback:
                    unit.error("overlap", key, f'there is an "else" {noun} already', "remove one")
                fallback = _Claim(row, unit.line, key, None, None)
                continue
            nodes = (key.low, key.high) if key.form == "span" else (key.low,)
            ends = [lower(unit, end, kind, mention=True) if end else (None, NUMBER) for end in nodes]
            if not _is_key(unit, key, ends, kind):
                sound = False
                continue
            kind = ends[0][1] if kind == ANY and ends[0][1].name != "nothing" else kind
            kind = Type("thing") if kind.name == "kind" else kind
            types += [Type("thing", ends[0][1].of)] if ends[0][1].name in ("thing", "kind") else []
            claims.append(_Claim(row, unit.line, key, ends[0][0], ends[-1][0]))
    unit.line = subject.line
    if subject.type == ANY:
        unit.expect(subject.node, ANY, kind, "this")
    if kind.name == "thing" and not subject.type.of and types:
        kind = reduce(lambda a, b: common(unit, a, b), types)
    numbers = [c for c in claims if int in (type(c.low), type(c.high))]
    others = [c for c in claims if int not in (type(c.low), type(c.high))]
    keys_found, missing = _prove_values(unit, kind, others, noun)
    if kind == NUMBER:
        missing = _prove_numbers(unit, subject.results, numbers, noun)
    unit.line = subject.line
    if sound and missing and not fallback:
        hint = f'add a {noun} for it, or an "else" {noun}'
        if kind == NUMBER and subject.results.size == inf:
            hint = f'this has no known bounds, so leave the outer {noun}s open, as in "<=3" and "8+"'
        unit.error("gap", subject.node, f"there is no {noun} for {missing}", hint)
    unit.line = here
    return Switch([(c.row, c.low, c.high) for c in numbers], keys_found, fallback.row if fallback else None)


def _guess(unit: Unit, rows: Sequence[Keyed]) -> Type:
    """With nothing known of the subject, take the one list of words that has every key."""
    names = [key.low.value for _, keys in rows for key in keys or () if key.low and key.low.form == "name"]
    lists = [set(unit.symbols.words[name]) for name in names if name in unit.symbols.words]
    shared = set.intersection(*lists) if lists else set()
    return Type("word", shared.pop()) if len(shared) == 1 else ANY


def _is_key(unit: Unit, key: Key, ends: list[tuple[Data, Type]], kind: Type) -> bool:
    for node, (data, got) in zip((key.low, key.high), ends, strict=False):
        if node is None:
            node = Expr("constant", 0, key.start, key.end)
        elif got == ANY and data is None:
            return False
        elif type(data) is list and data[0] not in ("word", "thing", "kind", "page"):
            unit.error("type", node, "a key cannot be a variable", "use a number, a word, a thing or a page")
            return False
        got = Type("thing") if got.name == "kind" else got
        if not unit.expect(node, got, kind, "a key here", optional=key.form == "one"):
            return False
        if key.form == "span" and (got.name not in ("number", "word") or got != ends[0][1]):
            unit.error(
                "type", node, "a span runs between two numbers, or two words of one list", "list the keys"
            )
            return False
    low, high = ends[0][0], ends[-1][0]
    if type(low) is list and key.form == "span":
        low, high = (unit.symbols.families[low[1]].index(word[2]) for word in (low, high))
    if type(low) is int and type(high) is int and low > high:
        unit.error("syntax", key, "this span runs backwards", "put the lower end first")
        return False
    return True


def _prove_numbers(unit: Unit, possible: Results, claims: list[_Claim], noun: str) -> str:
    """Report overlaps and rows that cannot come up; return what no row covers."""
    spans = [(-inf if c.low is None else c.low, inf if c.high is None else c.high, c) for c in claims]
    gaps: list[tuple[float, float]] = []
    reached, reacher = -inf, None
    for low, high, claim in sorted(spans, key=lambda span: span[:2]):
        if not _within(possible, low, high):
            unit.line = claim.line
            hint = f"the result can only be {_spans(_within(possible, -inf, inf))}"
            unit.error("impossible-row", claim.key, f"this {noun} can never come up", hint)
        if reacher and low <= reached and (doubled := _within(possible, low, min(high, reached))):
            first, second = sorted((reacher, claim), key=lambda c: (c.line.number, c.key.start))
            _overlap(unit, first, second, _spans(doubled), noun)
        elif low > -inf and (not reacher or low > reached + 1):
            gaps += _within(possible, reached + 1, low - 1)
        if high > reached:
            reached, reacher = high, claim
    if reached < inf:
        gaps += _within(possible, reached + 1, inf)
    return _spans(gaps)


def _within(possible: Results, low: float, high: float) -> list[tuple[float, float]]:
    low, high = max(low, possible.low), min(high, possible.high)
    if possible.exactly is None:
        return [(low, high)] if low <= high else []
    found: list[tuple[float, float]] = []
    for number in sorted(n for n in possible.exactly if low <= n <= high):
        if found and found[-1][1] == number - 1:
            found[-1] = (found[-1][0], number)
        else:
            found.append((number, number))
    return found


def _spans(spans: Iterable[tuple[float, float]]) -> str:
    def word(low: float, high: float) -> str:
        if low == -inf:
            return "any number" if high == inf else f"{high:.0f} or less"
        if high == inf:
            return f"{low:.0f} or more"
        return f"{low:.0f}" if low == high else f"{low:.0f}{'-' if low >= 0 else ' to '}{high:.0f}"

    return _series([word(*span) for span in spans])


def _series(parts: list[str]) -> str:
    return ", ".join(parts[:12]) + (f" and {len(parts) - 12} more" if len(parts) > 12 else "")


def _overlap(unit: Unit, first: _Claim, second: _Claim, what: str, noun: str) -> None:
    unit.line = second.line
    other = first.line.text[first.key.start : first.key.end]
    hint = f'"{other}" on line {first.line.number} has it already'
    ends = (second.low, second.high)
    is_exception = (
        first.key.form == "one" and second.key.form == "span" and None in ends and first.low not in ends
    )
    unit.error(
        "shadowed-row" if is_exception else "overlap", second.key, f"more than one {noun} is for {what}", hint
    )


def _prove_values(
    unit: Unit, kind: Type, claims: list[_Claim], noun: str
) -> tuple[list[tuple[int, Data]], str]:
    symbols = unit.symbols
    keys: list[tuple[int, Data]] = []
    taken: dict[str, _Claim] = {}
    for claim in claims:
        values = [claim.low]
        if claim.key.form == "span":
            words = symbols.families[claim.low[1]]
            between = words[words.index(claim.low[2]) : words.index(claim.high[2]) + 1]
            values = [["word", claim.low[1], word] for word in between]
        elif type(claim.low) is list and claim.low[0] == "kind":
            values = [["thing", thing] for thing in symbols.things_of(claim.low[1])]
        names = [value[-1] if type(value) is list else _literal(value) for value in values]
        if doubled := [name for name in names if name in taken]:
            _overlap(unit, taken[doubled[0]], claim, _series(doubled), noun)
        taken.update(dict.fromkeys(names, claim))
        keys += [(claim.row, value) for value in values]
    if kind.name == "word" and kind.of:
        everything = symbols.families[kind.of]
    elif kind.name == "thing" and kind.of:
        everything = symbols.things_of(kind.of)
    elif kind.name == "truth":
        everything = ["true", "false"]
    else:
        return keys, f"any other {kind.name if kind.name in ('page', 'thing', 'text') else 'value'}"
    return keys, _series([name for name in everything if name not in taken])


def _literal(value: Data) -> str:
    return f'"{value}"' if type(value) is str else "nothing" if value is None else str(value).lower()
