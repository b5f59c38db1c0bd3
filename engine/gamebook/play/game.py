"""A game in progress: the heart of the Python API."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from ..errors import Refused, SaveError, UsageError
from ..presentation.scene import Event, Scene
from ..runtime.dice import MASK
from ..runtime.machine import answers, presets, turns
from ..runtime.machine.answers import Given
from ..runtime.machine.history import Answer
from ..runtime.machine.machine import Finished, Machine, Throwing
from ..runtime.machine.menus import Offer
from ..runtime.machine.opening import Opening, machine_for, names_of
from ..runtime.machine.opening import opening_state as opening_state
from ..runtime.machine.state import State
from ..runtime.program.program import Program
from ..runtime.values import Value, plain, written
from ..saves import notices
from ..saves.archive import damaged
from ..saves.format import Writer
from ..saves.shapes import Damaged
from ..text import one_line
from . import resuming
from .staging import scene_of
from .timeline import Timeline

if TYPE_CHECKING:
    from ..runtime.program.program import Routine


class Game:
    """One game of a book. The same seed and answers give the same game, on any machine."""

    notice: str | None  # what happened when a save met an edited book, or a stat could not be set as asked

    def __init__(
        self,
        program: Program,
        seed: int | None = None,
        *,
        players: int | Sequence[str] | None = None,
        dice: Iterable[int] = (),
        own_dice: bool = False,
        at: str | None = None,
        stats: Mapping[str, object] | None = None,
        items: Iterable[str] = (),
        _picks: tuple[int, ...] = (),
        _trace: dict[Routine, set[int]] | None = None,
    ) -> None:
        seed = int.from_bytes(os.urandom(8)) if seed is None else seed & MASK
        opening = Opening(
            names_of(program, players), tuple(dice), own_dice, at, dict(stats or {}), tuple(items)
        )
        m = machine_for(program, seed, opening)
        m.picks, m.trace = _picks, _trace
        self._adopt(resuming.begin(m, opening), own_dice)
        if stats:
            self.notice = " ".join(presets.out_of_range(program, m.presets, _first_values(m.state))) or None

    def _adopt(self, timeline: Timeline, own_dice: bool) -> None:
        self.program = timeline.program
        self.notice = None
        self._timeline, self._own_dice = timeline, own_dice
        self._writer = Writer(timeline.program, timeline.seed)
        self._scene: Scene | None = None

    @property
    def answers(self) -> int:
        """How many have been given, less those undone."""
        return self._timeline.now.answers

    @property
    def scene(self) -> Scene:
        if self._scene is None:
            self._scene = scene_of(self._timeline.machine)
        return self._scene

    def answer(self, given: Given) -> Scene:
        """Take a choice by its number, from 1, or its label; or give the value or the faces asked for.

        Raises Refused if the answer does not fit, and Fault if the book fails. Neither changes the game.
        """
        self._advance(*answers.read(self._timeline.machine, given))
        scene = self._scene = scene_of(self._timeline.machine)
        return scene

    def _advance(self, answer: Answer, offer: Offer | None = None) -> None:
        self._timeline.advance(answer, offer, self._own_dice)
        self._scene = self.notice = None

    @property
    def weight(self) -> int:
        """Roughly how many bytes of memory the game holds, its history included."""
        return 20_000 + 8 * self._timeline.weight + 20_000 * len(self._timeline.archive or ())

    @property
    def can_undo(self) -> bool:
        return self.program.undo and self._timeline.stops > 1

    def undo(self) -> Scene:
        """Take back the last answer. The same answer will roll the same dice again."""
        if not self.can_undo:
            raise Refused(
                "There is nothing to undo." if self.program.undo else "This book does not allow undo."
            )
        before, machine = self.answers, self._timeline.machine
        self._timeline.undo()
        self._scene = self.notice = None
        if before - self.answers > 1:  # the book no longer has the places between
            here = machine.state.players[machine.frames[-1].seat].here
            self.notice = notices.notice(notices.Losses(), before - self.answers, here)
        return self.scene

    @property
    def own_dice(self) -> bool:
        """Whether the game asks for the faces of real dice."""
        return self._own_dice

    @own_dice.setter
    def own_dice(self, wanted: bool) -> None:
        m, before = self._timeline.machine, self._own_dice
        self._own_dice = wanted
        if isinstance(m.stop, Throwing) and not wanted:
            try:
                self._advance(Answer(m.stop.key, ()))
            except BaseException:
                self._own_dice = before
                raise

    @property
    def forced(self) -> tuple[int, ...]:
        """The faces that the next dice will show, before the generator takes over."""
        return self._timeline.machine.forced

    @forced.setter
    def forced(self, faces: Iterable[int]) -> None:
        self._timeline.machine.forced = self._timeline.now.forced = tuple(faces)

    def appendix(self, name: str) -> tuple[Event, ...]:
        """Return one of `program.appendices`, such as the rules or a map, as it reads now."""
        if name not in self.program.appendices:
            raise UsageError(f'there is no appendix called "{one_line(name)}"')
        return tuple(self._look(name)[0].events)

    def story(self) -> list[Scene]:
        """Return the scenes that undo could go back through, oldest first, ending with this one."""
        timeline = self._timeline.copy()
        scenes = [self.scene]
        with suppress(SaveError):
            while timeline.stops > 1:
                timeline.undo()
                scenes.append(scene_of(timeline.machine))
        return scenes[::-1]

    def save(self) -> str:
        """Return the game as JSON text."""
        t = self._timeline
        try:
            return self._writer.write(self._own_dice, t.tallies, t.history, t.archive, t.opening)
        except Damaged as error:  # in a part of a loaded save that nothing had yet read
            raise damaged(error) from None

    @classmethod
    def restore(cls, program: Program, save: str | bytes, *, redraw: bool = False) -> Game:
        """Continue a saved game, even in a later edition of its book: see `notice`. Raises SaveError.

        `redraw` is for an author who wants to see an edit: the last answer is given again under the
        new rules, and if they fail, the Fault is raised.
        """
        resumed = resuming.resume(program, save, redraw)
        game = cls.__new__(cls)
        game._adopt(resumed.timeline, resumed.own_dice)
        game.notice = resumed.notice
        return game

    # For the author's tools, which compile routines of their own into the program.

    def _look(self, routine: str, dice: Iterable[int] = ()) -> tuple[Machine, Value]:
        """Run a routine on a copy of the game, to the end or to its first stop."""
        m = self._timeline.machine
        other = Machine(self.program, m.state.copy(), m.seed)
        for player in other.state.players:
            player.tallies = dict(player.tallies)
        other.armed, other.generator, other.forced, other.trace = m.armed, m.generator, tuple(dice), m.trace
        other.push(routine, (), m.frames[-1].seat if m.frames else m.state.active, 0)
        stop = other.run()
        return other, stop.value if isinstance(stop, Finished) else None

    def _jump(self, page: str) -> Scene:
        return self._interject(turns.add_jump(self.program, presets.page_named(self.program, page).name))

    def _variables(self) -> dict[str, str]:
        """Return all that the book can read just now, as an author would write it."""
        m, scene = self._timeline.machine, self.scene
        found = {**scene.stats, **{name: plain(value) for name, value in m.state.vars.items()}}
        for frame in m.frames:
            named = zip(frame.routine.names, frame.locals, strict=False)
            found |= {
                f"{name} (in {frame.routine.name})": plain(value)
                for name, value in named
                if name.isidentifier()
            }
        found["pack"] = [name if count == 1 else f"{count} {name}" for name, count in scene.pack.items()]
        return {name: written(data) for name, data in found.items()}

    def _interject(self, routine: str) -> Scene:
        """Run a routine where the game stands. Unless it jumps, the game then waits as before."""
        self._advance(Answer(answers.INTERJECTION, routine))
        return self.scene


def _first_values(state: State) -> State:
    """Return the stats and vars as they were before the first page changed them."""
    first = state.copy()
    first.vars = first.initial
    for player in first.players:
        player.stats = player.initial
    return first
