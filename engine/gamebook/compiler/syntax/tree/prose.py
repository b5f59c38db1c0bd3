"""What the player reads: the inside of a paragraph, a drawing or a choice's label."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from .expressions import Expression
from .source import Line, Stretch


@dataclass(slots=True, eq=False)
class Wording(Stretch):
    """Text that is shown as it stands. The space or line break that joins two lines has no length."""

    line: Line
    text: str  # an escape such as `\\{` is read already


@dataclass(slots=True, eq=False)
class Hole(Stretch):
    """`{expression}`. Its stretch takes in the braces."""

    line: Line
    expression: Expression


Piece: TypeAlias = Wording | Hole


@dataclass(slots=True, eq=False)
class Run:
    """Pieces in one style. Runs do not nest, since emphasis and strong emphasis may overlap."""

    style: int  # 0, or the bits EMPHASIS and STRONG of `presentation.scene`
    pieces: list[Piece]


Prose: TypeAlias = list[Run]
