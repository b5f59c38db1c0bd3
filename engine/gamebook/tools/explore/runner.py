"""The moves of a run: one at a time, again with other dice, or roaming."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence

from .habits import Guesses, Habits
from .scout import Scout, Visit
from .walker import HIGHEST, LOWEST, Draw, Name, Node

ROAM = 25  # moves, since the last that reached something new
_LONGEST = 3_000  # moves in a game


def shifted(draw: Draw, by: int) -> Draw:
    total, count = sum(draw.faces) + by, len(draw.faces)
    return draw._replace(faces=tuple((total + index) // count for index in range(count)))


def mended(meant: Sequence[Draw], made: Sequence[Draw], attempt: int) -> list[Draw] | None:
    """Push to one end the last roll before a move went another way than the same move in another game."""
    shared = 0
    while shared < min(len(meant), len(made)) and meant[shared].site == made[shared].site:
        shared += 1
    if not shared:
        return None
    draws, at = list(meant), shared - 1
    is_high = sum(draws[at].faces) > 3 * len(draws[at].faces)
    draws[at] = draws[at]._replace(faces=HIGHEST if is_high == bool(attempt % 2) else LOWEST)
    return draws


class Runner:
    def __init__(self, scout: Scout) -> None:
        self.scout, self.random = scout, scout.random
        self.is_over: Callable[[], bool] = lambda: False
        self.watch: Callable[[Node], bool] | None = None  # it sees every state, and says if that is new
        self._was_new = False
        self._guesses, self._taken = Guesses(scout.program), Counter[Name]()

    def habits(self) -> Habits:
        return Habits(self.random, self._guesses, self._taken)

    def move(
        self,
        node: Node,
        habits: Habits,
        answer: tuple[Name, int | str] | None = None,
        draws: Sequence[Draw] = (),
    ) -> Node | None:
        """Return where a move leads, unless the game or the search is over."""
        if node.depth >= _LONGEST or self.is_over():
            self.scout.news = []
            return None
        habits.queue(draws)
        after = self.scout.move(node, *(answer or self._untaken(node) or habits.answer(node)), habits)
        self._was_new = bool(after and self.watch and self.watch(after))
        return after

    def _untaken(self, node: Node) -> tuple[Name, int] | None:
        """Return a choice that no game has yet taken."""
        for number, offer in enumerate(node.stop if isinstance(node.stop, list) else (), 1):
            entry = self.scout.program.routine(offer.routine), offer.option.entry
            if offer.enabled and entry not in self.scout.visits:
                return node.name_of(offer), number
        return None

    def roam(self, node: Node, moves: int = ROAM, habits: Habits | None = None) -> None:
        if habits is None:
            habits = self.habits()
            if node.trail and self.random.random() < 0.3:  # what has brought it so far may keep it alive
                habits.follow(node.trail, len(node.trail.move.draws), straying=0.4)
        left = moves
        while left > 0 and (after := self.move(node, habits)):
            node, left = after, moves if self.scout.news else left - 1 + self._was_new

    def repeat(self, visit: Visit, draws: Sequence[Draw]) -> Node | None:
        """Make the move of a visit again, with these dice."""
        move = visit.trail.move
        return self.move(visit.origin, self.habits(), (move.name, move.given), draws)

    def altered(self, given: Sequence[Draw], shortfall: int = 0) -> list[Draw]:
        """Change a draw or a few, mostly of the last: to anything, or by as much as a guard was missed."""
        random, draws = self.random, list(given)
        if len(draws) > 3 and random.random() < 0.3:  # the rest go by the run's own bents, as to win a fight
            return draws[: random.randrange(len(draws))]
        for _ in range(random.choice((1, 1, 1, 2, 3)) if draws else 0):
            at = len(draws) - 1 - int(random.random() ** 3 * len(draws))
            if shortfall and random.random() < 0.5:
                by = shortfall if random.random() < 0.7 else random.randint(1, shortfall)
                draws[at] = shifted(draws[at], random.choice((-by, by)))
            else:
                draws[at] = draws[at]._replace(faces=random.choice(((), (), (), LOWEST, HIGHEST)))
        return draws
