"""What the player reads: the inside of a paragraph, a drawing or a choice's label."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from .expressions import Expression
from .source import Line, Stretch


@dataclass(slots=True, eq=False)
class Wording(Stretch):
    """Text that is shown as it stands. What joins two Lines has no length."""

    line: Line
    text: str  # an escape such as `\\{` is read already


@dataclass(slots=True, eq=False)
class Hole(Stretch):
    """`{expression}`. Its stretch takes in the braces."""

    line: Line
    expression: Expression


@dataclass(slots=True, eq=False)
class Inline(Stretch):
    """Prose that branches. Its stretch takes in the braces: if they run over lines, those are one Line.

    A branch that is left out is empty. A Run in a branch has only the emphasis that is written there.
    """

    line: Line
    source: str  # as it is written, braces and all, less its indentation


@dataclass(slots=True, eq=False)
class InlineIf(Inline):
    """`{if condition: then | otherwise}`"""

    condition: Expression
    then: Prose
    otherwise: Prose


@dataclass(slots=True, eq=False)
class InlineFirst(Inline):
    """`{first: first | afterwards}`"""

    first: Prose
    afterwards: Prose


@dataclass(slots=True, eq=False)
class InlineVary(Inline):
    """`{vary: one | another | a third}`"""

    branches: list[Prose]


Piece: TypeAlias = Wording | Hole | InlineIf | InlineFirst | InlineVary


@dataclass(slots=True, eq=False)
class Run:
    """Pieces in one style. Runs do not nest, since emphasis and strong emphasis may overlap."""

    style: int  # 0, or the bits EMPHASIS and STRONG of `presentation.scene`
    pieces: list[Piece]


Prose: TypeAlias = list[Run]
