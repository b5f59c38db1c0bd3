"""The players' own machine, made to stop at every roll and try each way that it can fall."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from .. import limits
from ..dice import Dice
from ..machine import menus
from ..machine.machine import Machine
from ..machine.state import Frame, State
from ..machine.stops import Arrived, Asking, Chance, Finished, Offer, Stop
from ..program.instruction_set import Routine
from ..program.liveness import live
from ..program.program import Program
from ..values import Copy, Value, pack_order
from .distribution import TooManyOutcomes, throws, totals

MOST_ANSWERS = 1_000  # to one question
Way: TypeAlias = int | tuple[int, ...]  # for a roll to fall: its total, or its faces


class Position(NamedTuple):
    state: State
    frames: list[Frame]
    stop: Stop


class Unexplorable(Exception):
    """Play depends on something that cannot be tried in every way, such as typed text."""


class FacesNeeded(Exception):
    """A roll's faces were read, after only its totals had been tried. Start again: it is known now."""


class Untold(tuple[int, ...]):
    """Stands for the faces of a roll whose totals alone were tried."""

    key = ""

    @classmethod
    def of(cls, key: str) -> Untold:
        untold = cls()
        untold.key = key
        return untold


class Explorer(Machine):
    def __init__(self, program: Program, state: State) -> None:
        super().__init__(program, state)
        self.quiet = self.armed = True
        self.by_faces: set[str] = set()  # the rolls whose faces matter
        self.goal: tuple[Routine, int] | None = None  # a `try` to stop at, and its depth in the stack
        self._first_tallies = state.players[state.active].tallies  # large, and seldom changed
        self.live: dict[Routine, list[tuple[int, ...]]] = {}

    # Where the machine stops

    def roll(self, f: Frame, slot: int, dice: Dice, key: str, label: str | None, secret: bool) -> bool:
        f.pc += 1
        self.stop = Chance(key, slot, dice, secret, False)
        return False

    def pick(self, f: Frame, slot: int, size: int, key: str) -> bool:
        f.pc += 1
        self.stop = Chance(key, slot, Dice(1, size), True, True)
        return False

    def tried(self, f: Frame, passed: bool, one_roll: bool) -> bool:
        if self.goal == (f.routine, len(self.frames)):
            self.stop = Finished(passed)
        return self.stop is None

    def arrive(self, kind: str) -> None:
        self.stop = Arrived(kind)

    def tally(self, key: str) -> None:
        self.me.tallies = {**self.me.tallies, key: self.me.tallies.get(key, 0) + 1}

    def faces(self) -> tuple[int, ...]:
        if isinstance(self.state.faces, Untold):
            self.by_faces.add(self.state.faces.key)
            raise FacesNeeded
        return self.state.faces

    # Moving on

    def resume(self, state: State, frames: list[Frame]) -> None:
        """Stand at a copy of a position."""
        self.state, self.frames = state.copy(), [frame.copy() for frame in frames]
        self.me = self.state.players[frames[-1].seat if frames else state.active]
        self.armed = not self.is_preparing()
        self.stop, self.showing, self.fuel = None, False, limits.STEPS

    def go(self) -> Position:
        stop = self.run()
        return Position(self.state, self.frames, stop)

    def ways(self, chance: Chance) -> Mapping[int, int] | Mapping[tuple[int, ...], int]:
        """Return the weight of each total, or of each sequence of faces if those matter."""
        return throws(chance.dice) if chance.key in self.by_faces else totals(chance.dice)

    def outcomes(self, at: Position, chance: Chance) -> Iterator[tuple[int, Way, Position]]:
        """Yield each way that a roll can fall: its weight, its total or its faces, and where it leads."""
        untold = Untold.of(chance.key)
        ways: Iterable[tuple[Way, int]] = self.ways(chance).items()
        for way, weight in ways:
            self.resume(at.state, at.frames)
            if not chance.pick:
                self.state.faces = way if isinstance(way, tuple) else untold
            self.frames[-1].locals[chance.slot] = chance.dice.total(way) if isinstance(way, tuple) else way
            yield weight, way, self.go()

    def answers(self, at: Position) -> list[Offer | int | str]:
        """Return what the player may answer: offers, numbers, or each password and one wrong guess."""
        if isinstance(at.stop, list):
            return [offer for offer in at.stop if offer.enabled]
        assert isinstance(at.stop, Asking)
        if at.stop.expecting is not None:
            return [*at.stop.different_answers()]
        question = at.stop.question
        if question.low is None or question.high is None:
            raise Unexplorable(f'the question "{question.prompt}" can be answered in endless ways')
        if question.high - question.low >= MOST_ANSWERS:
            raise TooManyOutcomes
        return list(range(question.low, question.high + 1))

    def answer(self, at: Position, answer: Offer | int | str) -> Position:
        self.resume(at.state, at.frames)
        self.give(at, answer)
        return self.go()

    def give(self, at: Position, answer: Offer | int | str) -> None:
        if isinstance(answer, Offer):
            menus.take(self, answer)
        elif isinstance(at.stop, Asking):
            self.frames[-1].locals[at.stop.slot] = at.stop.value_of(answer)
            self.frames[-1].pc += 1

    # Telling positions apart

    def stack_key(self, at: Position, copies: dict[Copy, int]) -> list[Hashable]:
        """Name the stack, less the locals that will never be read."""
        key: list[Hashable] = [at.stop[1:3] if type(at.stop) is Chance else type(at.stop).__name__]
        pending = at.stop.slot if type(at.stop) is Chance else None
        for frame in reversed(at.frames):
            routine = frame.routine
            slots = self.live.get(routine) or self.live.setdefault(routine, live(routine, quiet=True))
            key += (routine, frame.pc, frame.seat, frame.guests)
            key += [named(frame.locals[slot], copies) for slot in slots[frame.pc] if slot != pending]
            pending = frame.result
        return key

    def key(self, at: Position) -> Hashable:
        """Two positions with one key have the same future."""
        state = at.state
        copies: dict[Copy, int] = {}
        key = self.stack_key(at, copies)
        rolling = type(at.stop) is Chance and not at.stop.pick
        key += (state.active, state.turn, None if rolling else state.faces, *state.whens.values())
        key += [named(value, copies) for value in (*state.vars.values(), *state.initial.values())]
        for player in state.players:
            key += (player.here, player.out, *player.whens.values(), self._tallies_key(player.tallies))
            key += [named(value, copies) for value in (*player.stats.values(), *player.initial.values())]
            key += [(named(held, copies), player.pack[held]) for held in sorted(player.pack, key=pack_order)]
            key += [(thing, fields_key(fields, copies)) for thing, fields in player.own.items()]
        key += copies_key(state, copies)
        changed = (player.tallies for player in state.players if player.tallies is not self._first_tallies)
        if copies and any("#" in tally for tallies in changed for tally in tallies):  # a `once` names a copy
            key += [copy.number for copy in copies]
        return tuple(key)

    def _tallies_key(self, tallies: dict[str, int]) -> Hashable:
        return None if tallies is self._first_tallies else tuple(tallies.items())


def named(value: Value, copies: dict[Copy, int]) -> Hashable:
    """Return a value for a key. Copies are numbered as they are met, so that their history is forgotten."""
    if type(value) is Copy:
        return Copy, copies.setdefault(value, len(copies))
    if isinstance(value, tuple):
        return tuple([named(element, copies) for element in value])
    return (bool, value) if type(value) is bool else value


def fields_key(fields: Mapping[str, Value], copies: dict[Copy, int]) -> Hashable:
    return tuple([(name, named(fields[name], copies)) for name in sorted(fields)])


def copies_key(state: State, copies: dict[Copy, int]) -> list[Hashable]:
    """Describe the copies met so far, and those that they refer to."""
    key: list[Hashable] = []
    while len(key) < len(copies):
        key += [(copy.thing, fields_key(state.copies[copy], copies)) for copy in list(copies)[len(key) :]]
    if len(copies) > 1:  # the pack is in order of age
        key.append(tuple(copies[copy] for copy in sorted(copies, key=pack_order)))
    return key
