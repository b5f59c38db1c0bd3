"""Gamebooks with dice, tables, fights and a character sheet. What is exported here is the whole API."""

from .diagnostics import BookError, Diagnostic
from .game import Game
from .loading import load
from .runtime.errors import Fault, GamebookError, Refused, SaveError, UsageError
from .runtime.program import Program
from .runtime.scene import (
    Answered,
    Break,
    Change,
    Choice,
    Ending,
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

__all__ = [
    "Answered",
    "BookError",
    "Break",
    "Change",
    "Choice",
    "Diagnostic",
    "Ending",
    "Fault",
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
