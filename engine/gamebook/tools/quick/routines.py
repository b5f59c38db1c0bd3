"""Routines, as Python functions.

Where several ways lead to one instruction, there is an `if pc == ...:` for it. These stand in order, so a
jump forward only sets `pc`, and a jump back starts the loop around them again. Any other code follows, or is
nested in, the one thing that leads to it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import TypeAlias, assert_never

from ...runtime.machine.steps import dice_for, row_for
from ...runtime.program import instruction_set as code
from ...runtime.program.instruction_set import Routine
from ...runtime.values import keep_type, need_player
from . import bounds
from .bounds import Doubt
from .changing import write_change
from .lines import Lines
from .offers import write_offers
from .terms import Names, Term

_MOST_INDENT = 40  # Python allows 100

_Leaving: TypeAlias = (
    code.Goto | code.Unless | code.Switch | code.Menu | code.Return | code.FirstValue | code.FieldValue
    | code.Jump | code.EndTurn | code.End
    | code.Prepare | code.StartTurn | code.Settle | code.PassTurn | code.ForceJump
)  # fmt: skip


class RoutineWriter(Lines):
    def __init__(self, names: Names, routine: Routine, new_mark: Callable[[list[int]], int]) -> None:
        """`new_mark` takes a list that will hold the positions of instructions that run together."""
        super().__init__(names, routine)
        self._new_mark = new_mark
        self._marked: list[int] | None = None
        self._ways_in = Counter(t for at, each in enumerate(routine.code) for t in code.targets(each, at))
        self._ways_in[0] += 1
        self._facings = [(at, each) for at, each in enumerate(routine.code) if isinstance(each, code.Facing)]
        self._written: set[int] = set()  # slots
        self._joins: set[int] = set()  # those that are still to be written
        self._join = -1  # the one that is being written
        self._depth = bounds.depth_of(self.program.deepest(routine), len(routine.names))

    def write(self) -> None:
        """An action's function also takes the choice that was taken from its first menu."""
        routine, first = self.routine, self.routine.code[0]
        slots = [f"v{slot}" for slot in range(len(routine.names))]
        taken = ["pc", "element"] if routine.sort == "action" else []
        with self.block(f"def function({', '.join(['m', *slots[: routine.arity], *taken])})"):
            self.spend(routine.cost)
            self.line(f"m.depth = depth = m.depth + {self._depth:d}")
            self.line(f"if depth > {bounds.DEPTH}: doubt()")
            if others := slots[routine.arity :]:
                self.line(f"{' = '.join(others)} = None")
            if isinstance(first, code.Menu) and taken:
                self._take(first)
            else:
                self._go(0)
            if self._joins:
                self._write_joins()

    def write_action_menu(self) -> None:
        menu = self.routine.code[0]
        assert isinstance(menu, code.Menu)
        with self.block("def function(m, v0, choices)"):
            self.spend(self.routine.cost)
            write_offers(self, menu, is_action=True)

    def _write_joins(self) -> None:
        with self.block("while True"):
            written: dict[int, list[str]] = {}
            before, self.lines = self.lines, []
            while waiting := self._joins - written.keys():
                self._join, self._marked = min(waiting), None
                with self.block(f"if pc == {self._join:d}"):
                    self._from(self._join)
                written[self._join], self.lines = self.lines, []
            self.lines = before + [line for join in sorted(written) for line in written[join]]

    def _go(self, target: int) -> None:
        is_menu = isinstance(self.routine.code[target], code.Menu)  # it comes back after an action
        if self._ways_in[target] == 1 and not is_menu and self.indent < _MOST_INDENT:
            self._from(target)
            return
        self._joins.add(target)
        self.line(f"pc = {target:d}")
        if target <= self._join:
            self.charge()
            self.line("continue")

    def _from(self, position: int) -> None:
        """Write the instructions from here on, for as long as nothing else leads to them."""
        while True:
            if self._marked is None:
                self._marked = []
                self.line(f"marks[{self._new_mark(self._marked):d}] = True")
            self._marked.append(position)
            self.temporaries = 0
            if not self._instruction(self.routine.code[position], position):
                return
            position += 1
            if self._ways_in[position] > 1 or isinstance(self.routine.code[position], code.Menu):
                self._go(position)
                return

    def _instruction(self, instruction: code.Instruction, at: int) -> bool:
        """Return whether the next one follows."""
        match instruction:
            case code.Say(_, prose):
                self.show(prose)
            case code.ShowPicture(path, alt):
                self.show(path + alt)
            case code.ShowBreak() | code.EndFold():
                self.cost += bounds.EVENT
            case code.ShowTotal(total):
                self.line(self.value(total).python)
            case code.StartFold(test):
                self.line(self.truth(test))
            case code.Award(name):
                earned = self.program.achievements[name]
                self.show(earned.label + earned.about)
                self.line(f"m.awards.add({self.constant(name)})")
            case code.Facing() | code.LeaveAs():
                pass
            case code.EnterAs(player):
                self.line(f"{self.names.of(need_player)}({self.value(player)}, '')")
            case code.Let(slot, value):
                self._let(slot, self.value(value))
            case code.Tried(slot, test):
                self._let(slot, Term(self.truth(test), bool))
            case code.SetLocal(slot, value) if slot in self.numbers:
                self._let(slot, self.value(value))
            case code.SetLocal(slot, value):
                self.line(f"new = {self.value(value)}")
                self.line(f"if type(new) is not type(v{slot:d}) or type(new) is Word:")
                self.line(f" {self.names.of(keep_type)}('', v{slot:d}, new)")
                self.line(f"v{slot:d} = new")
            case code.SetVariable() | code.SetInitial() | code.SetField() | code.Gain() | code.Lose():
                with self._secretly(instruction.secret):
                    is_watched = write_change(self, instruction)
                if is_watched:
                    with self._waiting(at):
                        self.line(f"if {is_watched}: m.settle()")
            case code.New(slot, thing, amount, secret):
                number = "1" if amount is None else f"max(0, {self.of_type(int, self.value(amount))})"
                with self._secretly(secret), self._waiting(at):
                    self.line(f"v{slot:d} = m.make({self.value(thing)}, {number})" + "[0]" * (amount is None))
            case code.RollDice():
                self._roll(instruction)
            case code.Pick(slot, _, among):
                self._let(slot, Term(f"m.pick({self.of_type(int, self.value(among))})", int))
            case code.Ask(slot):
                with self._waiting(at):
                    asked = f"m.ask({self.names.of(instruction)}, {self.listed(code.reads(instruction))})"
                    self._let(slot, Term(asked))
            case code.Call(slot, routine, _, label, secret, arguments):
                if label is not None:
                    self.line(self.checked(label))
                with self._secretly(secret), self._waiting(at):
                    call = self.value(code.PureCall(routine, arguments))
                    if slot is None:
                        self.line(call.python)
                    else:
                        self._let(slot, call)
            case code.Fire(event, arguments):
                handler = "m.fire" if event in self.program.handled else ""
                with self._waiting(at):
                    self.line(f"{handler}({self.constant(event)}, {self.listed(arguments)})")
            case _:
                self._leave(instruction, at)
                return False
        return True

    def _leave(self, instruction: _Leaving, at: int) -> None:
        match instruction:
            case code.Goto(target, cost):
                if cost:
                    self.spend(cost)
                self._go(target)
            case code.Unless(condition, target):
                for head, way in (f"if {self.truth(condition)}", at + 1), ("else", target):
                    self._marked = None
                    with self.block(head):
                        self._go(way)
            case code.Switch(subject):
                row = partial(row_for, self.program, instruction)
                known = self.names.of(lru_cache(typed=True)(row))  # which cannot tell [1] from [true]
                self.line(f"new = {self.value(subject)}")
                self.line(f"pc = ({self.names.of(row)} if type(new) is tuple else {known})(new)")
                self._joins.update(code.targets(instruction, at))
            case code.Menu():
                self._menu(instruction, at)
            case code.Jump(page) if self.routine.sort == "page":
                self._return(page)
            case code.Return() if self.routine.sort == "page":
                self.line("doubt()")
            case code.Return(value) | code.FirstValue(_, value) | code.FieldValue(_, value):
                self._return(value)
            case code.Jump(page) | code.EndTurn(page):
                self.charge()
                self.line(f"raise Jump({self.value(page)}, {isinstance(instruction, code.EndTurn)})")
            case code.End(outcome, title):
                self.charge()
                self.line(f"m.end({self.constant(outcome)}, {self.value(title)})")
            case code.Prepare() | code.StartTurn() | code.Settle() | code.PassTurn() | code.ForceJump():
                raise Doubt  # no book has these
            case _:
                assert_never(instruction)

    def _return(self, value: code.Expression) -> None:
        self.line(f"new = {self.value(value)}")
        self.charge()
        self.line(f"m.depth = depth - {self._depth:d}")
        self.line("return new")

    def _let(self, slot: int, term: Term) -> None:
        """A local whose first value is a number keeps that type, or the game is in doubt."""
        if term.type is int and slot not in self._written and slot >= self.routine.arity:
            self.numbers.add(slot)
        self._written.add(slot)
        self.line(f"v{slot:d} = {self.of_type(int, term) if slot in self.numbers else term}")

    @contextmanager
    def _secretly(self, is_secret: bool) -> Iterator[None]:
        if is_secret:
            self.line("secret, m.frame.secret = m.frame.secret, True")
        yield
        if is_secret:
            self.line("m.frame.secret = secret")

    @contextmanager
    def _waiting(self, at: int) -> Iterator[None]:
        """For an instruction in which the game may stop, or from which it may never come back."""
        blocks = [block for start, block in self._facings if start < at < block.end]
        self.charge()
        if blocks:
            self.line(f"foes, m.foes = m.foes, lambda: {self.value(blocks[-1].foes)}")
        yield
        if blocks:
            self.line("m.foes = foes")
        self._marked = None

    def _roll(self, roll: code.RollDice) -> None:
        number, sides = (self.of_type(int, self.value(each)) for each in (roll.number, roll.sides))
        self.line(f"new = {self.names.of(lru_cache(partial(dice_for, roll)))}({number}, {sides})")
        self.show(code.JoinText([roll.label or self.routine.title or ""]))
        self._let(roll.slot, Term("m.throw(new)", int))

    # Menus

    def _menu(self, menu: code.Menu, at: int) -> None:
        self.line("choices, m.showing, m.met = [], True, []")
        write_offers(self, menu, is_action=False)
        self._joins.add(menu.skip)
        with self.block("if choices"):
            with self._waiting(at):
                self.line("pc, element = m.choose(choices)")
            with self.block("if pc < 0"):
                self.line(f"pc = {at:d}")
                self.line("continue")
            self._take(menu)
        with self.block("else"):
            self.line(f"pc, m.showing = {menu.skip:d}, False")

    def _take(self, menu: code.Menu) -> None:
        for option in menu.options:
            self._joins.add(option.entry)
            if option.slot is not None:
                self.line(f"if pc == {option.entry:d}: v{option.slot:d} = element")
