"""What can go wrong, as the readers and the Python API report it."""


class GamebookError(Exception):
    """Any failure whose message is meant for the person at the keyboard."""


class UsageError(GamebookError):
    """The caller asked for something that makes no sense, such as a page that the book lacks."""


class Refused(GamebookError):
    """An answer that the game cannot take. The game is unchanged."""


class SaveError(GamebookError):
    """A save that cannot be read or written. Nothing was overwritten."""


class Fault(GamebookError):
    """A mistake in the book that only play could find. The game is as it was before the answer."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message
        self.file = ""
        self.line = 0
        self.callers: list[tuple[str, int]] = []

    def passed_through(self, file: str, line: int) -> None:
        """Note a line that was running, innermost first."""
        if not line:
            return
        if not self.line:
            self.file, self.line = file, line
        elif len(self.callers) < 4 and (file, line) not in [(self.file, self.line), *self.callers]:
            self.callers.append((file, line))

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}: " if self.line else ""
        callers = "".join(f"\n    called from {file}:{line}" for file, line in self.callers)
        return f"{place}fault: {self.message}{callers}"


class Runaway(Fault):
    """The book went on too long without stopping for the player."""
