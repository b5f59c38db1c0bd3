"""Cutting out of a program all that cannot affect how a game ends.

Prose goes, and with it the branches, rolls, counters and rules that serve only prose. Each instruction
that goes becomes a Goto, so positions stay the same as in the whole program.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from ...runtime.program import instruction_set as op
from ...runtime.program.forms import encode
from ...runtime.program.instruction_set import Instruction, Routine
from ...runtime.program.liveness import successors
from ...runtime.program.outline import written_title
from ...runtime.program.program import Program
from ..routines import routines_of
from .reads import FACES, Part, Reads

_DONE = -1  # stands for a Return whose value nobody wants


class Slice:
    """`program` is the cut book. `matters` grows from nothing, until the code kept needs no more.

    `wanted` matters from the start. With `titles`, so does all that the title of an ending shows.
    """

    def __init__(self, whole: Program, wanted: Iterable[Part] = (), titles: bool = False) -> None:
        self.whole, self._titles = whole, titles
        uncut = routines_of(whole)
        self.reads = Reads(whole, uncut.values())
        self.matters = set(wanted)
        self._successors = {name: successors(routine.code) for name, routine in uncut.items()}
        while True:
            known = len(self.matters)
            self._spread()
            cut = {name: self._cut(routine) for name, routine in uncut.items()}
            if len(self.matters) == known:
                break
        encoded = {name: encode(replace(routine, code=cut[name])) for name, routine in uncut.items()}
        self.program = Program(whole.outline, encoded)
        self.program.whens = [when for when in whole.whens if self._has_effect(when.body)]
        self.program.with_moving_range = [
            each for each in whole.with_moving_range if Part("variable", each.name) in self.matters
        ]
        self.routines = routines_of(self.program)

    def decided_by_wording(self) -> str | None:
        """Return the place of a `vary` whose result still matters."""
        for routine in self.routines.values():
            for instruction, line in zip(routine.code, routine.lines, strict=True):
                if any(isinstance(each, op.Vary) for each in op.walk(op.reads(instruction))):
                    return f"{routine.file}:{line}"
        return None

    def rounds(self) -> set[tuple[str, int]]:
        """Return the routine and position of each Goto that closes a loop in which dice may be rolled."""
        rolling: set[str] = set()

        def rolls(code: Iterable[Instruction]) -> bool:
            return any(
                isinstance(each, op.RollDice | op.Pick)
                or (isinstance(each, op.Call) and each.routine in rolling)
                for each in code
            )

        while more := {name for name, routine in self.routines.items() if rolls(routine.code)} - rolling:
            rolling |= more
        found = set()
        for name in rolling:
            code = self.routines[name].code
            for pc, instruction in enumerate(code):
                if not isinstance(instruction, op.Goto) or isinstance(code[instruction.target], op.Menu):
                    continue
                if rolls(code[instruction.target : pc]):
                    found.add((name, pc))
        return found

    def keeps(self, routine: Routine, pc: int) -> bool:
        """Whether an instruction of the whole program is in the slice too."""
        cut = self.routines.get(routine.name, routine)
        return type(cut.code[pc]) is type(routine.code[pc])

    def _has_effect(self, routine: str) -> bool:
        return Part("effect", routine) in self.matters

    def _making_has_effect(self) -> bool:
        """Whether working out the fields of a new copy may do something that matters."""
        return any(self._has_effect(name) for names in self.reads.field_routines.values() for name in names)

    def _spread(self) -> None:
        """Add what the machine reads by itself, on behalf of what matters already."""
        matters, program = self.matters, self.whole
        for when in program.whens:
            if self._has_effect(when.body):
                matters.add(Part("result", when.condition))
        for name, variable in program.variables.items():
            if Part("initial", name) in matters:
                matters.add(Part("variable", name))
            if Part("variable", name) in matters:
                ends = (variable.low, variable.high)
                matters.update(Part("result", end) for end in ends if isinstance(end, str))
        for name, thing in program.things.items():
            handlers = (routine for routines in thing.handlers.values() for routine in routines)
            if thing.actions or any(map(self._has_effect, handlers)):
                matters.add(Part("item", name))

    def _cut(self, routine: Routine) -> list[Instruction]:
        """Go backwards, noting for each position the first instruction that matters from there on."""
        name, code = routine.name, routine.code
        onward, cut = list(range(len(code))), list(code)
        for pc in reversed(range(len(code))):
            following = self._successors[name][pc]
            branches = any(after <= pc for after in following) or len({onward[a] for a in following}) > 1
            kept = self._kept(name, code[pc], branches)
            if kept is not None:
                cut[pc] = kept
                self.matters |= self.reads.of(name, kept)
                if self._is_effect(kept):
                    self.matters.add(Part("effect", name))
            elif isinstance(code[pc], op.Return | op.FirstValue | op.FieldValue):
                onward[pc], cut[pc] = _DONE, op.Return(None)
            else:
                after = following[0] if following else len(code) - 1
                onward[pc], cut[pc] = onward[after], op.Goto(after, cost=0)
        return cut

    def _kept(self, routine: str, instruction: Instruction, branches: bool) -> Instruction | None:
        """Return an instruction as far as it matters. `branches` says if where it goes makes a difference."""
        matters = self.matters
        result_matters = any(Part("local", routine, slot) in matters for slot in op.writes(instruction))
        match instruction:
            case op.Say() | op.ShowPicture() | op.ShowBreak() | op.ShowTotal():
                keep = False
            case op.Award() | op.Facing() | op.StartFold() | op.EndFold():
                keep = False
            case op.Goto() | op.Unless() | op.Switch():
                keep = branches
            case op.Let() | op.SetLocal() | op.Pick() | op.Tried():
                keep = result_matters
            case op.RollDice():
                keep = result_matters or FACES in matters
            case op.New():
                keep = result_matters or self._making_has_effect()
            case op.SetVariable(name=name) | op.FirstValue(name=name):
                keep = Part("variable", name) in matters
            case op.SetInitial(name=name):
                keep = Part("initial", name) in matters
            case op.SetField(name=name) | op.FieldValue(name=name):
                keep = name == "here" or not matters.isdisjoint(self.reads.assigned(name))
            case op.Gain() | op.Lose():
                keep = not matters.isdisjoint(self.reads.held(instruction.what))
            case op.Return():
                keep = Part("result", routine) in matters
            case op.Fire(event=event):
                keep = any(map(self._has_effect, self.reads.handlers.get(event, ())))
            case op.Call():
                return self._kept_call(instruction, result_matters)
            case op.Ask():
                return replace(instruction, prompt=written_title(instruction.prompt))
            case op.End():
                return (
                    instruction
                    if self._titles
                    else replace(instruction, title=written_title(instruction.title))
                )
            case op.Menu() | op.EnterAs() | op.LeaveAs() | op.Jump() | op.EndTurn():
                keep = True
            case op.Prepare() | op.StartTurn() | op.Settle() | op.PassTurn() | op.ForceJump():
                keep = True
            case _:
                assert_never(instruction)
        return instruction if keep else None

    def _kept_call(self, call: op.Call, result_matters: bool) -> op.Call | None:
        if result_matters:
            self.matters.add(Part("result", call.routine))
        elif not self._has_effect(call.routine):
            return None
        arguments = [
            argument if Part("local", call.routine, slot) in self.matters else None
            for slot, argument in enumerate(call.arguments)
        ]
        return replace(call, label=None, arguments=arguments)

    def _is_effect(self, kept: Instruction) -> bool:
        """Whether an instruction that is kept matters for more than its routine's result."""
        match kept:
            case op.Call():
                return self._has_effect(kept.routine)
            case op.RollDice():
                return FACES in self.matters
            case op.New():
                return self._making_has_effect()
            case op.Let() | op.SetLocal() | op.Pick() | op.Return() | op.FieldValue():
                return False
            case op.Goto() | op.Unless() | op.Switch():
                return False
            case op.Say() | op.ShowPicture() | op.ShowBreak() | op.ShowTotal():
                return False
            case op.Award() | op.Facing() | op.StartFold() | op.EndFold():
                return False
            case op.SetVariable() | op.SetField() | op.FirstValue() | op.Gain() | op.Lose() | op.Fire():
                return True
            case op.SetInitial() | op.Tried() | op.Menu() | op.Ask() | op.EnterAs() | op.LeaveAs():
                return True
            case op.Jump() | op.EndTurn() | op.End():
                return True
            case op.Prepare() | op.StartTurn() | op.Settle() | op.PassTurn() | op.ForceJump():
                return True
            case _:
                assert_never(kept)
