"""The exact distribution of one throw of dice, as whole-number weights."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from math import comb

from .. import limits
from ..dice import Dice

Weights = dict[int, int]
MOST_WORK = 30_000_000  # roughly: digits handled


class TooManyOutcomes(Exception):
    """Working this out exactly would take too long."""


def _afford(work: int) -> None:
    if work > MOST_WORK:
        raise TooManyOutcomes


def effort(dice: Dice) -> int:
    """Say about how much work `totals` does, without doing it."""
    if dice.keep and abs(dice.keep) < dice.number:
        binomials = dice.sides * abs(dice.keep) * dice.number * (200 + dice.number) // 3
        return dice.sides * 100 + _effort_of_keeping(dice) + binomials
    throws = 2 if dice.tens else limits.EXPLOSIONS + 1 if dice.explode else 1
    count = dice.number * dice.sides * (11 if dice.tens else throws)
    width = dice.number * throws * dice.sides.bit_length() // 8 + 1
    return dice.sides * 100 + _effort_of_exploding(dice) + count * max(width * 12, 100)


def _effort_of_keeping(dice: Dice) -> int:
    keep = abs(dice.keep)
    return dice.sides**2 * keep**3 + dice.sides * keep * dice.number**2 // 20


def _effort_of_exploding(dice: Dice) -> int:
    return limits.EXPLOSIONS**2 * dice.sides * (dice.sides - dice.explode + 1) * 3 if dice.explode else 0


@lru_cache(maxsize=256)
def totals(dice: Dice) -> Weights:
    """Return each possible total with its weight, lowest first."""
    _afford(dice.sides * 100)
    if dice.keep and abs(dice.keep) < dice.number:
        return _kept(dice)
    return _sum_of(dice.number, _one(dice))


def _one(dice: Dice) -> Weights:
    sides = range(1, dice.sides + 1)
    if dice.tens:
        return {10 * tens + units: 1 for tens in sides for units in sides}
    die = dict.fromkeys(sides, 1)
    if dice.explode:
        _afford(_effort_of_exploding(dice))
        for _ in range(limits.EXPLOSIONS):
            longer = Counter(dict.fromkeys(range(1, dice.explode), sum(die.values())))
            for face in range(dice.explode, dice.sides + 1):
                for rest, weight in die.items():
                    longer[face + rest] += weight
            die = dict(longer)
    return die


def _sum_of(number: int, die: Weights) -> Weights:
    """Raise the die's polynomial to a power, by packing its coefficients into one large integer."""
    low, high = min(die), max(die)
    width = (sum(die.values()).bit_length() * max(number, 1)) // 8 + 1
    count = number * (high - low) + 1
    _afford(count * max(width * 12, 100))
    packed = b"".join(die.get(face, 0).to_bytes(width, "little") for face in range(low, high + 1))
    raised = (int.from_bytes(packed, "little") ** number).to_bytes(count * width, "little")
    weights = (int.from_bytes(raised[i * width : (i + 1) * width], "little") for i in range(count))
    return {number * low + offset: weight for offset, weight in enumerate(weights) if weight}


def _kept(dice: Dice) -> Weights:
    """Deal out the faces from the best down, until as many dice are placed as are kept."""
    keep, number = abs(dice.keep), dice.number
    _afford(_effort_of_keeping(dice))
    faces = range(dice.sides, 0, -1) if dice.keep > 0 else range(1, dice.sides + 1)
    placed: list[Counter[int]] = [Counter({0: 1}), *(Counter() for _ in range(keep - 1))]
    done: Counter[int] = Counter()
    for dealt, face in enumerate(faces, 1):
        worse = dice.sides - dealt
        for so_far in reversed(range(keep)):
            left, wanted = number - so_far, keep - so_far
            ways = sum(comb(left, n) * worse ** (left - n) for n in range(wanted, left + 1))
            for total, weight in placed[so_far].items():
                done[total + wanted * face] += weight * ways
                for n in range(1, wanted):
                    placed[so_far + n][total + n * face] += weight * comb(left, n)
    return dict(sorted(done.items()))


@lru_cache(maxsize=64)
def throws(dice: Dice) -> dict[tuple[int, ...], int]:
    """Return each possible sequence of faces with its weight. Needed only where a book reads `faces`."""
    finished: list[tuple[int, ...]] = []
    pending: list[tuple[int, ...]] = [()]
    work = 0
    while pending:
        faces = pending.pop()
        if dice.missing(faces):
            work += dice.sides * (200 + 10 * len(faces))
            _afford(work)
            pending += [(*faces, face) for face in range(dice.sides, 0, -1)]
        else:
            finished.append(faces)
    longest = max(map(len, finished))
    return {faces: dice.sides ** (longest - len(faces)) for faces in finished}
