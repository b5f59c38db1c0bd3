"""Proving that the rows of a roll, a match or a table cover every result exactly once."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from math import inf
from typing import NamedTuple, TypeAlias

from ...diagnostics import check_messages as messages
from ...runtime.program.instruction_set import Constant, NamedKind, NamedPage, NamedThing, NamedWord
from ..syntax import tree
from .checker import Checker
from .resolved import Cases
from .results import Results
from .types import ANY, NUMBER, THING, UNKNOWN, Type, Typed

Keyed: TypeAlias = tuple[tree.Line, Sequence[tree.Key] | None]  # None: the keys could not be read
_KeyValue: TypeAlias = int | bool | str | NamedWord | NamedThing | NamedKind | NamedPage | None
_Span: TypeAlias = tuple[float, float]


class Subject(NamedTuple):
    line: tree.Line
    node: tree.Expression
    type: Type
    results: Results


class _Claim(NamedTuple):
    """One key of a row. Its ends are the same if it is not a span, and None where a span is open."""

    row: int
    line: tree.Line
    key: tree.Key
    low: _KeyValue
    high: _KeyValue

    @property
    def numbers(self) -> tuple[int | None, int | None]:
        return self.low if type(self.low) is int else None, self.high if type(self.high) is int else None


def prove(checker: Checker, subject: Subject, rows: Sequence[Keyed], noun: str = "row") -> Cases:
    """Check the rows' keys, and return where each value goes."""
    line_before = checker.line
    claims: list[_Claim] = []
    otherwise: int | None = None
    sound = all(keys is not None for _, keys in rows)
    wanted = subject.type if subject.type != ANY else _guess(checker, rows)
    thing_types: list[Type] = []
    for row, (line, keys) in enumerate(rows):
        checker.line = line
        for key in keys or ():
            if isinstance(key, tree.ElseKey):
                if otherwise is not None:
                    checker.report(messages.else_twice(noun), key)
                otherwise = row
            elif found := _check_key(checker, key, wanted):
                low, high, got = found
                claims.append(_Claim(row, line, key, low, high))
                if wanted == ANY and got.name != "nothing":
                    wanted = got
                if wanted.name == "kind":
                    wanted = THING
                if got.name in ("thing", "kind"):
                    thing_types.append(Type("thing", got.of))
            else:
                sound = False
    checker.line = subject.line
    if subject.type == ANY:
        checker.expect(subject.node, ANY, wanted, messages.A_SUBJECT)
    if wanted.name == "thing" and not subject.type.of and thing_types:
        wanted = reduce(checker.symbols.common_type, thing_types)
    numbers = [claim for claim in claims if claim.numbers != (None, None)]
    others = [claim for claim in claims if claim.numbers == (None, None)]
    taken, missing = _prove_values(checker, wanted, others, noun)
    if wanted == NUMBER:
        missing = _prove_numbers(checker, subject.results, numbers, noun)
    if sound and missing and otherwise is None:
        unbounded = wanted == NUMBER and subject.results.size == inf
        checker.report(messages.gap(noun, missing, unbounded), subject.node)
    checker.line = line_before
    return Cases([(claim.row, *claim.numbers) for claim in numbers], taken, otherwise)


def first_end(key: tree.Key) -> tree.Expression | None:
    match key:
        case tree.ValueKey(value=node) | tree.RangeKey(low=node):
            return node
    return None


def _guess(checker: Checker, rows: Sequence[Keyed]) -> Type:
    """With nothing known of the subject, take the one list of words that has every key."""
    words = checker.symbols.words
    ends = [first_end(key) for _, keys in rows for key in keys or ()]
    families = [set(words[end.name]) for end in ends if isinstance(end, tree.Name) and end.name in words]
    shared = set.intersection(*families) if families else set()
    return Type("word", shared.pop()) if len(shared) == 1 else ANY


def _check_key(
    checker: Checker, key: tree.ValueKey | tree.RangeKey, wanted: Type
) -> tuple[_KeyValue, _KeyValue, Type] | None:
    """Return a key's two ends and its type, or None if it has a mistake."""
    is_span = isinstance(key, tree.RangeKey)
    nodes = [key.low, key.high] if isinstance(key, tree.RangeKey) else [key.value]
    found: list[Typed] = [
        checker.check(node, wanted, mention=True) if node else (None, NUMBER) for node in nodes
    ]
    first_type, ends = found[0][1], []
    for node, (value, got) in zip(nodes, found, strict=True):
        at = node or tree.Constant(key.start, key.end, 0)
        if (value, got) == UNKNOWN:
            return None
        if not isinstance(value, _KeyValue):
            checker.report(messages.KEY_IS_VARIABLE, at)
            return None
        got = THING if got.name == "kind" else got
        if not checker.expect(at, got, wanted, messages.A_KEY, optional=not is_span):
            return None
        if is_span and (got.name not in ("number", "word") or got != first_type):
            checker.report(messages.SPAN_OF_WRONG_TYPE, at)
            return None
        ends.append(value)
    if _runs_backwards(checker, ends[0], ends[-1]):
        checker.report(messages.SPAN_BACKWARDS, key)
        return None
    return ends[0], ends[-1], first_type


