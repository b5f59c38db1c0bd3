"""The reasons for which a machine stops."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from ...presentation.scene import Choice, Ending, Question, Styles
from ..dice import Dice
from ..program.instruction_set import Option
from ..values import Value
from .state import Frame


class Offer(Choice):
    """A choice as it stands in one showing of a menu."""

    frame: Frame | None = None  # for a choice that a held thing adds: the one that its body runs in

    def __init__(
        self,
        routine: str,
        option: Option,
        which: str,
        element: Value,
        label: str,
        styles: Styles,
        enabled: bool,
    ) -> None:
        self.routine = routine
        self.option = option
        self.which = which  # names the held thing that offers it, and the element of its `for`
        self.element = element
        self.label = label
        self.styles = styles
        self.enabled = enabled

    @property
    def key(self) -> str:
        """The same in every edition of the book that has this choice."""
        return f"{self.routine} * {self.option.key}{self.which}"

    @property
    def value(self) -> str:
        """With `key`, what a save keeps of it as an answer."""
        return f"{self.option.prose_checksum} {self.option.commands_checksum}"


class Asking(NamedTuple):
    """The machine waits for text or a number."""

    key: str
    slot: int
    question: Question


class Throwing(NamedTuple):
    """The machine waits for real dice."""

    key: str
    dice: Dice
    label: str | None


class Chance(NamedTuple):
    """The machine waits for an explorer to say how a roll comes out."""

    key: str
    slot: int
    dice: Dice
    secret: bool
    pick: bool


class Arrived(NamedTuple):
    """An explorer has come to the start of a page, of a turn or of a round of a loop."""

    kind: str


class Finished(NamedTuple):
    """The stack is empty: only an expression or an appendix ends so, never a game."""

    value: Value


Stop: TypeAlias = list[Offer] | Asking | Throwing | Ending | Chance | Arrived | Finished
