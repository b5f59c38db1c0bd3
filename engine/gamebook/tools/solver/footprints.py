"""Which bits of a packed state each instruction touches, and which can still matter at each position."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from ...runtime.machine.state import Frame
from ...runtime.program import instruction_set as op
from ...runtime.program.instruction_set import Instruction, Routine
from ...runtime.program.liveness import successors
from ...runtime.program.program import BUILT_IN, PREPARE, TURN_END, TURN_START
from .packing import Packing, once_parts
from .reads import FACES, TURN, Part
from .slicing import Slice

_WATCHED_ON_ARRIVAL = ("here", "visits", "turn", "players")


class Footprint(NamedTuple):
    """Of one instruction."""

    read: int
    written: int
    callees: list[str]  # the routines that it may start


class Footprints:
    def __init__(self, cut: Slice, packing: Packing) -> None:
        self.program, self.reads, self.packing = cut.program, cut.reads, packing
        self._code = {name: routine.code for name, routine in (cut.routines | BUILT_IN).items()}
        self._when_keys = {when.condition: when.key for when in self.program.whens}
        self._footprints = {
            name: [self._footprint(name, instruction) for instruction in code]
            for name, code in self._code.items()
        }
        actions = {action for thing in self.program.things.values() for action in thing.actions}
        self._read_by_actions = 0
        for action in actions:
            self._read_by_actions |= self._footprints[action][0].read

        # For each position: what may be read from there on, and what may last until the routine returns.
        self._needed = {name: [0] * len(code) for name, code in self._code.items()}
        self._surviving = {name: [0] * len(code) for name, code in self._code.items()}
        self._solve_liveness()
        self._always_needed = 0
        for name in actions | self._run_unasked():
            self._always_needed |= self._needed[name][0]

    def touched(self, trace: dict[Routine, set[int]]) -> int:
        """Return all that some instructions read or wrote."""
        mask = 0
        for routine, positions in trace.items():
            footprints = self._footprints[routine.name]
            for pc in positions:
                mask |= footprints[pc].read | footprints[pc].written
            if routine.sort == "action":
                mask |= footprints[0].read
        return mask

    def offered(self, trace: dict[Routine, set[int]]) -> int:
        """Held things' choices are looked at, not run, so no trace shows what their conditions read."""
        run = (routine.code[pc] for routine, positions in trace.items() for pc in positions)
        if self._read_by_actions and any(isinstance(instruction, op.Menu) for instruction in run):
            return self._read_by_actions
        return 0

    def live(self, frames: list[Frame]) -> int:
        """Return what may still be read, with this stack."""
        if len(frames) > 1 and frames[1].routine.name == PREPARE:
            return self.packing.everything
        mask = 0
        for frame in frames:
            name = frame.routine.name
            mask = self._needed[name][frame.pc] | (self._surviving[name][frame.pc] & mask)
        if frames and frames[0].routine.name == TURN_END:  # a jump in there only changes where the turn ends
            mask |= self._needed[TURN_END][0]
        return mask | self._always_needed

    # One instruction

    def _footprint(self, routine: str, instruction: Instruction) -> Footprint:
        read = self.reads.of(routine, instruction)
        written: set[Part] = set()
        callees = [part.name for part in read if part.kind == "result"]
        things = self.program.things.values()
        match instruction:
            case op.SetVariable(name=name):
                written = {Part("variable", name)}
            case op.SetInitial(name=name):
                written = {Part("initial", name)}
            case op.FirstValue(name=name):
                written = {Part("variable", name), Part("initial", name)}
            case op.SetField(name=name) | op.FieldValue(name=name):
                written = self.reads.assigned(name)
            case op.Gain() | op.Lose():
                written = set(self.reads.held(instruction.what))
            case op.RollDice():
                written = {FACES}
            case op.New():
                callees += [name for names in self.reads.field_routines.values() for name in names]
            case op.Menu():
                read.update(once_parts(routine, instruction.options))
                read.update(Part("item", thing.name) for thing in things if thing.actions)
            case op.Call():
                callees.append(instruction.routine)
            case op.Fire(event=event):
                read.update(Part("item", thing.name) for thing in things if event in thing.handlers)
                callees += self.reads.handlers.get(event, ())
            case op.Jump(page=op.NamedPage(name=page)):
                written = {Part("visits", page)}
                callees.append(page)
            case op.Jump() | op.ForceJump():
                written = set(self.reads.visits)
            case op.EndTurn():
                callees.append(TURN_END)
            case op.PassTurn():
                written = {TURN}
                callees.append(TURN_START)
            case op.StartTurn():
                callees.append(TURN_START)
            case op.Prepare():
                read = set(self.packing.parts)
            case op.Say() | op.ShowPicture() | op.ShowBreak() | op.ShowTotal():
                pass
            case op.Award() | op.Facing() | op.StartFold() | op.EndFold():
                pass
            case op.Let() | op.SetLocal() | op.Pick() | op.Tried() | op.Ask() | op.Return() | op.End():
                pass
            case op.Goto() | op.Unless() | op.Switch() | op.EnterAs() | op.LeaveAs() | op.Settle():
                pass
            case _:
                assert_never(instruction)
        if self._is_watched(instruction, written):  # a stat whose range has moved is clamped
            read.update(Part("variable", variable.name) for variable in self.program.with_moving_range)
        if routine in self._when_keys:
            read.add(Part("when", self._when_keys[routine]))
        return Footprint(self.packing.mask(read), self.packing.mask(written), callees)

    def _is_watched(self, instruction: Instruction, written: Iterable[Part]) -> bool:
        """Whether an instruction may change something that a `when` or a range reads."""
        if isinstance(instruction, op.SetInitial):  # the machine always looks after this
            return True
        changed = set(
            _WATCHED_ON_ARRIVAL if isinstance(instruction, op.Jump | op.ForceJump | op.Settle) else ()
        )
        for part in written:
            if part.kind == "variable":
                changed.add(part.name)
            elif part.kind == "field":
                changed.add(f".{part.name}")
            elif part.kind == "item":
                changed.add("pack")
        return not changed.isdisjoint(self.program.watched)

    # Liveness

    def _run_unasked(self) -> set[str]:
        """Return the routines that the machine may run after any change: `when`s, and the ends of ranges."""
        found = {name for when in self.program.whens for name in (when.condition, when.body)}
        for variable in self.program.variables.values():
            found.update(end for end in (variable.low, variable.high) if isinstance(end, str))
        return found

    def _solve_liveness(self) -> None:
        following = {name: successors(code) for name, code in self._code.items()}
        order = list(reversed(self._code))
        changed = True
        while changed:
            any_page = 0
            for page in self.program.titles:
                any_page |= self._needed[page][0]
            changed = False
            for name in order:
                changed |= self._update(name, following[name], any_page)
            order.reverse()

    def _update(self, name: str, following: list[list[int]], any_page: int) -> bool:
        """Go backwards through a routine once, and say if anything changed."""
        needed, surviving, changed = self._needed[name], self._surviving[name], False
        for pc in reversed(range(len(needed))):
            instruction, footprint = self._code[name][pc], self._footprints[name][pc]
            need = survive = 0
            for after in following[pc]:
                need |= needed[after]
                survive |= surviving[after]
            match instruction:
                case op.SetVariable() | op.RollDice():  # other writes may leave the old value
                    need &= ~footprint.written
                    survive &= ~footprint.written
                case op.Call(routine=callee):
                    need &= self._surviving[callee][0]
                    survive &= self._surviving[callee][0]
                case op.Return() | op.FirstValue() | op.FieldValue():
                    survive = self.packing.everything
                case op.Jump(page=op.NamedPage()):
                    pass  # the page is among its callees
                case op.Jump() | op.ForceJump():
                    need |= any_page
            need |= footprint.read
            for callee in footprint.callees:
                need |= self._needed[callee][0]
            if (need, survive) != (needed[pc], surviving[pc]):
                needed[pc], surviving[pc], changed = need, survive, True
        return changed
