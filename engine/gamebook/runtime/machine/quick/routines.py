"""Routines and menus, as Python.

A routine is cut into stretches that run from start to end. Each is an `if pc == ...:`, in order, so a jump
forward only sets `pc`, and a jump back starts the loop around them again.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any

from ... import limits
from ...dice import Dice
from ...program import instruction_set as code
from ...program.program import Program
from ...values import Seat, Value, keep_type, matches
from .. import changes, menus, turns
from ..call_stack import RETURN, SWITCH, CallStack
from ..state import Frame
from ..steps import STEPS, Step
from ..stops import Offer
from .source import Doubt, Term
from .terms import HELPERS, Terms, all_are

EVENT = 10  # what an event that is not kept counts for, in characters
FOLD = 100  # and a round that may have been folded
NAMES = HELPERS | {"keep_type": keep_type, "Seat": Seat, "changes": changes, "menus": menus, "turns": turns}
_FANOUT = 6  # stretches under one test of `pc`
_STRAIGHT = (
    *(code.Say, code.ShowPicture, code.ShowBreak, code.ShowTotal, code.Award, code.Facing),
    *(code.StartFold, code.EndFold, code.Let, code.SetLocal),
)
_PURE = (
    code.Let,
    code.SetLocal,
    code.Goto,
    code.Unless,
    code.Switch,
    code.Call,
    code.Return,
    code.FieldValue,
)


def _row_for(program: Program, switch: code.Switch, found: Value) -> int:
    if type(found) is int:
        for span in switch.spans:
            if (span.low is None or span.low <= found) and (span.high is None or found <= span.high):
                return span.target
    for row in switch.keys:
        if matches(found, program.constant(row.key)):
            return row.target
    if switch.otherwise is None:
        raise Doubt
    return switch.otherwise


class RoutineSource(Terms):
    def write_pure(self, name: str, mark: Callable[[range], int]) -> None:
        """`name(m, *arguments)` returns the routine's value. `mark` numbers a stretch, for coverage."""
        routine = self.routine
        if not all(isinstance(instruction, _PURE) for instruction in routine.code):
            raise Doubt
        slots = [self.local(slot) for slot in range(len(routine.names))]
        with self.block(f"def {name}(m, {', '.join(slots[: routine.arity])})"):
            self.line(f"m.fuel -= {routine.cost:d}")
            self.line(f"m.depth += {self._depth()}")
            self.line(f"if m.fuel < 0 or m.depth > {limits.NESTING}: raise Doubt")
            if others := slots[routine.arity :]:
                self.line(f"{' = '.join(others)} = None")
            if isinstance(routine.code[0], code.Return | code.FieldValue):
                self._stretch(range(1), mark)
            else:
                self.line("pc = 0")
                self._loop(mark)

    def _depth(self) -> int:
        """One measure stands for both limits: on calls, and on the nesting of expressions."""
        return max(self.program.deepest(self.routine), limits.NESTING // limits.CALL_DEPTH)

    def write_run(self, name: str, mark: Callable[[range], int]) -> None:
        """`name(m, f)` runs a frame from where it stands, and returns SWITCH or RETURN."""
        with self.block(f"def {name}(m, f)"):
            self.line("slots, pc = f.locals, f.pc")
            self._loop(mark)

    def _loop(self, mark: Callable[[range], int]) -> None:
        instructions = self.routine.code
        starts = {0, len(instructions)}
        for position, instruction in enumerate(instructions):
            if not isinstance(instruction, _STRAIGHT):
                starts.update(code.targets(instruction, position), [position + 1])
            if isinstance(instruction, code.Menu | code.LeaveAs):  # a frame can be left standing at these
                starts.add(position)
        with self.block("while True"):
            self._stretches([range(*ends) for ends in pairwise(sorted(starts))], mark)
            self.line("raise Doubt")

    def _stretches(self, stretches: Sequence[range], mark: Callable[[range], int]) -> None:
        size = -(-len(stretches) // _FANOUT)
        for start in range(0, len(stretches), size):
            group = stretches[start : start + size]
            if len(group) == 1:
                with self.block(f"if pc == {group[0].start}"):
                    self._stretch(group[0], mark)
            else:
                with self.block(f"if pc < {group[-1].stop}"):
                    self._stretches(group, mark)

    def _stretch(self, positions: range, mark: Callable[[range], int]) -> None:
        self.line(f"marks[{mark(positions)}] = True")
        for position in positions:
            self.temporaries = 0
            instruction = self.routine.code[position]
            self._instruction(instruction, position)
        targets = code.targets(instruction, position)
        if targets and not isinstance(instruction, code.Goto | code.Unless | code.Switch | code.Menu):
            self.line(f"pc = {positions.stop}")
        if any(target <= position for target in targets):
            self.line("continue")

    def _instruction(self, instruction: code.Instruction, position: int) -> None:
        following = position + 1
        match instruction:
            case code.Say(_, prose):
                self.prose(prose, lambda text: self.line(f"m.said += len({text}) + {EVENT}"))
            case code.ShowTotal(total, slot):
                with self.block(f"if m.has_shown(f, {slot:d})"):
                    self.line(self.value(total).code)
            case code.StartFold(test):
                self.line(self.truth(test).code)
            case code.Facing():
                pass
            case code.Let(slot, value):
                self.line(f"{self.local(slot)} = {self.value(value)}")
            case code.SetLocal(slot, value):
                old, new = self.local(slot), self.value(value)
                self.line(f"if type({old}) is not type({new}) or type({new}) is Word:")
                self.line(f" keep_type('', {old}, {new})")
                self.line(f"{old} = {new}")
            case code.Goto(target, cost):
                if cost:
                    self.spend(cost)
                self.line(f"pc = {target:d}")
            case code.Unless(condition, target):
                self.line(f"pc = {following} if {self.truth(condition)} else {target:d}")
            case code.Switch(subject):
                row, found = partial(_row_for, self.program, instruction), self.value(subject)
                known = self.name(lru_cache(typed=True)(row))  # which cannot tell [1] from [true]
                self.line(f"pc = ({self.name(row)} if type({found}) is tuple else {known})({found})")
            case code.Return(value) | code.FieldValue(_, value) if not self.has_frame:
                found = self.value(value)
                self.line(f"m.depth -= {self._depth()}")
                self.line(f"return {found}")
            case code.Return(value):
                self.line(f"m.result = {self.value(value)}")
                self.line(f"return {RETURN}")
            case code.Call():
                self._call(instruction, following)
            case code.SetVariable():
                self._set_variable(instruction, position)
            case code.SetField(owner, name, value):
                whose, new, watched = self.value(owner), self.value(value), self.program.watched
                self.line(f"f.pc = {position}")
                self.line(f"changes.write_field(m, {whose}, {self.constant(name)}, {new})")
                if name in watched or f".{name}" in watched:
                    is_watched = f"({name in watched} if type({whose}) is Seat else {f'.{name}' in watched})"
                    self.line(f"if {is_watched} and turns.settle(m, f, {following}) < 0: return {SWITCH}")
            case code.RollDice() if dice := _fixed_dice(instruction):
                label = f"{self._label(instruction.label)} or {self.constant(self.routine.title)}"
                secret = "True" if instruction.secret else "f.secret"
                self.line(f"m.roll(f, {instruction.slot:d}, {self.name(dice)}, '', {label}, {secret})")
            case code.Tried(slot, test):
                self.line(f"{self.local(slot)} = {self.truth(test)}")
            case code.Fire(event, arguments):
                fire = f"turns.fire(m, f, {self.constant(event)}, [{self.listed(arguments)}], {following})"
                self.line(f"if {fire} < 0: return {SWITCH}")
            case _:
                step, given = self.name(QUICK_STEPS[type(instruction)]), self.name(instruction)
                self.line(f"f.pc = {position}")
                self.line(f"if (pc := {step}(m, f, {given}, {following})) < 0: return pc")

    def _label(self, label: code.Expression) -> str:
        if label is None:
            return "f.label"
        own = self.value(label)
        return f"(m.show({own}) if {own} else f.label)"

    def _call(self, call: code.Call, following: int) -> None:
        if not self.has_frame:
            found = self.value(code.PureCall(call.routine, call.arguments))
            if call.label is not None:
                self.shown(self.value(call.label))
            if call.slot is not None:
                self.line(f"{self.local(call.slot)} = {found}")
            return
        routine = self.program.routine(call.routine)
        slots = self.listed(call.arguments) + "None, " * (len(routine.names) - routine.arity)
        settings = f"{self.constant(call.slot)}, {'True' if call.secret else 'f.secret'}"
        label = self._label(call.label)
        self.line(f"f.pc = {following}")
        self.line(f"if not m.call(f, {self.name(routine)}, [{slots}], {settings}, {label}): return {SWITCH}")

    def _set_variable(self, change: code.SetVariable, position: int) -> None:
        variable, new = self.program.variables[change.name], self.value(change.value)
        holder, name = "m.state.vars" if variable.shared else "m.me.stats", self.constant(change.name)
        tests = [all_are(int, new, Term(f"{holder}.get({name})"))]
        for end, sign in ((variable.low, ">="), (variable.high, "<=")):
            if end is not None:
                tests.append(f"{new} {sign} {end}" if type(end) is int else "False")
        with self.block(f"if {' and '.join(tests)}"):
            self.line(f"{holder}[{name}] = {new}")
            if variable.label:
                self.line(f"m.said += {len(variable.label) + len(str(-limits.NUMBER)) + EVENT}")
        with self.block("else"):
            self.line(f"f.pc = {position}")
            self.line(f"changes.assign(m, m.me, {self.name(variable)}, {new})")
        if change.name in self.program.watched:
            self.line(f"if turns.settle(m, f, {position + 1}) < 0: return {SWITCH}")

    def write_offers(self, name: str, menu: code.Menu) -> None:
        """`name(m, f, holder)` returns the choices that are on show."""
        with self.block(f"def {name}(m, f, holder)"):
            self.line("slots, found = f.locals, []")
            for option in menu.options:
                self.temporaries = 0
                if option.slot is None:
                    self._option(option, "holder", "None")
                    continue
                listed = f"menus.different(m, {self.value(option.elements)}, {self.name(option)}, holder)"
                with self.block(f"for which, element in {listed}"):
                    self.line(f"{self.local(option.slot)} = element")
                    self._option(option, "which", "element")
            self.line("return found")

    def _option(self, option: code.Option, which: str, element: str) -> None:
        routine, given = self.routine, self.name(option)
        tally = f"menus.once_tally(m, {self.constant(routine.name)}, {given}, {which})"
        with (
            self.block(f"if {tally} not in m.me.tallies" if option.once else "if True"),
            self.block(f"if {self.truth(option.shown)}"),
        ):
            if isinstance(option.label, str):
                label = self.constant(option.label)
            else:
                pieces = self.let("[]")
                self.prose(option.label, lambda text: self.line(f"{pieces}.append({text})"))
                label = self.let(f"m.label(f, {pieces})")
            enabled = self.truth(option.needs)
            offer = f"m.offer(f, {given}, {which}, {element}, {label}, {enabled})"
            is_fixed = option.slot is None and not option.tries and routine.sort != "action"
            if is_fixed and isinstance(option.label, str):
                fixed = Offer(routine.name, option, "", None, option.label, (), True)
                self.line(f"m.said += {len(option.label)}")
                offer = f"{self.name(fixed)} if {enabled} else {offer}"
            self.line(f"found.append({offer})")


def _fixed_dice(roll: code.RollDice) -> Dice | None:
    if type(roll.number) is not int or type(roll.sides) is not int or roll.explodes:
        return None
    dice = Dice(roll.number, roll.sides, -roll.keep if roll.keep_lowest else roll.keep, 0, roll.tens)
    return None if dice.problem() else dice


def _menu(m: Any, f: Frame, menu: code.Menu, following: int) -> int:
    return menus.show(m, f, menu, following, type(m).offers)


def _end_fold(m: CallStack, f: Frame, _: code.EndFold, following: int) -> int:
    m.said += FOLD
    return following


QUICK_STEPS: dict[type, Step] = {**STEPS, code.Menu: _menu, code.EndFold: _end_fold}
