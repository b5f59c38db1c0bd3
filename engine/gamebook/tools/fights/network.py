"""A fight's states as numbered nodes, in an order in which they can be weighed.

The states of one square lead to each other just as those of most other squares do, so their order and their
loops are found once, and used again.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from ...runtime.odds.chains import components
from .course import END, Course, Menu, Move
from .cycles import Cycle, Number
from .grid import WIDTH, each


@dataclass(slots=True)
class Exits:
    """From a node. An offset is what must be added to the node's number.

    A loop needs only `away`, and its own `leaving`. Passing over the rest saves a tenth of the weighing.
    """

    chances: list[tuple[int, Number]]  # of a roll, by offset
    away: list[tuple[int, Number]]  # those of them that lead to another square
    answers: list[int]  # of a choice
    pattern: int  # the same wherever the exits that stay within the square are


_UNREACHED = Exits([], [], [], -1)


class Loop(NamedTuple):
    """A component of the graph in which play can go round."""

    places: dict[int, int]  # of its nodes, from 0
    deciding: list[int]  # those that are choices
    leaving: list[tuple[int, int, Number]]  # each roll's way out within the square: place, node and chance
    cycles: dict[tuple[int, ...], Cycle]  # by the place that each choice leads to; shared by loops alike


def _shift(square: int, width: int) -> int:
    return square // WIDTH * width + square % WIDTH


class Network:
    """Node 0 is the start."""

    def __init__(self, course: Course, in_fractions: bool) -> None:
        self._width = len(course.grid.columns)
        self._area = len(course.grid.rows) * self._width
        self.exits = [_UNREACHED] * (len(course.shapes) * self._area)
        self.plain: dict[int, int] = {}  # at each choice, the node that plain play takes
        self.ends: dict[int, int] = {}  # the state at each
        # Each part comes after all that it leads to. Its nodes are to be shifted by the number beside it.
        self.order: list[tuple[int, list[int | Loop]]] = []
        self._course, self._in_fractions = course, in_fractions
        width = self._width  # if the cache held `self`, only the collector could free the network
        self._shifts = cache(lambda squares: [_shift(square, width) for square in each(squares)])
        self._patterns: dict[Hashable, int] = {}
        self._cycles: dict[Hashable, dict[tuple[int, ...], Cycle]] = {}
        moves: list[list[Move]] = [[] for _ in course.shapes]
        following: list[set[int]] = [set() for _ in course.shapes]
        for move in course.moves.values():
            moves[move.shape].append(move)
            following[move.shape].update([shape for shape, _ in move.targets])
        for phase in components([0], following.__getitem__):
            its_moves = [move for shape in phase for move in moves[shape]]
            nodes = [node for move in its_moves for node in self._add(move)]
            if len(phase) == 1 and phase[0] not in following[phase[0]]:
                self.order.append((0, [*nodes]))
            else:
                self._arrange(sorted(phase, key=course.shapes.__getitem__), its_moves)

    def _add(self, move: Move) -> list[int]:
        """Return its nodes."""
        action, area, width, base = move.action, self._area, self._width, move.shape * self._area
        start = base + _shift(move.origin, width)
        offsets = [shape * area + _shift(to, width) - start for shape, to in move.targets]
        nodes = [base + shift for shift in self._shifts(move.squares)]
        chances: Sequence[Number] = [0] * len(offsets)  # a menu's are never read
        if isinstance(action, Menu):
            self.plain.update({node: node + offsets[action.plain] for node in nodes})
        elif action is END:
            for node, square in zip(nodes, each(move.squares), strict=True):
                self.ends[node] = self._course.shapes[move.shape] | self._course.grid.bits(square)
        elif self._in_fractions:
            chances = [Fraction(weight, action.whole) for weight in action.weights]
        else:
            chances = action.chances
        edges = list(zip(offsets, chances, strict=True))
        inner = tuple([edge for edge in edges if edge[0] % area == 0])
        pattern = self._patterns.setdefault((isinstance(action, Menu), inner), len(self._patterns))
        if isinstance(action, Menu):
            exits = Exits([], [], offsets, pattern)
        else:
            exits = Exits(edges, [edge for edge in edges if edge[0] % area], [], pattern)
        for node in nodes:
            self.exits[node] = exits
        return nodes

    def _arrange(self, phase: list[int], moves: list[Move]) -> None:
        """Order the nodes of some shapes that all lead to each other."""
        exits, bases = self.exits, [shape * self._area for shape in phase]
        known: dict[tuple[int, ...], list[int | Loop]] = {}  # by the patterns of a square's nodes
        for rows, columns in product(*self._along_axes(set(phase), moves)):
            shifts = [row * self._width + column for row in rows for column in columns]
            if len(shifts) > 1:  # as when wounds can heal
                self.order.append((0, self._sorted([base + s for s in shifts for base in bases], 0)))
                continue
            shift = shifts[0]
            patterns = tuple([exits[base + shift].pattern for base in bases])
            if patterns not in known:
                known[patterns] = self._sorted(bases, shift)
            if known[patterns]:
                self.order.append((shift, known[patterns]))

    def _along_axes(self, phase: set[int], moves: list[Move]) -> list[list[list[int]]]:
        """For each axis, return its positions in groups that lead to each other, in order."""
        grid = self._course.grid
        rows, columns = defaultdict[int, set[int]](set), defaultdict[int, set[int]](set)
        for move in moves:
            if move.action.touched & grid.cells:
                squares = [square for shape, square in move.targets if shape in phase]
                rows[move.origin // WIDTH].update([square // WIDTH for square in squares])
                columns[move.origin % WIDTH].update([square % WIDTH for square in squares])
        return [
            components(range(len(grid.rows)), rows.__getitem__),
            components(range(len(grid.columns)), columns.__getitem__),
        ]

    def _sorted(self, nodes: list[int], shift: int) -> list[int | Loop]:
        exits = {node: self.exits[node + shift] for node in nodes if self.exits[node + shift].pattern >= 0}
        following = {
            node: [
                node + offset
                for offset in ways.answers or [offset for offset, _ in ways.chances]
                if node + offset in exits
            ]
            for node, ways in exits.items()
        }
        ranks = {node: rank for rank, node in enumerate(exits)}
        return [
            self._loop(sorted(found, key=ranks.__getitem__), exits)
            if len(found) > 1 or found[0] in following[found[0]]
            else found[0]
            for found in components(exits, following.__getitem__)
        ]

    def _loop(self, nodes: list[int], exits: dict[int, Exits]) -> Loop:
        places = {node: place for place, node in enumerate(nodes)}
        deciding = [node for node in nodes if exits[node].answers]
        shape = [
            (place, places[node + offset], chance)
            for place, node in enumerate(nodes)
            for offset, chance in exits[node].chances
            if node + offset in places
        ]
        leaving = [
            (place, node + offset, chance)
            for place, node in enumerate(nodes)
            for offset, chance in exits[node].chances
            if node + offset not in places and offset % self._area == 0
        ]
        name = len(nodes), *shape, *[places[node] for node in deciding]
        return Loop(places, deciding, leaving, self._cycles.setdefault(name, {}))
