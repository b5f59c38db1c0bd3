"""The full-screen reader's help, sheet, appendices and menu of saves."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..errors import GamebookError
from ..saves.store import Listed
from . import drawing
from .drawing import Option, Row
from .session import Session, sentence
from .window import Dialog, FullScreen

Act = Callable[[], object]
_KEYS = {
    "1 2 3": "take that choice",
    "↑ ↓ Enter": "move to a choice, and take it",
    "Space, PgDn": "read on",
    "b, PgUp": "read back; ← and → move by a line",
    "u": "undo your last answer",
    "s": "the whole sheet, with what everything does",
    "r": "the book's rules and maps",
    "Esc": "the menu: saves, real dice, starting again",
    "q, Ctrl-C": "leave; the game is saved after every answer",
}


def _options(*entries: tuple[str, Act]) -> list[tuple[Option, Act]]:
    return [(Option([("", label)]), act) for label, act in entries]


def _text(text: str) -> Callable[[int], list[Row]]:
    return lambda width: [[], *drawing.text(text, width)]


class Dialogs:
    def __init__(
        self, screen: FullScreen, session: Session, change: Callable[[Callable[[], bool]], None]
    ) -> None:
        self.screen, self.session, self.change = screen, session, change

    def shortcuts(self) -> dict[str, Act]:
        return {
            "?": self.help,
            "h": self.help,
            "f1": self.help,
            "s": self.sheet,
            "r": self.appendices,
            "w": self.warnings,
            "escape": self.menu,
            "m": self.menu,
        }

    def help(self) -> None:
        program = self.session.game.program

        def body(width: int) -> list[Row]:
            rows: list[Row] = [[]]
            for keys, meaning in _KEYS.items():
                rows += drawing.wrap([("", meaning)], width, [("bold", keys.ljust(13))])
            notes = ["A percentage beside a choice is its exact chance of going well.", program.credits]
            return rows + [
                row for note in notes if note for row in [[], *drawing.text(note, width, drawing.FAINT)]
            ]

        self.screen.dialog = Dialog("Keys", body)

    def sheet(self) -> None:
        scene = self.session.game.scene
        sheets = sorted(scene.sheets, key=lambda sheet: sheet.player != scene.player)

        def body(width: int) -> list[Row]:
            return [
                row
                for sheet in sheets
                for row in [[], *drawing.sheet(sheet, min(width, 60), 2, len(sheets) > 1)]
            ]

        self.screen.dialog = Dialog("The sheet", body)

    def warnings(self) -> None:
        if self.session.warnings:
            self.screen.dialog = Dialog("Warnings", _text("\n\n".join(map(str, self.session.warnings))))

    def appendices(self) -> None:
        found = self._appendices()
        if len(found) == 1:
            found[0][1]()
        elif found:
            self.screen.dialog = Dialog("Read", options=_options(*found))

    def _appendices(self) -> list[tuple[str, Act]]:
        found = self.session.game.program.appendices
        return [(title, partial(self._appendix, name, title)) for name, title in found.items()]

    def _appendix(self, name: str, title: str) -> None:
        try:
            self.screen.dialog = Dialog(title, partial(drawing.events, self.session.game.appendix(name)))
        except GamebookError as error:
            self.session.notice = str(error)

    def menu(self) -> None:
        session, game = self.session, self.session.game
        entries: list[tuple[str, Act]] = [
            ("Undo your last answer", lambda: self.change(session.undo))
        ] * game.can_undo
        entries += [("The sheet", self.sheet), *self._appendices()]
        entries += [("Warnings", self.warnings)] * bool(session.warnings)
        if session.slots:
            entries += [("Save a copy", self._save), ("Load a copy", self._load)]
        entries += [
            ("Export to a file", lambda: self._ask("Export", "Name a new file.", session.export)),
            (
                "Let the book roll" if game.own_dice else "Throw your own dice",
                lambda: self.change(session.toggle_dice),
            ),
            ("Start again", self.restart),
            ("Help", self.help),
            ("Leave", self.screen.leave),
        ]
        self.screen.dialog = Dialog("Menu", options=_options(*entries))

    def _ask(self, title: str, prompt: str, typed: Callable[[str], object]) -> None:
        self.screen.buffer.reset()
        self.screen.dialog = Dialog(title, _text(prompt), typed=typed)

    def _confirm(self, title: str, warning: str, yes: str, act: Act) -> None:
        self.screen.dialog = Dialog(title, _text(warning), _options(("No", lambda: None), (yes, act)))

    def restart(self) -> None:
        act = partial(self.change, self.session.restart)
        if self.session.game.scene.ending:
            act()
        else:
            self._confirm(
                "Start again?",
                "This game will be lost, unless you have saved a copy.",
                "Yes, start again",
                act,
            )

    def _save(self) -> None:
        def named(name: str) -> None:
            if self.session.is_taken(name):
                replace = partial(self.session.save_as, name, overwrite=True)
                self._confirm(
                    "Replace it?", f'The slot "{name}" holds a game already.', "Yes, replace it", replace
                )
            else:
                self.session.save_as(name, overwrite=False)

        self._ask("Save a copy", "Name a slot for it.", named)

    def _load(self) -> None:
        def chosen(save: Listed) -> None:
            act = partial(self.change, partial(self.session.load, save.slot))
            self._confirm(
                "Load it?", "It will take the place of the game you are playing.", "Yes, load it", act
            )

        assert self.session.slots
        try:
            saves = self.session.slots.listing()
        except GamebookError as error:
            self.session.notice = sentence(error)
            return
        options = _options(*((f"{save.slot}: {save.summary}", partial(chosen, save)) for save in saves))
        self.screen.dialog = Dialog(
            "Load a copy", _text("Choose a slot." if saves else "Nothing is saved yet."), options
        )
