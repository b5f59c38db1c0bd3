"""What the author's tools may do to a game, beyond what a player can."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..presentation.scene import Event, Scene
from ..runtime.machine import answers, presets, turns
from ..runtime.machine.history import Answer
from ..runtime.machine.machine import Machine
from ..runtime.machine.stops import Finished
from ..runtime.program.instruction_set import Routine
from ..runtime.program.program import Program
from ..runtime.values import Value, plain, written
from .game import Game

Trace = dict[Routine, set[int]]  # the positions that have run


def start(
    program: Program,
    seed: int | None = None,
    *,
    players: int | Sequence[str] | None = None,
    dice: Iterable[int] = (),
    own_dice: bool = False,
    at: str | None = None,
    stats: Mapping[str, object] | None = None,
    items: Iterable[str] = (),
    picks: Iterable[int] = (),
    trace: Trace | None = None,
) -> Game:
    """Begin a game whose first draws are forced, or which notes in `trace` all that it runs."""

    class Inspected(Game):
        def _prepare(self, m: Machine) -> None:
            m.picks, m.trace = tuple(picks), trace

    return Inspected(
        program, seed, players=players, dice=dice, own_dice=own_dice, at=at, stats=stats, items=items
    )


class Look(NamedTuple):
    """What came of running a routine on a copy of a game."""

    value: Value
    events: list[Event]
    stopped: bool  # it waited for the player, or left the page, and so gave no value
    machine: Machine  # for showing the value


class Inspector:
    """A routine here is one that `compiler.snippets` has added to the game's program."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @property
    def machine(self) -> Machine:
        """The machine as it waits. It is for looking at: its state belongs to the game's history."""
        return self.game.timeline.machine

    def look(self, routine: str, dice: Iterable[int] = ()) -> Look:
        m = self.game.timeline.look(routine, dice)
        return Look(m.stop.value if isinstance(m.stop, Finished) else None, m.events, bool(m.frames), m)

    def interject(self, routine: str) -> Scene:
        """Run a routine where the game stands. Unless it jumps, the game then waits as before."""
        self.game.timeline.advance(Answer(answers.INTERJECTION, routine), self.game.own_dice)
        self.game.notice = None
        return self.game.scene

    def jump(self, page: str) -> Scene:
        program = self.game.program
        return self.interject(turns.add_jump(program, presets.page_named(program, page).name))

    def variables(self) -> dict[str, str]:
        """Return all that the book can read just now, as an author would write it."""
        m, scene = self.machine, self.game.scene
        found = {**scene.stats, **{name: plain(value) for name, value in m.state.vars.items()}}
        for frame in m.frames:
            for name, value in zip(frame.routine.names, frame.locals, strict=False):
                if name.isidentifier():
                    found[f"{name} (in {frame.routine.name})"] = plain(value)
        found["pack"] = [name if count == 1 else f"{count} {name}" for name, count in scene.pack.items()]
        return {name: written(data) for name, data in found.items()}
