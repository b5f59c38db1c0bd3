"""Where each routine can send the player, following pages through variables, fields and rules.

The analysis ignores the order of commands, so it may find a way that play never takes; it never misses one.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias, assert_never

from ..runtime.program import instruction_set as op
from ..runtime.program.instruction_set import Expression, Instruction
from ..runtime.program.outline import written_title
from ..runtime.program.program import Program
from .routines import handlers_of, routines_of
from .sections import linear, number_of, sections

HERE = "@here"  # stands for the page that the player is on
BY_NUMBER, OTHERWISE = "its number", "any other number"  # the two ways of `page(n) else lost`
_TESTS = frozenset(["==", "!=", "<", "<=", ">", ">=", "is", "in", "has"])


class Parameter(NamedTuple):
    """Stands for whatever page is passed to a routine."""

    routine: str
    slot: int


class Held(NamedTuple):
    """Stands for whatever page a variable may hold. A field's name begins with a dot."""

    name: str


ANY_SECTION = Held("page(n)")
Source: TypeAlias = str | Parameter | Held  # the text is a page's name, or HERE


class EndOfGame(NamedTuple):
    outcome: str
    title: str


class Exit(NamedTuple):
    target: Source | EndOfGame
    line: int  # in the routine itself: of the jump, or of the call that leads to it
    via: str | None = None


