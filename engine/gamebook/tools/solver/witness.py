"""Turning a way through the graph into a play script, by playing it in the whole book."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...errors import Fault
from ...play.staging import scene_of
from ...runtime import limits
from ...runtime.dice import Dice
from ...runtime.machine import answers, presets, turns
from ...runtime.machine.machine import Machine
from ...runtime.machine.opening import opening_state
from ...runtime.machine.state import Frame
from ...runtime.machine.stops import Asking
from ...runtime.odds.distribution import totals
from ...runtime.odds.explorer import Way
from ...runtime.program.program import BEGIN
from .. import scripts
from .packing import CONTROL
from .report import Witness
from .space import Chosen, Space

_ANY_TEXT = "Robin"


class Start(NamedTuple):
    at: str | None
    stats: Mapping[str, str]
    items: Sequence[str]


def faces_for(dice: Dice, total: int) -> list[int]:
    """Return one way to throw a total."""
    if dice.keep and abs(dice.keep) < dice.number:
        spare = [1 if dice.keep > 0 else dice.sides] * (dice.number - abs(dice.keep))
        return faces_for(Dice(abs(dice.keep), dice.sides), total) + spare
    faces: list[int] = []
    for left in reversed(range(dice.number)):
        if dice.explode or dice.tens:
            rest = totals(dice._replace(number=left))
            own = next(each for each in totals(dice._replace(number=1)) if total - each in rest)
        else:
            own = total // (left + 1)
        faces += divmod(own, 10) if dice.tens else _exploding(dice, own) if dice.explode else [own]
        total -= own
    return faces


def _exploding(dice: Dice, total: int) -> list[int]:
    for bursts in range(limits.EXPLOSIONS + 1):
        for last in range(1, dice.sides + 1 if bursts == limits.EXPLOSIONS else dice.explode):
            if bursts * dice.explode <= total - last <= bursts * dice.sides:
                return [*faces_for(Dice(bursts, dice.sides), total - last), last]
    raise AssertionError("a total that the dice cannot give")


class _Guided(Machine):
    """Takes the rolls that matter from a list, throws a 1 for the rest, and notes them all."""

    def __init__(self, space: Space, start: Start, ways: deque[Way]) -> None:
        super().__init__(space.cut.whole, opening_state(space.cut.whole, 1, start.at))
        self.cut, self.ways = space.cut, ways
        self.dice: list[int] = []
        self.draws: list[int] = []
        self.skips_first_values = start.at is not None

    def _way(self, f: Frame) -> Way | None:
        """A roll matters if it is still in the slice, and so are the calls that led to it."""
        callers = [frame for frame in self.frames if frame is not f and frame.pc]
        in_slice = self.cut.keeps(f.routine, f.pc) and all(
            self.cut.keeps(caller.routine, caller.pc - 1) for caller in callers
        )
        return self.ways.popleft() if in_slice and self.ways else None

    def roll(self, f: Frame, slot: int, dice: Dice, key: str, label: str | None, secret: bool) -> bool:
        way = self._way(f)
        if way is None:
            self.forced = (1,) * dice.missing([])
        elif isinstance(way, int):
            self.forced = tuple(faces_for(dice, way))
        else:
            self.forced = way
        if self.armed or not self.skips_first_values:
            self.dice += self.forced
        return super().roll(f, slot, dice, key, label, secret)

    def pick(self, f: Frame, slot: int, size: int, key: str) -> bool:
        way = self._way(f)
        self.picks = (way if isinstance(way, int) else 1,)
        self.draws += self.picks
        return super().pick(f, slot, size, key)


def witness(space: Space, start: Start, name: str, nodes: list[int], moves: Mapping[int, int]) -> Witness:
    """`moves` gives the move to take at some nodes; at the others, any that leads to the next will do."""
    ways: deque[Way] = deque()
    replies: list[int | str] = []  # a choice's place among those that are open, or the text of an answer
    for node, following in pairwise(nodes):
        candidates = [moves[node]] if node in moves else space.moves(node)
        move = next(each for each in candidates if following in space.targets_of(each))
        place, label = move - space.first_move[node], space.label(move)
        ways += _rolls(space, node, place, following)
        if isinstance(label, Chosen):
            replies.append(place)
        elif label is not None:
            replies.append(_ANY_TEXT if _is_any_text(space, node, label) else str(label))
    m = _Guided(space, start, ways)
    m.presets = presets.read(m.program, start.stats, start.items)
    turns.push_opening(m, BEGIN)
    steps, seen, expect, stats = [], [], ["ending: none"], dict(start.stats)
    try:
        m.run()
        if start.at:  # a script's dice begin after the first values, so these must be given
            first = m.state.initial | m.state.players[0].initial
            stats = {name: str(value) for name, value in first.items() if type(value) is int} | stats
        for reply in replies:
            scene = scene_of(m)
            given = reply
            if isinstance(reply, int):
                given = [number for number, choice in enumerate(scene.choices, 1) if choice.enabled][reply]
            steps.append(scripts.step_for(scene, given))
            seen.append(scene.choices[given - 1].label if isinstance(given, int) else given)
            answers.give(m, answers.read(m, given))
            m.run()
        expect = scripts.standing(scene_of(m))[:1]
    except Fault:
        pass  # the script is there to show it
    keys = {"at": start.at, "set": stats, "give": list(start.items), "dice": m.dice, "picks": m.draws}
    return Witness(answers=seen, script=scripts.write(name, keys, steps, expect))


def _is_any_text(space: Space, node: int, label: int | str) -> bool:
    """Text that is never read is answered with a number, and a password with itself."""
    at = space.control(node).position
    wants_text = at is not None and isinstance(at.stop, Asking) and at.stop.question.kind == "text"
    return wants_text and isinstance(label, int)


def _rolls(space: Space, node: int, move: int, following: int) -> list[Way]:
    """Return how each roll must fall for a move to lead to a node."""
    graph, roots = space.unfold(space.keys[node])
    wanted = space.keys[following]
    came_by: dict[int, tuple[int, Way] | None] = {roots[move][1]: None}
    pending = deque(came_by)
    while pending:
        at = pending.popleft()
        if at in graph.exits and space.exit_key(graph, at) == wanted:
            ways = []
            while step := came_by[at]:
                at, way = step
                ways.append(way)
            return ways[::-1]
        for target, way in graph.ways.get(at, {}).items():
            if target not in came_by:
                came_by[target] = at, way
                pending.append(target)
    assert space.controls[wanted & CONTROL].final  # dice that roll for ever
    return []
