"""The part of a book that one expression can run, less all that cannot affect its result."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...runtime.program import instruction_set as op
from ...runtime.program.forms import encode
from ...runtime.program.instruction_set import Instruction, Routine
from ...runtime.program.outline import Variable
from ...runtime.program.program import Program
from ..routines import handlers_of
from ..solver.reads import Part
from ..solver.slicing import Slice


class Scope:
    def __init__(self, whole: Program, expression: str) -> None:
        self.expression = expression
        self.cut = Slice(_only(whole, expression), [Part("result", expression)], titles=True)
        self.program = self.cut.program
        self.code = [each for routine in self.cut.routines.values() for each in routine.code]
        self.rounds = {
            (name, pc) for name, pc in self.cut.rounds() if not _closes_a_for(self.cut.routines[name], pc)
        }
        self.has_choices = any(
            isinstance(each, op.Menu | op.Ask)
            for name in _reachable(self.program, [expression, *(when.body for when in self.program.whens)])
            for each in self.program.routine(name).code
        )
        assigned = {each.name for each in self.code if isinstance(each, op.SetVariable)}
        # The numbers on the sheet that the fight both changes and depends on.
        self.stakes = [
            variable
            for name, variable in whole.variables.items()
            if name in assigned and variable.label and variable.type in ("number", "any")
        ]
        self.formulas = self._formulas()

    def _formulas(self) -> set[str]:
        """Return the routines that read nothing but their arguments and the fields of things."""
        calls: dict[str, set[str]] = {}
        for name, routine in self.cut.routines.items():
            parts = {part for each in routine.code for part in self.cut.reads.of(name, each)}
            varies = any(isinstance(e, op.Vary) for each in routine.code for e in op.walk(op.reads(each)))
            if not varies and all(part.kind in ("local", "field", "result") for part in parts):
                calls[name] = {part.name for part in parts if part.kind == "result"}
        found = set(calls)
        while others := {name for name in found if not calls[name] <= found}:
            found -= others
        return found

    def range_can_move(self, variable: Variable) -> bool:
        """One that is made of first values stays as it is, unless something changes those."""
        if any(isinstance(each, op.SetInitial) for each in self.code):
            return True
        return any(
            part.kind != "initial"
            for end in (variable.low, variable.high)
            if isinstance(end, str)
            for instruction in self.program.routine(end).code
            for part in self.cut.reads.of(end, instruction)
        )


def _closes_a_for(routine: Routine, pc: int) -> bool:
    """A `for` begins by comparing its counter with the length of its list."""
    goto = routine.code[pc]
    assert isinstance(goto, op.Goto)
    test = routine.code[goto.target]
    return isinstance(test, op.Unless) and any(
        isinstance(each, op.BuiltIn) and each.name == "length" and each.arguments[-1] == '"for"'
        for each in op.walk([test.condition])
    )


def _only(whole: Program, expression: str) -> Program:
    """Empty each routine that the expression cannot run. A jump ends it, so that includes every page."""
    roots = [expression, *whole.variables]
    roots += [end for v in whole.variables.values() for end in (v.low, v.high) if isinstance(end, str)]
    roots += [name for when in whole.whens for name in (when.condition, when.body)]
    for thing, fields in whole.fields.items():
        roots += [*thing.actions, *(field.routine for field in fields.values() if field.routine)]
    used = _reachable(whole, roots)
    encoded = {
        name: text
        if name in used
        else encode(replace(whole.routine(name), code=[op.Return(None)], lines=[0]))
        for name, text in whole.encoded.items()
    }
    return Program(whole.outline, encoded)


def _reachable(program: Program, roots: list[str]) -> set[str]:
    handlers, found, pending = handlers_of(program), set[str](), list(roots)
    while pending:
        name = pending.pop()
        if name not in found and program.has_routine(name):
            found.add(name)
            pending += [callee for each in program.routine(name).code for callee in _callees(each, handlers)]
    return found


def _callees(instruction: Instruction, handlers: dict[str, set[str]]) -> Iterator[str]:
    yield from (each.routine for each in op.walk(op.reads(instruction)) if isinstance(each, op.PureCall))
    if isinstance(instruction, op.Call):
        yield instruction.routine
    elif isinstance(instruction, op.Fire):
        yield from handlers.get(instruction.event, ())
    elif isinstance(instruction, op.EndTurn | op.Jump):  # a jump by a guest ends a turn too
        yield from handlers.get("turn_end", ())
