"""Dice, and the one random generator."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..errors import Fault
from ..text import loosely
from . import limits

MASK = 2**64 - 1


def draw_several(generator: int, sides: int, number: int) -> tuple[int, tuple[int, ...]]:
    """Return the generator's next state, and faces from 1 to `sides`.

    This is SplitMix64, scaled by multiplication. Seeds and saves depend on it: it must never change.
    """
    faces = []
    for _ in range(number):
        generator = z = (generator + 0x9E3779B97F4A7C15) & MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & MASK
        faces.append((((z ^ (z >> 31)) * sides) >> 64) + 1)
    return generator, tuple(faces)


def draw(generator: int, sides: int) -> tuple[int, int]:
    generator, (face,) = draw_several(generator, sides, 1)
    return generator, face


class Dice(NamedTuple):
    number: int
    sides: int
    keep: int = 0  # how many of the highest, or of the lowest if negative; 0 keeps all
    explode: int = 0  # the lowest face that explodes; 0 for none
    tens: bool = False  # d66: two six-sided dice, read as tens and units

    def problem(self) -> str | None:
        """Say why these dice cannot be thrown."""
        if not 0 <= self.number <= limits.DICE:
            return f"a roll takes from 0 to {limits.DICE:,} dice, not {self.number:,}"
        if not 1 <= self.sides <= limits.SIDES:
            return f"a die has from 1 to {limits.SIDES:,} sides, not {self.sides:,}"
        if self.explode and not 2 <= self.explode <= self.sides:
            return f"a d{self.sides} cannot explode on {self.explode} and up"
        if self.keep and self.explode:
            return "dice can explode or be kept, but not both"
        if self.tens and (self.keep or self.explode):
            return "d66 cannot explode or be kept"
        return None

    def checked(self) -> Dice:
        if problem := self.problem():
            raise Fault(problem)
        return self

    def missing(self, faces: Sequence[int]) -> int:
        """How many more faces the roll needs, at least; negative if it has too many."""
        if not self.explode:
            return self.number * (2 if self.tens else 1) - len(faces)
        unfinished, explosions = self.number, 0
        for position, face in enumerate(faces):
            if not unfinished:
                return position - len(faces)
            if face >= self.explode and explosions < limits.EXPLOSIONS:
                explosions += 1
            else:
                unfinished, explosions = unfinished - 1, 0
        return unfinished

    def fits(self, faces: Sequence[int]) -> bool:
        return not self.missing(faces) and all(1 <= face <= self.sides for face in faces)

    def dropped(self, faces: Sequence[int]) -> tuple[int, ...]:
        """The positions of the faces that are not kept."""
        if not self.keep:
            return ()
        best_first = sorted(range(len(faces)), key=faces.__getitem__, reverse=self.keep > 0)
        return tuple(sorted(best_first[abs(self.keep) :]))

    def total(self, faces: Sequence[int]) -> int:
        if self.tens:
            return 10 * sum(faces[::2]) + sum(faces[1::2])
        if self.keep:
            return sum(sorted(faces, reverse=self.keep > 0)[: abs(self.keep)])
        return sum(faces)


@lru_cache(maxsize=512)
def notation(dice: Dice) -> str:
    text = f"{dice.number if dice.number != 1 else ''}d{66 if dice.tens else dice.sides}"
    if dice.keep:
        text += f"kh{dice.keep}" if dice.keep > 0 else f"kl{-dice.keep}"
    if dice.explode:
        text += "!" if dice.explode == dice.sides else f"!{dice.explode}"
    return text


def read_faces(text: str) -> list[int] | None:
    """Read faces as a person types them: `3 4`, `3,4` or `3, 4.`"""
    parts = re.split(r"[\s,;+]+", loosely(text).strip(" ,."))
    if not all(part.isdecimal() and len(part) < 10 and int(part) for part in parts):
        return None
    return [int(part) for part in parts]
