"""A bare machine that goes from one kept state to the next, with its dice chosen for it."""

from __future__ import annotations

from collections.abc import Callable, Collection
from random import Random
from typing import NamedTuple, Protocol, TypeAlias, cast

from ...runtime import limits
from ...runtime.dice import Dice
from ...runtime.machine import answers, turns
from ...runtime.machine.call_stack import RETURN
from ...runtime.machine.expressions import value
from ...runtime.machine.machine import Machine
from ...runtime.machine.opening import opening_state
from ...runtime.machine.roller import Roller
from ...runtime.machine.state import Frame, State
from ...runtime.machine.steps import STEPS
from ...runtime.machine.stops import Asking, Offer, Stop
from ...runtime.program.instruction_set import EndTurn, Jump, Return, Routine
from ...runtime.program.program import BEGIN, Program
from ...runtime.values import THINGS, Thing, Value, Word, plain

Site: TypeAlias = tuple[str, str, int]  # a roll or a pick, and the routine and position that called for it
# Of a choice or a question: its page, routine and position; and its element, and that element's kind.
Name: TypeAlias = tuple[str, str, int, str, str]
Place: TypeAlias = tuple[str, tuple[tuple[str, int], ...]]  # a page, and each routine running, by position
OPENING: Name = "", "", 0, "", ""
SEEDS = range(16)  # Every die is chosen. A seed decides only where each `vary` begins
_KEPT_EVERY = 6  # of the states before a kept one; memory allows no more


LOWEST, HIGHEST = (0,), (-1,)  # stand for such faces, of any dice


class Draw(NamedTuple):
    site: Site
    faces: tuple[int, ...]
    is_pick: bool


class Move(NamedTuple):
    """One answer, and all that chance did before the next stop."""

    name: Name
    given: int | str  # a choice's number, or what is typed; for the opening, how many play
    draws: list[Draw]


class Trail:
    """The moves of a game, from the last back to the opening."""

    __slots__ = ("active", "before", "gates", "length", "location", "move", "place")

    def __init__(self, before: Trail | None, move: Move, place: Place = ("", ()), active: int = 0) -> None:
        self.before, self.move = before, move
        self.place, self.active = place, active  # where the last move was made, and in whose turn
        self.location: Value = None  # on the book's own map: where that move went, or else where it was made
        self.gates: list[tuple[Routine, int]] = []  # the choice that the last move took, and its jumps
        self.length: int = before.length + 1 if before else 1

    def moves(self) -> list[Move]:
        found = []
        trail: Trail | None = self
        while trail:
            found.append(trail.move)
            trail = trail.before
        return found[::-1]

    def since(self, other: Trail | None) -> list[Trail]:
        """Return the game as it stood after each later move than the opening, unless another shares it."""
        found, trail = [], self
        while trail.before:
            while other and other.length > trail.length:
                other = other.before
            if other is trail:
                break
            found.append(trail)
            trail = trail.before
        return found[::-1]


class Node:
    """A game at a stop, or before its opening. It never changes."""

    __slots__ = ("depth", "earlier", "frames", "page", "place", "state", "stop", "trail")

    def __init__(
        self, state: State, frames: list[Frame], stop: Stop | None, trail: Trail | None, parent: Node | None
    ) -> None:
        self.state, self.frames, self.stop, self.trail = state, frames, stop, trail
        self.depth = trail.length if trail else 0
        self.earlier: Node | None = parent.earlier if parent and parent.depth % _KEPT_EVERY else parent
        here = state.players[self.seat].here
        self.page = here.name if here else ""
        self.place: Place = self.page, tuple([(frame.routine.name, frame.pc) for frame in frames])

    @property
    def seat(self) -> int:
        return self.frames[-1].seat if self.frames else self.state.active

    @property
    def is_alone(self) -> bool:
        return len(self.state.players) == 1

    @property
    def weight(self) -> int:
        """Of two games that show the same, the lighter is the better to go on from."""
        return (self.depth + 20) * len(self.state.players) ** 2

    def value_of(self, name: str) -> Value:
        """Return a var, or a stat of the player who is to answer."""
        return self.state.vars.get(name, self.state.players[self.seat].stats.get(name))

    def name_of(self, offer: Offer | None) -> Name:
        """Name a choice, or with None the question, alike in every game."""
        if offer is None:
            return self.page, self.frames[-1].routine.name, self.frames[-1].pc, "", ""
        element = "" if offer.element is None else str(plain(offer.element))
        kind = offer.element.thing.kind.name if isinstance(offer.element, THINGS) else ""
        return self.page, offer.routine, offer.option.entry, element, kind

    def answer_for(self, move: Move) -> int | str | None:
        """Return the answer that makes another game's move here, if there is one."""
        if move.name[0] != self.page and self.stop is not None:
            return None
        if isinstance(self.stop, list):
            offers = enumerate(self.stop, 1)
            numbers = [n for n, offer in offers if offer.enabled and self.name_of(offer) == move.name]
            return move.given if move.given in numbers else next(iter(numbers), None)
        if isinstance(self.stop, Asking):
            return move.given if self.name_of(None) == move.name else None
        return move.given if self.stop is None else None

    def answer_like(self, move: Move, random: Random) -> tuple[Name, int | str] | None:
        """Return the same choice on any page, and if need be for another element of its `for`."""
        if not isinstance(self.stop, list):
            name = self.name_of(None) if self.stop else OPENING
            return (name, move.given) if name[1:] == move.name[1:] else None
        _, routine, entry, element, kind = move.name
        alike = [
            (self.name_of(offer), number)
            for number, offer in enumerate(self.stop, 1)
            if offer.option.entry == entry and offer.routine == routine and offer.enabled
        ]
        if len(alike) < 2:
            return alike[0] if alike else None
        same = [each for each in alike if each[0][3] == element]
        return random.choice(same or [each for each in alike if each[0][4] == kind] or alike)

    def answer_about(self, name: Name, wanted: Collection[str]) -> tuple[Name, int] | None:
        """Return the same choice for one of these things or words, if it is offered."""
        for number, offer in enumerate(self.stop if isinstance(self.stop, list) else (), 1):
            is_wanted = isinstance(offer.element, (Thing, Word)) and offer.element.name in wanted
            if is_wanted and offer.enabled and (offer.routine, offer.option.entry) == name[1:3]:
                return self.name_of(offer), number
        return None


