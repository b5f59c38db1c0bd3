"""Turning a question into a menu: the few answers that can lead to different things.

A password has such a menu already. A typed number is followed through the code for as long as it is
only added to, multiplied, handed between rules, compared with known numbers, or given to `page()`.
All the numbers that pass the same tests and name no section are then alike, and one stands for them.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import chain, pairwise
from math import ceil, floor
from typing import NamedTuple, TypeAlias

from ..presentation.scene import Question
from ..runtime import limits
from ..runtime.machine.state import Frame, State
from ..runtime.machine.stops import Asking
from ..runtime.odds.explorer import MOST_ANSWERS
from ..runtime.program import instruction_set as op
from ..runtime.program.instruction_set import Expression, Routine
from ..runtime.program.liveness import live
from ..runtime.program.program import Program
from .routines import routines_of
from .sections import Linear, linear, number_of, sections

_MOST_PLACES = 2_000  # to follow a number through; a loop that keeps adding to it has no end of them
_EQUALITIES, _ORDERINGS = ("==", "!="), ("<", "<=", ">", ">=")

_Locals: TypeAlias = Mapping[int, Linear]  # by slot; any other is unknown, but the same for answers alike


class _Guesses(NamedTuple):
    answers: list[int]
    complete: bool  # every other answer is just like one of these
    turns_to_a_section: bool


def menu_for(program: Program, state: State, frames: Sequence[Frame], asking: Asking) -> list[int] | None:
    """Return the menu for a number that names a section, or whose range is too wide to try in full."""
    question = asking.question
    if question.kind != "number":
        return None
    found = _guesses(program, state, frames, asking)
    low, high = _range(question)
    is_worth_it = found.turns_to_a_section or high - low >= MOST_ANSWERS
    return found.answers if found.complete and is_worth_it else None


def likely_sections(program: Program, state: State, frames: Sequence[Frame], asking: Asking) -> list[int]:
    """For a number that cannot be followed all the way: the answers that may well turn to a section."""
    if not (numbers := _all_sections(program)):
        return []
    found = _guesses(program, state, frames, asking)
    if found.complete:
        return []
    if found.turns_to_a_section and len(found.answers) > 1:
        return found.answers
    low, high = _range(asking.question)
    return [number for number in numbers if low <= number <= high]


def may_have_a_menu(program: Program, question: Question) -> bool:
    """If not, neither `menu_for` nor `likely_sections` finds anything, wherever the question is asked."""
    low, high = _range(question)
    return high - low >= MOST_ANSWERS or bool(_numbered_pages(program))


def _guesses(program: Program, state: State, frames: Sequence[Frame], asking: Asking) -> _Guesses:
    page = state.players[frames[-1].seat].here
    trail = _Trail(program, number_of(page.name) if page and not _moves_players(program) else None)
    trail.follow(frames, asking.slot)
    return _Guesses(trail.answers(*_range(asking.question)), trail.complete, trail.turns_to_a_section)


def _range(question: Question) -> tuple[int, int]:
    return (
        -limits.NUMBER if question.low is None else question.low,
        limits.NUMBER if question.high is None else question.high,
    )


@lru_cache(maxsize=2)
def _all_sections(program: Program) -> list[int]:
    """Return the number of every section that some `page()` may turn to."""
    return sorted({int(name) for page in _numbered_pages(program) for name in sections(program, page)})


@lru_cache(maxsize=2)
def _numbered_pages(program: Program) -> list[op.NumberedPage]:
    code = (instruction for routine in routines_of(program).values() for instruction in routine.code)
    parts = op.walk(each for instruction in code for each in op.reads(instruction))
    return [part for part in parts if isinstance(part, op.NumberedPage)]


@lru_cache(maxsize=2)
def _moves_players(program: Program) -> bool:
    """Whether `here` can change without a jump, between a question and the use of its answer."""
    code = (instruction for routine in routines_of(program).values() for instruction in routine.code)
    return any(isinstance(each, op.SetField) and each.name == "here" for each in code)


class _Place(NamedTuple):
    """A frame, as far as it is known without the answer."""

    routine: Routine
    pc: int
    known: frozenset[tuple[int, Linear]]
    result: int | None  # the slot of the frame beneath that gets what this returns

    def at(self, pc: int, known: _Locals) -> _Place:
        slots = live(self.routine, quiet=True)[pc]
        return self._replace(pc=pc, known=frozenset(entry for entry in known.items() if entry[0] in slots))


_Stack: TypeAlias = tuple[_Place, ...]


def _with(known: _Locals, slot: int | None, value: Linear | None) -> _Locals:
    others = {each: held for each, held in known.items() if each != slot}
    return others if slot is None or value is None else others | {slot: value}


def _depends(expression: Expression, known: _Locals) -> bool:
    slots = (part.slot for part in op.walk([expression]) if isinstance(part, op.GetLocal))
    return any(slot in known and known[slot].times for slot in slots)


class _Trail:
    """Follows an answer down every branch, and notes the values that it is told apart by."""

    def __init__(self, program: Program, here: int | None) -> None:
        self.program, self.here = program, here
        self.points: set[int] = set()  # answers that are like no other
        self.cuts: set[int] = set()  # those of them with different answers on either side
        self.complete, self.turns_to_a_section = True, False

    def answers(self, low: int, high: int) -> list[int]:
        found = {point for point in self.points if low <= point <= high}
        for below, above in pairwise([low - 1, *sorted(self.cuts & found), high + 1]):
            start = max(below + 1, min(0, above - 1))
            between = chain(range(start, above), range(start - 1, below, -1))
            if (plain := next((number for number in between if number not in self.points), None)) is not None:
                found.add(plain)
        return sorted(found)

    def follow(self, frames: Sequence[Frame], slot: int) -> None:
        places = []
        for frame in frames:
            numbers = {at: Linear(0, held) for at, held in enumerate(frame.locals) if type(held) is int}
            places.append(_Place(frame.routine, frame.pc, frozenset(numbers.items()), frame.result))
        asker = places.pop()
        first = (*places, asker.at(asker.pc + 1, _with(dict(asker.known), slot, Linear(1, 0))))
        seen, pending = {first}, [first]
        while pending:
            stack = pending.pop()
            if any(value.times for place in stack for _, value in place.known):
                new = [following for following in self._step(stack) if following not in seen]
                seen.update(new)
                pending += new
            if len(seen) > _MOST_PLACES:
                self.complete = False
                return

    def _step(self, stack: _Stack) -> Iterator[_Stack]:
        *callers, place = stack
        instruction, known = place.routine.code[place.pc], dict(place.known)
        match instruction:
            case op.Let() | op.SetLocal():
                value = self._passed(instruction.value, known)
                yield (*callers, place.at(place.pc + 1, _with(known, instruction.slot, value)))
            case op.Call() if any(_depends(argument, known) for argument in instruction.arguments):
                given = enumerate(self._passed(argument, known) for argument in instruction.arguments)
                arguments = frozenset((slot, value) for slot, value in given if value)
                callee = _Place(self.program.routine(instruction.routine), 0, arguments, instruction.slot)
                yield (*callers, place.at(place.pc + 1, known), callee)
            case op.Return() if callers:
                caller, value = callers.pop(), self._passed(instruction.value, known)
                yield (*callers, caller.at(caller.pc, _with(dict(caller.known), place.result, value)))
            case _:
                if isinstance(instruction, op.EnterAs | op.LeaveAs):  # `here` becomes another player's
                    self.complete = False
                for expression in _tests_of(instruction):
                    self._note(expression, _without_written(known, instruction))
                for slot in op.writes(instruction):
                    known.pop(slot, None)
                for pc in op.targets(instruction, place.pc):
                    yield (*callers, place.at(pc, known))

    def _passed(self, expression: Expression, known: _Locals) -> Linear | None:
        """Return what a local gets from an expression. Other numbers are dropped, so that loops close."""
        value = linear(expression, known, self.here)
        if value is None:
            self._note(expression, known)
        return value if value and value.times else None

    def _note(self, expression: Expression, known: _Locals) -> None:
        if not _depends(expression, known):
            return
        match expression:
            case op.NumberedPage(number, _, otherwise):
                self.turns_to_a_section = True
                for name in sections(self.program, expression):
                    self._compare(number, int(name), known, is_ordering=False)
                self._note(otherwise, known)
            case op.Binary(operator, left, right) if operator in _EQUALITIES + _ORDERINGS:
                self._compare(left, right, known, operator in _ORDERINGS)
            case op.Binary("in", left, op.ConstantList(elements) | op.MakeList(elements)):
                for element in elements:
                    self._compare(left, element, known, is_ordering=False)
            case op.Between():
                number, *ends = op.operands(expression)
                for end in ends:
                    self._compare(number, end, known, is_ordering=True)
            case op.And() | op.Or() | op.Not() | op.Conditional():
                for part in op.operands(expression):
                    self._note(part, known)
            case _:
                self.complete = False

    def _compare(self, left: Expression, right: Expression, known: _Locals, is_ordering: bool) -> None:
        difference = linear(op.Binary("-", left, right), known, self.here)
        if difference is None:
            self.complete = False
        elif difference.times:
            even = Fraction(-difference.plus, difference.times)
            if is_ordering:
                self.cuts |= {floor(even), ceil(even)}
            if is_ordering or even.denominator == 1:
                self.points |= {floor(even), ceil(even)}


def _tests_of(instruction: op.Instruction) -> Sequence[Expression]:
    """Return what an instruction reads, with the rows of a `match` written as comparisons."""
    if not isinstance(instruction, op.Switch) or instruction.keys:
        return op.reads(instruction)
    ends = [end for row in instruction.spans for end in (row.low, row.high) if end is not None]
    return [op.Binary("<", instruction.subject, end) for end in ends]


def _without_written(known: _Locals, instruction: op.Instruction) -> _Locals:
    """A menu fills its `for` slots before it reads them."""
    own = op.writes(instruction) if isinstance(instruction, op.Menu) else []
    return {slot: value for slot, value in known.items() if slot not in own}
