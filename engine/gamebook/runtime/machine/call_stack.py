"""The part of a machine that instructions need: the routines in progress, and the scene so far."""

from __future__ import annotations

from collections.abc import Iterable

from ...errors import Fault, Runaway
from ...presentation.scene import Event, Fold
from .. import limits
from ..program.program import PREPARE, Program
from ..values import Value
from .context import Context
from .presets import NO_PRESETS
from .state import Frame, State
from .stops import Stop

# What an instruction gives in place of a position to go on from.
SWITCH = -1  # the stack has changed, or the machine has stopped
RETURN = -2

_TOO_MUCH = "the book has written too much without stopping for the player"


class CallStack(Context):
    __slots__ = (
        *("_arrival_cost", "armed", "collect_at", "events", "fold_start", "folds", "frames"),
        *("has_arrived", "nesting", "presets", "result", "said", "stop", "watches_place"),
    )

    def __init__(self, program: Program, state: State, seed: int = 0) -> None:
        super().__init__(program, state, seed)
        self.frames: list[Frame] = []
        self.stop: Stop | None = None
        self.result: Value = None  # of the routine that returned last
        self.nesting = 0  # of `evaluate`
        self.presets = NO_PRESETS
        self.armed = False  # `when`s and ranges wait until everything has its first value
        self.watches_place = not program.watched.isdisjoint(("here", "visits"))
        self.collect_at = 64  # with more copies than this, those that nothing refers to are dropped
        self._arrival_cost = 50 + len(program.variables) * len(state.players) // 8

        # Since the last stop
        self.events: list[Event] = []
        self.folds: tuple[Fold, ...] = ()
        self.fold_start: int | None = None  # among the events, of the round in progress
        self.said = 0  # characters
        self.has_arrived = False  # a page or a turn has begun

    def push(self, name: str, arguments: Iterable[Value], seat: int, depth: int) -> Frame:
        routine = self.program.routine(name)
        self.spend(routine.cost)
        if depth > limits.CALL_DEPTH:
            raise Fault(f"rules are calling each other more than {limits.CALL_DEPTH} deep")
        frame = Frame(routine, arguments, seat, depth)
        self.frames.append(frame)
        return frame

    def wait(self, stop: Stop) -> int:
        self.stop = stop
        return SWITCH

    def go_round(self, f: Frame, start: int, cost: int) -> int:
        """Go back to the start of a loop."""
        self.spend(cost)
        return start

    def arrive(self, kind: str) -> None:
        """A "page" or a "turn" is about to begin."""
        self.fuel -= self.arrival_cost()
        self.has_arrived = True

    def arrival_cost(self) -> int:
        return self._arrival_cost + len(self.state.copies) // 8

    def is_preparing(self) -> bool:
        """Are the first values of a new game still being worked out?"""
        return len(self.frames) > 1 and self.frames[1].routine.name == PREPARE

    def tell(self, event: Event, characters: int) -> None:
        """Add an event to the scene, with about how much text it has."""
        self.events.append(event)
        self.said += characters
        if len(self.events) > limits.EVENTS or self.said > limits.OUTPUT:
            raise Runaway(_TOO_MUCH)

    def say(self, characters: int) -> None:
        """Count other text toward the size of the scene."""
        self.said += characters
        if self.said > limits.OUTPUT:
            raise Runaway(_TOO_MUCH)

    def placed(self, fault: Fault, f: Frame) -> Fault:
        """Note in a fault the lines that were running."""
        fault.passed_through(f.routine.file, f.routine.lines[f.pc])
        for caller in reversed(self.frames):
            if caller is not f and caller.pc:
                fault.passed_through(caller.routine.file, caller.routine.lines[caller.pc - 1])
        if not fault.line and self.me.here:  # between turns: blame the page
            page = self.program.routine(self.me.here.name)
            fault.passed_through(page.file, page.lines[0])
        return fault
