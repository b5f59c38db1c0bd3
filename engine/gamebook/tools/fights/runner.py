"""The machine, made to stop at each call, return and round of a loop, as well as at rolls and menus."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import SupportsIndex

from ...errors import Fault
from ...runtime import limits
from ...runtime.machine.expressions import holds
from ...runtime.machine.opening import opening_state
from ...runtime.machine.state import Frame, Player, State
from ...runtime.machine.stops import Arrived, Asking, Offer
from ...runtime.odds.explorer import Explorer, Position, fields_key, named
from ...runtime.program import instruction_set as op
from ...runtime.program.program import PREPARE
from ...runtime.values import Copy, Value
from ..guesses import menu_for
from .scope import Scope

BETWEEN_ROUTINES, NEXT_ROUND = Arrived("routine"), Arrived("round")


class _Stack(list[Frame]):
    """Stops its machine when a routine returns."""

    machine: Runner

    def pop(self, index: SupportsIndex = -1) -> Frame:
        frame = super().pop(index)
        self.machine.pause(frame)
        return frame


class Runner(Explorer):
    def __init__(self, scope: Scope) -> None:
        super().__init__(scope.program, opening_state(scope.program, 1))
        self.rounds = scope.rounds
        self.with_effects = {PREPARE, *(part.name for part in scope.cut.matters if part.kind == "effect")}
        self.with_effects -= {when.body for when in scope.program.whens}
        self.rolling: Frame | None = None  # whose roll began this stretch
        self._formulas = scope.formulas
        # By the identity of the player's own fields, which are held so that it is not used again.
        self._results: dict[int, tuple[object, dict[Hashable, Value] | None]] = {}

    def stand(self, state: State, frames: Iterable[Frame]) -> None:
        stack = _Stack([frame.copy() for frame in frames])
        stack.machine = self
        self.state, self.frames, self.me = state, stack, state.players[0]
        self.stop, self.showing, self.fuel = None, False, limits.STEPS

    def resume(self, state: State, frames: list[Frame]) -> None:
        super().resume(state, frames)
        self.stand(self.state, frames)

    def pause(self, frame: Frame) -> None:
        """A routine begins or ends.

        One that only gives a result is not worth a stretch of its own, unless it has just rolled: then
        many ways for the dice to fall may give one result.
        """
        if self.nesting or (frame.routine.name not in self.with_effects and frame is not self.rolling):
            return
        if self.armed and self.frames and self.stop is None:
            self.stop = BETWEEN_ROUTINES

    def push(self, name: str, arguments: Iterable[Value], seat: int, depth: int) -> Frame:
        frame = super().push(name, arguments, seat, depth)
        self.pause(frame)
        return frame

    def evaluate(self, name: str, arguments: Iterable[Value], player: Player | None = None) -> Value:
        """A formula is worked out once for its arguments, unless it might reach a copy's cells."""
        if name not in self._formulas:
            return super().evaluate(name, arguments, player)
        own, copies = self.me.own, dict[Copy, int]()
        if id(own) not in self._results:
            for fields in own.values():
                fields_key(fields, copies)
            self._results[id(own)] = own, None if copies else {}
        arguments, results = tuple(arguments), self._results[id(own)][1]
        call = name, named(arguments, copies)
        if copies or results is None:
            return super().evaluate(name, arguments, player)
        if call not in results:
            results[call] = super().evaluate(name, arguments, player)
        return results[call]

    def go_round(self, f: Frame, start: int, cost: int) -> int:
        if not self.armed or self.nesting or (f.routine.name, f.pc) not in self.rounds:
            return super().go_round(f, start, cost)
        f.pc = start
        return self.wait(NEXT_ROUND)

    def holds(self, condition: op.Expression) -> bool:
        """Work out a part of the test that the machine stands at."""
        try:
            return holds(self, self.frames[-1], condition)
        except Fault as fault:
            raise self.placed(fault, self.frames[-1]) from None

    def pass_test(self, is_true: bool) -> None:
        """Go on from the test that the machine stands at, without working it out."""
        f = self.frames[-1]
        test = f.routine.code[f.pc]
        assert isinstance(test, op.Unless)
        f.pc = f.pc + 1 if is_true else test.target

    def answers(self, at: Position) -> list[Offer | int | str]:
        if not isinstance(at.stop, Asking):
            return super().answers(at)
        frames = [frame.copy() for frame in at.frames]
        for frame in frames:  # in place of any view of its locals
            frame.locals = [frame.locals[slot] for slot in range(len(frame.routine.names))]
        return [*(menu_for(self.program, at.state, frames, at.stop) or super().answers(at))]