def _runs_backwards(checker: Checker, low: _KeyValue, high: _KeyValue) -> bool:
    if isinstance(low, NamedWord) and isinstance(high, NamedWord):
        words = checker.symbols.families[low.family]
        return words.index(low.name) > words.index(high.name)
    return type(low) is int and type(high) is int and low > high


def _prove_numbers(checker: Checker, possible: Results, claims: list[_Claim], noun: str) -> str:
    """Report overlaps and rows that cannot come up, and return what no row covers."""
    gaps: list[_Span] = []
    reached: float = -inf
    furthest: _Claim | None = None  # the claim that reaches that far
    for claim in sorted(claims, key=_span):
        low, high = _span(claim)
        if not _within(possible, low, high):
            message = messages.impossible_row(noun, _within(possible, -inf, inf))
            checker.origin.report.add(message, claim.line, claim.key)
        if furthest and low <= reached and (doubled := _within(possible, low, min(high, reached))):
            first, second = sorted((furthest, claim), key=lambda each: (each.line.number, each.key.start))
            _overlap(checker, first, second, messages.numbers(doubled), noun)
        elif low > -inf and (not furthest or low > reached + 1):
            gaps += _within(possible, reached + 1, low - 1)
        if high > reached:
            reached, furthest = high, claim
    if reached < inf:
        gaps += _within(possible, reached + 1, inf)
    return messages.numbers(gaps)


def _span(claim: _Claim) -> _Span:
    low, high = claim.numbers
    return -inf if low is None else low, inf if high is None else high


def _within(possible: Results, low: float, high: float) -> list[_Span]:
    low, high = max(low, possible.low), min(high, possible.high)
    if possible.exactly is None:
        return [(low, high)] if low <= high else []
    found: list[_Span] = []
    for number in sorted(each for each in possible.exactly if low <= each <= high):
        if found and found[-1][1] == number - 1:
            found[-1] = (found[-1][0], number)
        else:
            found.append((number, number))
    return found


def _overlap(checker: Checker, first: _Claim, second: _Claim, doubled: str, noun: str) -> None:
    """One value, and after it an open span that holds it, is taken to be an exception to that span."""
    ends = (second.low, second.high)
    is_exception = (
        isinstance(first.key, tree.ValueKey)
        and isinstance(second.key, tree.RangeKey)
        and None in ends
        and first.low not in ends
    )
    other_key = first.line.text[first.key.start : first.key.end]
    message = messages.overlap(noun, doubled, other_key, first.line.number, is_exception)
    checker.origin.report.add(message, second.line, second.key)


def _prove_values(
    checker: Checker, wanted: Type, claims: list[_Claim], noun: str
) -> tuple[list[tuple[int, Constant]], str]:
    """Report overlaps. Return the row of each value that is not a number, and what no row covers."""
    keys: list[tuple[int, Constant]] = []
    taken: dict[str, _Claim] = {}
    for claim in claims:
        values = _values(checker, claim)
        spellings = [_spelling(value) for value in values]
        if doubled := [spelling for spelling in spellings if spelling in taken]:
            _overlap(checker, taken[doubled[0]], claim, messages.series(doubled), noun)
        taken.update(dict.fromkeys(spellings, claim))
        keys += [(claim.row, value) for value in values]
    if wanted.name == "word" and wanted.of:
        everything = checker.symbols.families[wanted.of]
    elif wanted.name == "thing" and wanted.of:
        everything = checker.symbols.things_of(wanted.of)
    elif wanted.name == "truth":
        everything = ["true", "false"]
    else:
        return keys, messages.any_other(wanted.name)
    return keys, messages.series([spelling for spelling in everything if spelling not in taken])


def _values(checker: Checker, claim: _Claim) -> Sequence[_KeyValue]:
    low, high = claim.low, claim.high
    if isinstance(low, NamedWord) and isinstance(high, NamedWord):
        words = checker.symbols.families[low.family]
        spanned = words[words.index(low.name) : words.index(high.name) + 1]
        return [NamedWord(low.family, word) for word in spanned]
    if isinstance(low, NamedKind):
        return [NamedThing(thing) for thing in checker.symbols.things_of(low.name)]
    return [low]


def _spelling(value: _KeyValue) -> str:
    match value:
        case None:
            return "nothing"
        case str():
            return f'"{value}"'
        case int():
            return str(value).lower()
    return value.name
