"""What play has shown of how a book's stops join up, and which answers and dice lead from one to another."""

from __future__ import annotations

from heapq import heappop, heappush
from itertools import count

from .walker import Move, Node, Place, Site, Trail

PASSED: Place = "", ()  # where a move leads that hands the turn to another player
_FRESH_FOR = 0.15  # as a share of the moves so far: then distances are worked out again
_WIDEST = 3_000  # places around a target
_LONGEST_ROUND = 30  # moves by the other players


class Way:
    """One choice, and one place that it has led to."""

    __slots__ = ("failed", "harm", "latest", "luck", "mildest", "start", "to", "worked")

    def __init__(self, start: Place, to: Place, move: Move, harm: float) -> None:
        self.start, self.to = start, to
        self.mildest = self.latest = move
        self.harm = harm  # of the mildest
        self.luck: dict[Site, tuple[int, ...]] = {}  # faces that have served, for every roll met on it
        self.worked = self.failed = 0  # when it was taken on purpose

    @property
    def cost(self) -> float:
        return 1 + min(self.harm, 20) / 10 + min(8, 2 * self.failed / (self.worked + 1))


def _harm(before: Node, after: Node, move: Move) -> float:
    """A move is mild if it changes little and rolls little."""
    then, now = before.state.players[before.seat], after.state.players[before.seat]
    changed = sum(
        value != old.get(name)
        for new, old in ((now.stats, then.stats), (after.state.vars, before.state.vars))
        if new != old
        for name, value in new.items()
    )
    return changed + 2 * (len(now.pack) < len(then.pack)) + len(move.draws) / 3


class Atlas:
    def __init__(self) -> None:
        self.ways: dict[Place, dict[tuple[str, int, str, Place], Way]] = {}  # by where they start
        self.ways_out: dict[tuple[str, int], Way] = {}  # of a menu to a caller's, whatever called it
        self._into: dict[Place, list[Way]] = {}
        self._distances: dict[Place, dict[Place, float]] = {}
        self._moves, self._stale_at = 0, 0.0

    def note(self, before: Node, after: Node) -> None:
        self._moves += 1
        if self._moves >= self._stale_at:
            self._distances, self._stale_at = {}, self._moves * (1 + _FRESH_FOR) + 100
        trail: Trail | None = after.trail
        if trail is None or before.stop is None:
            return
        harm = _harm(before, after, trail.move)
        if after.state.active == before.state.active:
            self._add(trail, after.place, harm)
            return
        self._add(trail, PASSED, harm)
        for _ in range(_LONGEST_ROUND):  # this is where the new player's last move has led
            if (trail := trail and trail.before) and trail.before and trail.active == after.state.active:
                self._add(trail, after.place, harm + len(trail.move.draws))
                return

    def _add(self, trail: Trail, to: Place, harm: float) -> None:
        move, ways = trail.move, self.ways.setdefault(trail.place, {})
        key = move.name[1], move.name[2], move.name[4], to
        if (way := ways.get(key)) is None:
            way = ways[key] = Way(trail.place, to, move, harm)
            self._into.setdefault(to, []).append(way)
        way.latest = move
        if harm <= way.harm:
            way.mildest, way.harm = move, harm
            way.luck.update((draw.site, draw.faces) for draw in move.draws)
        else:
            for draw in move.draws:
                way.luck.setdefault(draw.site, draw.faces)
        if len(to[1]) < len(way.start[1]):
            known = self.ways_out.get(way.start[1][-1])
            if known is None or way.cost < known.cost:
                self.ways_out[way.start[1][-1]] = way

    def distances(self, target: Place) -> dict[Place, float]:
        """Return how far each place is from a target, by the ways known."""
        if target not in self._distances:
            found = self._distances[target] = {}
            order = count()
            pending = [(0.0, next(order), target)]
            while pending and len(found) < _WIDEST:
                distance, _, place = heappop(pending)
                if place not in found:
                    found[place] = distance
                    for way in self._into.get(place, ()):
                        if way.start not in found:
                            heappush(pending, (distance + way.cost, next(order), way.start))
        return self._distances[target]
