"""Gamebooks with dice, tables, fights and a character sheet. What is exported here is the whole API."""

from .compiler.loading import load
from .diagnostics.diagnostic import BookError, Diagnostic
from .errors import Fault, GamebookError, Refused, SaveError, UsageError
from .play.game import Game
from .presentation.scene import (
    Answered,
    Award,
    Break,
    Change,
    Choice,
    Ending,
    Fold,
    Heading,
    Out,
    Paragraph,
    Picture,
    Question,
    Roll,
    Scene,
    Sheet,
    Turn,
)
from .runtime.program.program import Program

__all__ = [
    "Answered",
    "Award",
    "BookError",
    "Break",
    "Change",
    "Choice",
    "Diagnostic",
    "Ending",
    "Fault",
    "Fold",
    "Game",
    "GamebookError",
    "Heading",
    "Out",
    "Paragraph",
    "Picture",
    "Program",
    "Question",
    "Refused",
    "Roll",
    "SaveError",
    "Scene",
    "Sheet",
    "Turn",
    "UsageError",
    "load",
]
