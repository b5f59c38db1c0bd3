"""Taking one game to where another game was, and doing there what that one did."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Sequence

from ...runtime.values import Value
from .atlas import PASSED, Way
from .gauge import Test
from .roads import sort_of
from .runner import Runner, mended
from .walker import Draw, Move, Name, Node, Place, Trail

_FAR = 50.0  # the distance of a place from which no way is known
_TRIES = 3  # of one step, before the best of them must do
_LONGEST_TAIL = 14  # moves
_RETRACED = 200  # moves, at most


class _Over(Exception):
    """The journey has come to what it sought, or can go no further."""

    def __init__(self, node: Node | None) -> None:
        self.node = node


class Journey:
    """A step that ends the game, goes astray or spoils what is to be `kept` is taken back, and made anew."""

    def __init__(
        self,
        runner: Runner,
        trail: Trail,
        has_arrived: Callable[[Node | None], bool],
        kept: Sequence[Test] = (),
        seat: int | None = None,
        moves: int = 70,
    ) -> None:
        self.runner, self.scout, self.random = runner, runner.scout, runner.random
        self.trail, self.has_arrived, self.kept, self.seat = trail, has_arrived, kept, seat
        self.habits = runner.habits()
        self.habits.follow(trail, len(trail.move.draws), 0.1)
        self.last: Node | None = None  # the furthest that it came
        self.wanted: Collection[str] = ()  # things and words to choose, wherever a menu has them
        self._left = moves
        self._used: Counter[Way] = Counter()
        self._judge = 0  # the seat for which `kept` is measured

    def make(self, node: Node, locations: Collection[Value] = (), judge: int | None = None) -> Node | None:
        """Go by the shortest way to where the other game's last scene began, and play that as it did."""
        self._begin(node, judge)
        tail, roads = self._tail(), self.scout.roads
        try:
            node = self._own_turn(node)
            first = tail[0]
            if not locations and self._is_in_the_scene(node):
                node = self._walk(node, self.trail.place) if self.random.random() < 0.5 else node
            elif roads.stat and (locations or first.location is not None):
                is_an_exit = first.move.name[1:3] == roads.choice
                node = self._ride(node, locations or self._like(first), first.move if is_an_exit else None)
                tail = tail[is_an_exit:]
                if not is_an_exit:
                    node = self._walk(node, first.place)
            else:
                node = self._walk(node, first.place)
            self._play(node, tail, in_order=self.random.random() < 0.6)
        except _Over as over:
            return over.node
        return None

    def retrace(self, node: Node, judge: int | None = None, most: int = _RETRACED) -> Node | None:
        """Make all the moves that the other game made after it parted from this one, to gather all it did."""
        self._begin(node, judge)
        tail = self.trail.since(node.trail)[-most:]
        self._left += 2 * len(tail) * len(node.state.players)
        try:
            places = [each.place for each in tail]
            if tail and node.place not in places[:4]:
                node = self._walk(node, next((place for place in places if len(place[1]) == 1), places[0]))
            self._play(node, tail, in_order=True)
        except _Over as over:
            return over.node
        return None

    def replay(self, node: Node, tail: list[Trail]) -> Node | None:
        self._begin(node, None)
        try:
            self._play(node, tail, in_order=True)
        except _Over as over:
            return over.node
        return None

    def ride(self, node: Node, locations: Collection[Value]) -> Node | None:
        self._begin(node, None)
        try:
            return self._ride(node, locations, Move(self.trail.move.name, 0, []))
        except _Over as over:
            return over.node

    def _begin(self, node: Node, judge: int | None) -> None:
        self.last, self._judge = node, node.seat if judge is None else judge
        if self.seat is None:
            self.seat = node.state.active

    def _tail(self) -> list[Trail]:
        """Return the other game's moves since it was last at a page's own menu, or sometimes from before."""
        tail, at = [self.trail], self.trail
        while at.before and at.before.before and len(tail) < _LONGEST_TAIL:
            is_a_start = len(at.place[1]) == 1 or at.place == self.scout.roads.menu
            if is_a_start and (at.move.name[1:3] == self.scout.roads.choice or self.random.random() < 0.75):
                break
            tail.append(at := at.before)
        return tail[::-1]

    def _is_in_the_scene(self, node: Node) -> bool:
        """Can this game come to the other's last stop without leaving the rules that it is in?"""
        distances = self.scout.atlas.distances(self.trail.place)
        if len(node.place[1]) == 1 or len(self.trail.place[1]) == 1 or node.place not in distances:
            return False
        is_nearer = distances[node.place] < distances.get(self.scout.roads.menu or PASSED, 6)
        return is_nearer and self.random.random() < 0.7

    def _like(self, first: Trail) -> list[Value]:
        """Return where the other game was, or else every location of that sort."""
        if self.random.random() < 0.35:
            return [first.location]
        sort = sort_of(first.location)
        return [each for each in self.scout.roads.into if sort_of(each) == sort]

    # Steps

    def _move(self, node: Node, answer: tuple[Name, int | str] | None, draws: Sequence[Draw]) -> Node | None:
        self._left -= 1
        if self._left < 0 or self.runner.is_over():
            raise _Over(None)
        if self.wanted and answer and answer[0][3] and answer[0][1:3] != self.scout.roads.choice:
            answer = node.answer_about(answer[0], self.wanted) or answer
        after = self.runner.move(node, self.habits, answer, draws)
        if self.has_arrived(after):
            raise _Over(after)
        return after

    def _spoils(self, before: Node, after: Node) -> bool:
        gap = self.scout.gauge.gap
        now = gap(after.state, self._judge, self.kept) if self.kept else 0
        return now > 0 and now > gap(before.state, self._judge, self.kept) + 0.2

    def _best(self, node: Node, attempt: Callable[[int], tuple[Node | None, float]], tries: int) -> Node:
        """Return the first outcome that is off by nothing, or else the one that is off by least."""
        best: tuple[float, Node] | None = None
        for number in range(tries + 4):
            if number >= tries and best:
                break
            if number:
                self.habits.vary()
            after, off = attempt(number) if number < tries + 2 else (self._move(node, None, ()), _FAR)
            if after:
                off += _FAR * self._spoils(node, after)
                best = (off, after) if best is None or off < best[0] else best
                if off <= 0:
                    break
        self.habits.straying = 0.1
        if best is None:
            raise _Over(None)
        self.last = best[1]
        return best[1]

    def _take(self, node: Node, way: Way, answer: tuple[Name, int | str] | None) -> Node | None:
        uses = self._used[way]
        draws = (way.latest if uses % 4 > 1 else way.mildest).draws
        self.habits.favour(way.luck)
        return self._move(node, answer, draws if uses < 4 or uses % 3 == 0 else self.runner.altered(draws))

    def _step(self, node: Node, distances: dict[Place, float]) -> Node:
        atlas, used = self.scout.atlas, self._used
        ways = [
            (way, answer)
            for way in atlas.ways.get(node.place, {}).values()
            if way.to in distances
            and (answer := node.answer_like(way.mildest, self.random))
            and answer[0][4] == way.mildest.name[4]
        ]
        out = atlas.ways_out.get(node.place[1][-1]) if node.frames else None
        if not ways and out and (answer := node.answer_like(out.mildest, self.random)):
            ways = [(out, answer)]

        def attempt(_: int) -> tuple[Node | None, float]:
            if not ways or self.random.random() < 0.03:
                return self._move(node, None, ()), 0
            way, answer = min(
                ways,
                key=lambda w: distances.get(w[0].to, 0) + w[0].cost + used[w[0]] + self.random.random(),
            )
            after = self._take(node, way, answer)
            used[way] += 1
            if after and (after.state.active != node.state.active or after.place == way.to):
                way.worked += 1
                return after, 0
            way.failed += 1
            used[way] += 1
            if after is None or way.to not in distances:
                return after, 0
            return after, distances.get(after.place, _FAR) - distances.get(node.place, _FAR) - 1

        return self._best(node, attempt, _TRIES if node.state.active == self.seat else 1)

    def _own_turn(self, node: Node) -> Node:
        while node.state.active != self.seat and not node.state.players[self.seat or 0].out:
            self._used.clear()
            node = self._step(node, self.scout.atlas.distances(PASSED))
        return node

    def _walk(self, node: Node, target: Place) -> Node:
        distances, lost = self.scout.atlas.distances(target), 0
        while (node := self._own_turn(node)).place != target:
            lost += node.place not in distances
            if lost > 10:
                raise _Over(None)
            node = self._step(node, distances)
        return node

    def _ride(self, node: Node, locations: Collection[Value], last: Move | None) -> Node:
        """Go to one of some locations. If there is a `last` move, it is the one that enters."""
        roads = self.scout.roads
        distances, passed = roads.distances(locations), Counter[Value]()
        least = _FAR
        while roads.menu and (last or roads.where(node) not in locations):
            node = self._walk(node, roads.menu)
            if not (exits := roads.exits(node)):
                raise _Over(None)
            number, offer = min(exits, key=lambda e: distances.get(e[1].element, _FAR) + passed[e[1].element])
            passed[offer.element] += 1
            if (away := distances.get(offer.element, _FAR)) < least:  # a long ride must not be cut short
                least, self._left = away, self._left + _TRIES
            answer = node.name_of(offer), number
            if last and offer.element in locations:
                return self._again(node, last, answer, self._after(last))
            node = self._hop(node, answer)
        return node

    def _after(self, move: Move) -> Place | None:
        """Return where a move of the other game led, unless it was the last."""
        at = self.trail
        while at.before and at.before.move is not move:
            at = at.before
        return at.place if at.before else None

    def _hop(self, node: Node, answer: tuple[Name, int]) -> Node:
        """Take an exit, with dice by which nothing happens on the way."""
        calm = self.scout.atlas.ways.get(node.place, {}).get((*answer[0][1:3], answer[0][4], node.place))
        self.habits.straying = 0

        def attempt(number: int) -> tuple[Node | None, float]:
            if calm and not number:
                self.habits.favour(calm.luck)
            after = self._move(node, answer, ())
            return after, len(after.place[1]) - len(node.place[1]) if after else 0

        return self._best(node, attempt, 2)

    def _again(self, node: Node, move: Move, answer: tuple[Name, int | str], to: Place | None) -> Node:
        """Make the other game's move, and see that it leads where it did."""

        made: list[Draw] = []

        def attempt(number: int) -> tuple[Node | None, float]:
            draws = mended(move.draws, made, number) if number else move.draws
            if draws is None:
                return None, 0
            after = self._move(node, answer, draws or ())
            if number % 2 == 0:
                made[:] = self.scout.walker.trail.move.draws
            if after and to and after.state.active != node.state.active:
                return after, 0.5 * (len(to[1]) > 1)
            if after and to and after.place[1][-1:] == to[1][-1:]:
                return after, 0
            return after, 0.5 if after and after.place == node.place else 1

        return self._best(node, attempt, _TRIES if move.draws else 1)

    def _play(self, node: Node, tail: list[Trail], in_order: bool) -> None:
        at, strays = 0, 0
        is_one_players = all(each.active == self.trail.active for each in tail)
        while tail and strays < 8:
            if is_one_players:
                node = self._own_turn(node)
            fitting = (
                (index, answer)
                for index in (range(at, len(tail)) if in_order else range(len(tail) - 1, -1, -1))
                if tail[index].place[1][-1:] == node.place[1][-1:]
                and (answer := node.answer_like(tail[index].move, self.random))
            )
            index, answer = next(fitting, (at, None))
            if answer:
                to = tail[index + 1].place if index + 1 < len(tail) else None
                node = self._again(node, tail[index].move, answer, to)
                strays += 4 * (to is None) + (not in_order and index < at)
                at = min(index + 1, len(tail) - 1)
            elif node.state.active != self.seat and tail[at].active == self.trail.active:
                node = self._own_turn(node)
                strays += 1
            elif len(tail) <= _LONGEST_TAIL and node.place == self.scout.roads.menu:
                return  # the scene is over
            else:
                if node.place == tail[at].place:  # the choice is not open here
                    at, strays = min(at + 1, len(tail) - 1), strays + 2
                node, strays = self._step(node, self.scout.atlas.distances(tail[at].place)), strays + 2
            if answer and in_order and index + 1 < len(tail):
                strays = max(0, strays - 1)
