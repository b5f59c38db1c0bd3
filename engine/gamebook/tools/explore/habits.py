"""How one run answers, and how its dice fall: at random, by a bent of its own, or as an earlier game did."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterable
from random import Random

from ...runtime import limits
from ...runtime.dice import Dice
from ...runtime.machine.stops import Asking
from ...runtime.program import instruction_set as op
from ...runtime.program.program import Program
from ...text import one_line
from ..guesses import likely_sections, menu_for
from ..routines import routines_of
from .walker import HIGHEST, LOWEST, OPENING, Draw, Name, Node, Site, Trail

_FAIR_AFTER = (
    8  # draws of one roll in one move: loaded dice must not prolong a loop that real ones would leave
)
_REMEMBERED = 80  # moves of the game that a run follows
_ENDS: dict[tuple[int, ...] | None, str] = {LOWEST: "low", HIGHEST: "high"}
_BENTS = ("fair", "flat", "low", "high")


class Guesses:
    """What is worth typing at a question."""

    def __init__(self, program: Program) -> None:
        self.program = program
        code = (each for routine in routines_of(program).values() for each in routine.code)
        parts = op.walk(part for instruction in code for part in op.reads(instruction))
        tests = (
            part for part in parts if isinstance(part, op.Binary) and part.operator in ("==", "!=", "is")
        )
        compared = [side for test in tests for side in (test.left, test.right)]
        texts = {one_line(side)[: limits.ANSWER_LENGTH] for side in compared if isinstance(side, str)}
        self.texts = sorted(texts - {""})
        self.numbers = sorted({side for side in compared if type(side) is int})
        self._menus: dict[tuple[Name, int | None, int | None], list[int]] = {}

    def answer(self, node: Node, asking: Asking, random: Random) -> str:
        question = asking.question
        if asking.expecting is not None:
            return random.choice(asking.different_answers())[: limits.ANSWER_LENGTH]
        if question.kind == "text":
            return random.choice(self.texts) if self.texts and random.random() < 0.3 else "Robin"
        key = node.name_of(None), question.low, question.high
        if key not in self._menus:
            where = self.program, node.state, node.frames, asking
            self._menus[key] = menu_for(*where) or likely_sections(*where)
        if self._menus[key] and random.random() < 0.8:
            return str(random.choice(self._menus[key]))
        low = question.low if question.low is not None else min(0, question.high or 0) - 10
        high = question.high if question.high is not None else max(low, 0) + 1000
        known = [number for number in self.numbers if low <= number <= high] or [low]
        return str(random.choice([low, high, random.choice(known), random.randint(low, high)]))


class Habits:
    """`taken` counts the choices of the whole search, so that rare ones are preferred."""

    def __init__(self, random: Random, guesses: Guesses, taken: Counter[Name]) -> None:
        self.random, self.guesses, self.taken = random, guesses, taken
        self.bent = random.choice((*_BENTS, None, None, None))  # None: each roll has its own
        self.likes_the_first = random.random() < 0.4  # as books tend to put the way on
        self.straying = 0.0  # the chance of not doing as the game that is followed did
        self._bents: dict[Site, str] = {}
        self._last_faces: dict[Site, tuple[int, ...]] = {}
        self._last_answers: dict[Name, tuple[int, int | str]] = {}  # how many moves ago, and what was given
        self._repeats: Counter[Name] = Counter()
        self._queued: dict[Site, deque[tuple[int, ...]]] = {}
        self._drawn: Counter[Site] = Counter()

    def follow(self, trail: Trail, drawn: int, straying: float) -> None:
        """Do everywhere what a game did there last, up to so many draws of its last move.

        The last way out of each place leads, with no loops, to where that game was going.
        """
        self.straying = straying
        at: Trail | None = trail
        for age in range(_REMEMBERED):
            if at is None:
                break
            self._last_answers.setdefault(at.move.name, (age, at.move.given))
            for draw in reversed(at.move.draws if age else at.move.draws[:drawn]):
                self._last_faces.setdefault(draw.site, draw.faces)
            at = at.before

    def favour(self, luck: dict[Site, tuple[int, ...]]) -> None:
        self._last_faces.update(luck)

    def vary(self) -> None:
        """After a setback, try another bent, and stray more."""
        self.bent, self._bents, self.straying = self.random.choice((*_BENTS, None, None)), {}, 0.6

    def queue(self, draws: Iterable[Draw]) -> None:
        """Fix the dice of the next move. Faces that do not fit are thrown afresh."""
        self._drawn, self._queued = Counter(), {}
        for draw in draws:
            self._queued.setdefault(draw.site, deque()).append(draw.faces)

    def faces(self, site: Site, dice: Dice) -> tuple[int, ...]:
        if queued := self._queued.get(site):
            faces = queued.popleft()
            if faces in _ENDS:
                return self._throw(dice, _ENDS[faces])
            return faces if dice.fits(faces) else self._throw(dice, self.random.choice(("fair", "flat")))
        self._drawn[site] += 1
        last = self._last_faces.get(site)
        if last in _ENDS and self._drawn[site] <= 4 * _FAIR_AFTER and self.random.random() >= self.straying:
            return self._throw(dice, _ENDS[last])
        if self._drawn[site] > _FAIR_AFTER:
            return self._throw(dice, "fair")
        if last and self.random.random() >= self.straying and dice.fits(last):
            return last
        if self.random.random() < 0.25:
            return self._throw(dice, "flat")
        return self._throw(dice, self.bent or self._bents.setdefault(site, self.random.choice(_BENTS)))

    def _throw(self, dice: Dice, bent: str) -> tuple[int, ...]:
        """A "flat" throw gives every total about as often, so that the ends of a table are not rare."""
        chance, count = self.random.random, dice.missing(())
        if bent == "fair" or (bent == "flat" and dice.tens):
            faces = [1 + int(chance() * dice.sides) for _ in range(count)]
        elif bent == "flat":
            total = count + int(chance() * (count * (dice.sides - 1) + 1))
            faces = [(total + index) // count for index in range(count)]
        else:
            faces = [1 if bent == "low" else dice.sides] * count
        while dice.explode and dice.missing(faces) > 0:
            faces.append(dice.sides if bent == "high" and chance() < 0.5 else 1 + int(chance() * dice.sides))
        return tuple(faces)

    def answer(self, node: Node) -> tuple[Name, int | str]:
        stop, random = node.stop, self.random
        if isinstance(stop, Asking):
            name = node.name_of(None)
            if name in self._last_answers and random.random() > max(self.straying, 0.1):
                return name, self._last_answers[name][1]
            return name, self.guesses.answer(node, stop, random)
        if not isinstance(stop, list):
            return OPENING, len(node.state.players)
        choices = [(node.name_of(offer), number) for number, offer in enumerate(stop, 1) if offer.enabled]
        choice = self._choose(choices)
        self.taken[choice[0]] += 1
        self._repeats[choice[0]] += 1
        return choice

    def _choose(self, choices: list[tuple[Name, int]]) -> tuple[Name, int]:
        random, last = self.random, self._last_answers
        if self.likes_the_first and choices[0][0][3] and random.random() < 0.9:  # of a list
            return choices[0]
        if last and random.random() >= self.straying:
            for choice in sorted((c for c in choices if c[0] in last), key=lambda c: last[c[0]][0]):
                if random.random() * (8 + self._repeats[choice[0]]) < 8:  # or it might go round for ever
                    return choice
        if self.likes_the_first and random.random() < 0.5:
            return choices[0]
        return random.choices(choices, [(0.05 + self.taken[name]) ** -0.5 for name, _ in choices])[0]
