"""Turning a way through the graph into a play script, by playing it in the whole book."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...errors import Fault
from ...play.game import opening_state
from ...play.staging import scene_of
from ...runtime import limits
from ...runtime.dice import Dice
from ...runtime.machine import answers, presets, turns
from ...runtime.machine.machine import Machine
from ...runtime.machine.state import Frame
from ...runtime.odds.distribution import totals
from ...runtime.program.program import BEGIN
from ...runtime.values import Value
from .. import scripts
from .footprints import CONTROL
from .space import FORCED, Space


class Start(NamedTuple):
    at: str | None
    stats: Mapping[str, str]
    items: Sequence[str]


class Witness(NamedTuple):
    answers: list[str]  # as the player would see them
    script: str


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

    def __init__(self, space: Space, start: Start, ways: deque[Value]) -> None:
        super().__init__(space.cut.whole, opening_state(space.cut.whole, 1, start.at))
        self.cut, self.ways = space.cut.routines, ways
        self.dice: list[int] = []
        self.draws: list[int] = []
        self.skips_first_values = start.at is not None

    def _way(self, f: Frame) -> Value:
        """A roll matters if it is still in the slice, and so are the calls that led to it."""
        started = [(frame, frame.pc - (frame is not f)) for frame in self.frames if frame is f or frame.pc]
        for frame, pc in started:
            code = self.cut.get(frame.routine.name, {}).get("code")
            if code and code[pc][0] != frame.routine.source[pc][0]:
                return None
        return self.ways.popleft() if self.ways else None

    def roll(self, f: Frame, slot: int, dice: Dice, key: str, label: str | None, secret: bool) -> bool:
        way = self._way(f)
        faces = way if type(way) is tuple else [1] * dice.missing([]) if way is None else faces_for(dice, way)
        self.forced = tuple(faces)
        self.dice += faces if self.armed or not self.skips_first_values else []
        return super().roll(f, slot, dice, key, label, secret)

    def pick(self, f: Frame, slot: int, size: int, key: str) -> bool:
        self.picks = (self._way(f) or 1,)
        self.draws += self.picks
        return super().pick(f, slot, size, key)


def witness(space: Space, start: Start, name: str, nodes: list[int], moves: Mapping[int, int]) -> Witness:
    """`moves` gives the move to take at some nodes; at the others, any that leads to the next will do."""
    ways: deque[Value] = deque()
    replies: list[int] = []
    for node, following in pairwise(nodes):
        options = (
            [moves[node]] if node in moves else range(space.first_move[node], space.first_move[node + 1])
        )
        move = next(
            m for m in options if following in space.targets[space.first_edge[m] : space.first_edge[m + 1]]
        )
        ways += _rolls(space, node, move - space.first_move[node], following)
        if space.move_label[move] != FORCED:
            replies.append(
                move - space.first_move[node]
                if type(space.labels[space.move_label[move]]) is tuple
                else ~move
            )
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
            open_now = [number for number, choice in enumerate(scene.choices, 1) if choice.enabled]
            given = open_now[reply] if reply >= 0 else str(space.labels[space.move_label[~reply]])
            steps.append(scripts.step_for(scene, given))
            seen.append(scene.choices[given - 1].label if isinstance(given, int) else given)
            answers.give(m, *answers.read(m, given))
            m.run()
        expect = scripts.standing(scene_of(m))[:1]
    except Fault:
        pass  # the script is there to show it
    keys = {"at": start.at, "set": stats, "give": list(start.items), "dice": m.dice, "picks": m.draws}
    return Witness(seen, scripts.write(name, keys, steps, expect))


def _rolls(space: Space, node: int, move: int, following: int) -> list[Value]:
    """Return how each roll must fall for a move to lead to a node."""
    graph, roots = space.unfold(space.keys[node])
    wanted = space.keys[following]
    came_by: dict[int, tuple[int, Value] | None] = {roots[move][1]: None}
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