class Exits:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.routines = routines_of(program)
        self.handlers = defaultdict(set, handlers_of(program))

        # The pages that each place may hold. These sets only grow.
        self._locals: dict[tuple[str, int], set[Source]] = defaultdict(set)
        self._held: dict[str, set[Source]] = defaultdict(set)
        self._results: dict[str, set[Source]] = defaultdict(set)
        self._arguments: dict[Parameter, set[Source]] = defaultdict(set)
        self._exits: dict[str, set[Exit]] = defaultdict(set)

        self._callers: dict[str, set[str]] = defaultdict(set)
        for name, routine in self.routines.items():
            for instruction in routine.code:
                if isinstance(instruction, op.Call):
                    self._callers[instruction.routine].add(name)

        for fields in program.fields.values():
            for name, field in fields.items():
                self._held[f".{name}"] |= self._pages("", field.constant)
        for name, routine in self.routines.items():
            for slot in range(routine.arity):
                self._locals[name, slot].add(Parameter(name, slot))
        while True:
            known = self._size()
            self._follow_all()
            if self._size() == known:
                break

    def of(self, routine: str) -> set[Exit]:
        """Return a routine's exits, with its parameters standing for all that is ever passed to them."""
        exits = set()
        for found in self._exits[routine]:
            if isinstance(found.target, EndOfGame):
                exits.add(found)
            else:
                exits |= {found._replace(target=page) for page in self._for_any_call({found.target})}
        return exits

    def pages_in(self, held: Held) -> set[str]:
        """Return the pages that a variable may hold, with those that it is given from other variables."""
        found: set[Source] = {held}
        pending = [held]
        while pending:
            new = self._held[pending.pop().name] - found
            found |= new
            pending += [source for source in new if isinstance(source, Held)]
        return {source for source in found if isinstance(source, str) and source != HERE}

    def _size(self) -> int:
        tables = (self._locals, self._held, self._results, self._arguments, self._exits)
        return sum(len(found) for table in tables for found in table.values())

    def _follow_all(self) -> None:
        for name, routine in self.routines.items():
            for instruction, line in zip(routine.code, routine.lines, strict=True):
                self._follow(name, instruction, line)
        for fields in self.program.fields.values():
            for name, field in fields.items():
                if field.routine:
                    self._held[f".{name}"] |= self._for_any_call(self._results[field.routine])

    def _for_any_call(self, sources: set[Source]) -> set[Source]:
        """Put all that is ever passed to each parameter in its place."""
        found: set[Source] = set()
        for source in sources:
            found |= self._arguments[source] if isinstance(source, Parameter) else {source}
        return found

    def _for_one_call(self, sources: set[Source], callee: str, given: list[set[Source]]) -> set[Source]:
        """Put one call's arguments in place of the callee's parameters."""
        found: set[Source] = set()
        for source in sources:
            if isinstance(source, Parameter) and source.routine == callee and source.slot < len(given):
                found |= given[source.slot]
            else:
                found.add(source)
        return found

    def _pages(self, routine: str, expression: Expression) -> set[Source]:
        """Return the pages that an expression may give, alone or in a list."""
        match expression:
            case op.NamedPage(name=name):
                return {name}
            case op.GetLocal(slot=slot):
                return set(self._locals[routine, slot])
            case op.GetStat(name=name) | op.GetVar(name=name) | op.GetInitial(name=name):
                return self._read(name)
            case op.BuiltIn(name="here") | op.GetField(name="here"):
                return {HERE}
            case op.GetField(name=name):  # of a thing; or a player's stat, which may be derived
                return self._read(f".{name}") | self._read(name) | self._results[name]
            case op.Comprehension():
                self._locals[routine, expression.slot] |= self._pages(routine, expression.source)
                return self._pages(routine, expression.element)
            case op.PureCall(routine=callee):
                given = self._pass(routine, callee, expression.arguments)
                return self._for_one_call(self._results[callee], callee, given)
            case op.NumberedPage():
                return self._sections(routine, expression) | self._pages(routine, expression.otherwise)
            case op.BuiltIn(name="number"):
                return set()
            case op.Binary(operator=operator) if operator in _TESTS:
                return set()
            case op.Binary() | op.BuiltIn() | op.Conditional() | op.ConstantList() | op.MakeList():
                return {page for part in op.operands(expression) for page in self._pages(routine, part)}
            case op.Holds() | op.Between() | op.And() | op.Or() | op.Not() | op.JoinText() | op.Vary():
                return set()
            case op.NamedWord() | op.NamedThing() | op.NamedKind() | op.AllWords() | op.AllThings():
                return set()
            case None | int() | str():
                return set()
            case _:
                assert_never(expression)

    def _read(self, name: str) -> set[Source]:
        """A computed field may give `here`, which depends on who reads it."""
        pages = self._held[name]
        return {Held(name), *(pages & {HERE})} if pages else set()

    def _sections(self, routine: str, page: op.NumberedPage) -> set[Source]:
        """Return the sections that may be turned to: just one, for a sum such as `number(here) + 27`."""
        fixed = linear(page.number, {}, number_of(routine))
        if fixed is None and page.among is None:
            self._held[ANY_SECTION.name].update(sections(self.program, page))
            return {ANY_SECTION}
        return {name for name in sections(self.program, page) if fixed is None or int(name) == fixed.plus}

    def _pass(self, routine: str, callee: str, arguments: Sequence[Expression]) -> list[set[Source]]:
        """Note what a call passes, and return the pages that each argument may be."""
        given = [self._pages(routine, argument) for argument in arguments]
        for slot, pages in enumerate(given):
            self._arguments[Parameter(callee, slot)] |= self._for_any_call(pages)
        return given

    def _stored(self, routine: str, value: Expression) -> set[Source]:
        """Return the pages that a value may be when it is read later, in another call or on another page."""
        pages = self._for_any_call(self._pages(routine, value))
        if HERE in pages:
            pages.remove(HERE)
            pages.update(self._pages_running(routine))
        return pages

    def _pages_running(self, routine: str) -> set[str]:
        """Return the pages that the player may be on while a routine runs."""
        titles = self.program.titles
        if routine in titles:
            return {routine}
        found, pending = {routine}, [routine]
        while pending:
            name = pending.pop()
            if name in titles:
                continue
            # A handler or a `when` runs anywhere, and a rule may act for a player who is elsewhere.
            if self.routines[name].sort not in ("rule", "table") or max(self.program.players) > 1:
                return set(titles)
            pending += self._callers[name] - found
            found |= self._callers[name]
        return found & titles.keys()

    def _follow(self, routine: str, instruction: Instruction, line: int) -> None:
        match instruction:
            case op.Let() | op.SetLocal():
                self._locals[routine, instruction.slot] |= self._pages(routine, instruction.value)
            case op.SetVariable() | op.SetInitial() | op.FirstValue():
                self._held[instruction.name] |= self._stored(routine, instruction.value)
            case op.Jump(op.NumberedPage() as to) | op.EndTurn(op.NumberedPage() as to):
                self._exits[routine] |= {Exit(page, line, BY_NUMBER) for page in self._sections(routine, to)}
                self._exits[routine] |= {
                    Exit(page, line, OTHERWISE) for page in self._pages(routine, to.otherwise)
                }
            case op.Jump() | op.EndTurn() | op.PassTurn() | op.ForceJump():
                self._exits[routine] |= {Exit(page, line) for page in self._pages(routine, instruction.page)}
            case op.SetField(name="here"):
                self._exits[routine] |= {Exit(page, line) for page in self._pages(routine, instruction.value)}
            case op.SetField():
                self._held[f".{instruction.name}"] |= self._stored(routine, instruction.value)
            case op.Return() | op.FieldValue():
                self._results[routine] |= self._pages(routine, instruction.value)
            case op.End():
                ending = EndOfGame(instruction.outcome, written_title(instruction.title))
                self._exits[routine].add(Exit(ending, line))
            case op.Menu():
                for option in instruction.options:
                    if option.slot is not None:
                        self._locals[routine, option.slot] |= self._pages(routine, option.elements)
            case op.Call(routine=callee):
                given = self._call(routine, callee, callee, instruction.arguments, line)
                if instruction.slot is not None:
                    results = self._for_one_call(self._results[callee], callee, given)
                    self._locals[routine, instruction.slot] |= results
            case op.Fire(event=event):
                for handler in self.handlers[event]:  # its first parameter is the thing that it belongs to
                    self._call(routine, handler, event, [None, *instruction.arguments], line)
            case op.Say() | op.ShowPicture() | op.ShowBreak() | op.ShowTotal() | op.Gain() | op.Lose():
                pass
            case op.Award() | op.Facing() | op.StartFold() | op.EndFold():
                pass
            case op.New() | op.RollDice() | op.Pick() | op.Tried() | op.Ask():
                pass
            case op.Goto() | op.Unless() | op.Switch() | op.EnterAs() | op.LeaveAs():
                pass
            case op.Prepare() | op.StartTurn() | op.Settle():
                pass
            case _:
                assert_never(instruction)

    def _call(
        self, routine: str, callee: str, via: str, arguments: Sequence[Expression], line: int
    ) -> list[set[Source]]:
        """Give a routine the exits of one that it calls."""
        given = self._pass(routine, callee, arguments)
        for target in {found.target for found in self._exits[callee]}:
            if isinstance(target, EndOfGame):
                self._exits[routine].add(Exit(target, line, via))
            else:
                pages = self._for_one_call({target}, callee, given)
                self._exits[routine] |= {Exit(page, line, via) for page in pages}
        return given