class Luck(Protocol):
    def faces(self, site: Site, dice: Dice) -> tuple[int, ...]:
        """Return faces that fit these dice. A pick is one die."""


def _jump(m: Roller, f: Frame, jump: Jump | EndTurn, following: int) -> int:
    cast(Walker, m).trail.gates.append((f.routine, f.pc))
    return STEPS[type(jump)](m, f, jump, following)


def _return(m: Roller, f: Frame, leaving: Return, following: int) -> int:
    m.result = value(m, f, leaving.value)
    if type(m.result) is bool and f.result is not None:
        walker = cast(Walker, m)
        walker.returned(f.routine.name, m.result, walker.trail.move.draws)
    return RETURN


class Walker(Machine):
    """It calls `notice` before each instruction, for as long as that returns true of it."""

    steps = STEPS | {Jump: _jump, EndTurn: _jump, Return: _return}
    luck: Luck
    origin: Node  # of the move in progress

    def __init__(self, program: Program) -> None:
        super().__init__(program, opening_state(program, None))
        self.reached: dict[Routine, set[int]] = {}
        self._dull: dict[Routine, set[int]] = {}  # positions that are no longer noticed
        self.trace = self._dull
        self.notice: Callable[[Frame, int], bool] = lambda frame, position: False
        self.trail = Trail(None, Move(OPENING, 1, []))  # it ends with the move in progress
        self.entered: set[str] = set()  # pages
        self.allowance = limits.STEPS  # of fuel, for a move
        self.moves_made = 0
        self.returned: Callable[[str, bool, list[Draw]], None] = lambda rule, result, draws: None
        self.locate: Callable[[Node, Move], Value] = lambda node, move: None

    def root(self, players: int) -> Node:
        m = Machine(self.program, opening_state(self.program, players))
        turns.push_opening(m, BEGIN)
        return Node(m.state, m.frames, None, None, None)

    def stand_at(self, node: Node) -> None:
        self.state, self.frames, self.stop = node.state.copy(), list(map(Frame.copy, node.frames)), node.stop
        for player in self.state.players:
            player.tallies = player.tallies.copy()
        self.me = self.state.players[node.seat]
        self.armed, self.showing, self.met = not self.is_preparing(), False, []

    def move(self, node: Node, name: Name, given: int | str, luck: Luck, quiet: bool) -> Node:
        """Raises Fault, and then `trail` is the way to it."""
        self.moves_made += 1
        self.stand_at(node)
        self.origin, self.luck, self.quiet = node, luck, quiet
        self.trail = Trail(node.trail, Move(name, given, []), node.place, node.state.active)
        self.trail.location = self.locate(node, self.trail.move)
        if node.stop is None:
            self.refresh()
        else:
            answers.give(self, answers.read(self, given))
            self.trail.gates.append((self.frames[-1].routine, self.frames[-1].pc))
        self.fuel = self.allowance
        return Node(self.state, self.frames, self.run(), self.trail, node)

    def meet(self, f: Frame, seen: set[int]) -> None:
        if not self.notice(f, f.pc):
            seen.add(f.pc)

    def watch(self, routine: Routine, position: int) -> None:
        """Have an instruction noticed again."""
        self._dull.get(routine, set()).discard(position)

    def arrive(self, kind: str) -> None:
        super().arrive(kind)
        if kind == "page" and self.me.here:
            self.entered.add(self.me.here.name)

    def _draw(self, key: str, dice: Dice, is_pick: bool) -> tuple[int, ...]:
        caller = self.frames[-2] if len(self.frames) > 1 else None
        site = (key, caller.routine.name, caller.pc) if caller else (key, "", 0)
        faces = self.luck.faces(site, dice)
        self.trail.move.draws.append(Draw(site, faces, is_pick))
        return faces

    def roll(self, f: Frame, slot: int, dice: Dice, key: str, label: str | None, secret: bool) -> bool:
        self.thrown = self._draw(key, dice, is_pick=False) if dice.number else ()
        self.fuel -= 3 * len(self.thrown)
        return super().roll(f, slot, dice, key, label, secret)

    def pick(self, f: Frame, slot: int, size: int, key: str) -> bool:
        f.locals[slot] = self._draw(key, Dice(1, size), is_pick=True)[0]
        return True
