"""A game in progress: the heart of the Python API."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from .runtime import answers, limits, presets
from .runtime.dice import MASK
from .runtime.errors import Refused, SaveError, UsageError
from .runtime.history import Answer, Segment
from .runtime.machine import Finished, Machine, Throwing
from .runtime.menus import Offer
from .runtime.program import Program
from .runtime.scene import Event, Scene
from .runtime.staging import scene_of
from .runtime.state import Player, State
from .runtime.text import loosely, one_line
from .runtime.values import Value, plain, written
from .saves import format as save_format
from .timeline import Timeline

if TYPE_CHECKING:
    from .runtime.program import Routine

_EDITED = "The book has changed since this game was saved."
_TAKEN_BACK = "You have been taken back to the nearest point that it still has."


class Game:
    """One game of a book. The same seed and answers give the same game, on any machine."""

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
        state = opening_state(program, players, at)
        opening = Segment("game", state, [], [])
        timeline = Timeline(program, seed, [player.tallies for player in state.players], [opening])
        m = timeline.resume(opening, seed)
        m.presets, m.forced, m.own_dice, m.trace = (
            presets.read(program, stats or {}, items),
            tuple(dice),
            own_dice,
            _trace,
        )
        if at or stats or m.presets.items:  # an author's game: its first values are not thrown by hand
            m.presets, m.own_dice = m.presets._replace(own_dice=own_dice), False
        if at:
            m.presets, m.forced = m.presets._replace(dice=m.forced), ()
        m.picks = _picks
        m.run()
        timeline.record(None)
        self._adopt(timeline, own_dice, 0)

    def _adopt(self, timeline: Timeline, own_dice: bool, answered: int) -> None:
        self.program = timeline.program
        self.answers = answered  # how many have been given, less those undone
        self.notice: str | None = None  # what happened when the save met an edited book
        self._timeline, self._own_dice = timeline, own_dice
        self._scene: Scene | None = None

    @property
    def scene(self) -> Scene:
        if self._scene is None:
            self._scene = scene_of(self._timeline.machine)
        return self._scene

    def answer(self, given: answers.Given) -> Scene:
        """Take a choice by its number, from 1, or its label; or give the value or the faces asked for.

        Raises Refused if the answer does not fit, and Fault if the book fails. Neither changes the game.
        """
        self._advance(*answers.read(self._timeline.machine, given))
        scene = self._scene = scene_of(self._timeline.machine)
        return scene

    def _advance(self, answer: Answer, offer: Offer | None = None) -> None:
        self._timeline.advance(answer, offer, self._own_dice)
        self._scene = self.notice = None
        self.answers += 1

    @property
    def weight(self) -> int:
        """Roughly how many bytes of memory the game holds, its history included."""
        return 20 * len(self.save())

    @property
    def can_undo(self) -> bool:
        return self.program.undo and self._timeline.stops > 1

    def undo(self) -> Scene:
        """Take back the last answer. The same answer will roll the same dice again."""
        if not self.can_undo:
            raise Refused(
                "There is nothing to undo." if self.program.undo else "This book does not allow undo."
            )
        timeline = self._timeline
        before = timeline.stops
        backup = self.save() if timeline.history[0].record else None  # a past from a save may no longer play
        try:
            timeline.undo()
        except SaveError:
            if backup:
                self._timeline, self._scene = Game.restore(self.program, backup)._timeline, None
            raise
        self._scene, self.answers = None, max(0, self.answers - before + timeline.stops)
        self.notice = f"{_EDITED} {_TAKEN_BACK}" if timeline.approximate else None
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
                self._advance(answers.no_faces(m, m.stop))
            except BaseException:
                self._own_dice = before
                raise

    @property
    def forced(self) -> tuple[int, ...]:
        """The faces that the next dice will show, before the generator takes over."""
        return self._timeline.machine.forced

    @forced.setter
    def forced(self, faces: Iterable[int]) -> None:
        m, steps = self._timeline.machine, self._timeline.history[-1].steps
        m.forced = tuple(faces)
        steps[-1] = steps[-1]._replace(forced=m.forced)

    def appendix(self, name: str) -> tuple[Event, ...]:
        """Return one of `program.appendices`, such as the rules or a map, as it reads now."""
        if name not in self.program.appendices:
            raise UsageError(f'there is no appendix called "{one_line(name)}"')
        return tuple(self._look(name)[0].events)

    def story(self) -> list[Scene]:
        """Return the scenes that undo could go back through, oldest first, ending with this one."""
        timeline = Game.restore(self.program, self.save())._timeline
        found: list[list[Scene]] = []
        while True:
            found.append([])
            timeline.rewind(
                len(timeline.history[-1].steps), lambda: found[-1].append(scene_of(timeline.machine))
            )
            if len(timeline.history) == 1 or len(found) > limits.UNDO:
                return [scene for scenes in reversed(found) for scene in scenes]
            timeline.step_back()

    def save(self) -> str:
        """Return the game as JSON text."""
        timeline = self._timeline
        saved = save_format.Saved(
            timeline.seed,
            self._own_dice,
            self.answers,
            timeline.tallies,
            list(timeline.history),
            answers.awaited(timeline.machine),
        )
        return save_format.write(self.program, saved)

    @classmethod
    def restore(cls, program: Program, save: str | bytes, *, redraw: bool = False) -> Game:
        """Continue a saved game, even in a later edition of its book: see `notice`. Raises SaveError."""
        saved = save_format.read(program, save)
        timeline = Timeline(program, saved.seed, saved.tallies, saved.history)
        before = timeline.stops
        timeline.open()
        game = cls.__new__(cls)
        game._adopt(timeline, saved.own_dice, max(0, saved.answers - before + timeline.stops))
        notes = []
        if timeline.approximate:
            notes.append(_TAKEN_BACK)
        elif (
            saved.edited
            and saved.waiting
            and set(saved.waiting).isdisjoint(answers.awaited(timeline.machine))
        ):
            notes.append("The place where you stood is not as it was.")
        if timeline.lost and saved.edited:
            notes.append(
                f"These are gone from it, or have changed and start afresh: {', '.join(timeline.lost[:10])}."
            )
        if notes:
            game.notice = " ".join([_EDITED, *notes])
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
        name = presets.page_named(self.program, page).name
        code = {"form": "rule", "file": "", "names": [], "arity": 0, "cost": 1, "lines": [0]}
        self.program.add(f"@to {name}", json.dumps({**code, "code": [["goto_page", ["page", name]]]}))
        return self._interject(f"@to {name}")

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
        self._advance(Answer(answers.INTERJECTION, "", routine))
        return self.scene


def opening_state(program: Program, players: int | Sequence[str] | None, at: str | None = None) -> State:
    allowed = program.players
    count = allowed[0] if players is None else players if isinstance(players, int) else len(players)
    if count not in allowed:
        takes = (
            f"{allowed[0]} to {allowed[-1]} players"
            if len(allowed) > 1
            else f"{allowed[0]} player{'s' * (allowed[0] > 1)}"
        )
        raise UsageError(f'"{program.title}" is for {takes}, not {count}')
    given = [""] * count if players is None or isinstance(players, int) else players
    names = [one_line(name)[: limits.NAME_LENGTH] or f"Player {n}" for n, name in enumerate(given, 1)]
    for position, name in enumerate(names):
        if loosely(name) in map(loosely, names[:position]):
            raise UsageError(f'two players are called "{name}"; give each a name of their own')
    page = presets.page_named(program, at or program.start or "")
    return State([Player(index, name, page) for index, name in enumerate(names)])
