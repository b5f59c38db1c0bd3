"""The full screen as a grid of rows and a stream of keys, and the dialogs drawn on it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from time import monotonic

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import (
    BufferControl,
    ConditionalContainer,
    HSplit,
    Layout,
    UIContent,
    UIControl,
    Window,
)
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.styles import Style

from ..presentation.words import ENGLISH, Words
from ..text import clean
from . import drawing
from .drawing import Option, Row

_KEYS = ("up", "down", "pageup", "pagedown", "escape", "f1", "c-c", "c-d", "c-z")
_ONLY_IN_MENUS = ("home", "end", "left", "right", "backspace", "tab")
_HABIT = 0.7  # seconds in which Enter after a number is taken for habit, not for a second answer


class Cursor:
    """A place in a numbered menu."""

    def __init__(self, enabled: Sequence[bool] = ()) -> None:
        self.count = len(enabled)
        self.at = next((at for at, is_open in enumerate(enabled) if is_open), 0)
        self.digits = ""

    def press(self, key: str) -> int | None:
        """Return the position that this key picks, if it picks one."""
        digits, self.digits = self.digits, ""
        if not self.count:
            return None
        if key in ("up", "down", "k", "j", "tab"):
            self.at = (self.at + (-1 if key in ("up", "k") else 1)) % self.count
        elif key == "enter":
            return self.at
        elif len(key) == 1 and key.isdecimal():
            number = int(digits + key) if int(digits + key) <= self.count else int(key)
            if 1 <= number <= self.count:
                self.at = number - 1
                if number * 10 > self.count:
                    return self.at
                self.digits = str(number)  # it may be the start of a longer number
        return None


class Dialog:
    """Text that scrolls, and then options or a line to type."""

    def __init__(
        self,
        title: str,
        body: Callable[[int], list[Row]] = lambda width: [],
        options: Sequence[tuple[Option, Callable[[], object]]] = (),
        typed: Callable[[str], object] | None = None,
    ) -> None:
        self.title, self.body, self.options, self.typed = title, body, options, typed
        self.cursor = Cursor([option.enabled for option, _ in options])
        self.top = 0
        self.page = 1

    def rows(self, words: Words, width: int, height: int) -> list[Row]:
        width = min(width, 96)
        body = [*drawing.text(self.title, width, "class:heading"), *self.body(width), []]
        options = [option for option, _ in self.options]
        menu = drawing.menu(
            words, options, self.cursor.at, width, max(height - min(len(body), height // 2), 1)
        )
        self.page = max(1, height - len(menu))
        self.top = max(0, min(self.top, len(body) - self.page))
        shown = body[self.top : self.top + self.page]
        if self.top + self.page < len(body):
            shown[-1] = [("class:notice", words.say("screen.more", key=words.say("key.space")))]
        return shown + menu

    def scroll(self, key: str) -> bool:
        steps = {
            "pageup": 2 - self.page,
            "pagedown": self.page - 2,
            " ": self.page - 2,
            "home": -(10**9),
            "end": 10**9,
        }
        steps |= {} if self.options else {"up": -1, "k": -1, "down": 1, "j": 1}
        self.top = max(0, self.top + steps.get(key, 0))
        return key in steps


class _Rows(UIControl):
    def __init__(self, rows: Callable[[int, int], list[Row]]) -> None:
        self.rows = rows

    def create_content(self, width: int, height: int) -> UIContent:
        rows = self.rows(width, height)[:height]
        return UIContent(lambda at: _printable(rows[at]), len(rows), show_cursor=False)

    def is_focusable(self) -> bool:
        return True


def _printable(row: Row) -> StyleAndTextTuples:
    encoding, errors = sys.stdout.encoding or "utf-8", sys.stdout.errors or "replace"
    return [
        (style, clean(text).replace("\u00a0", " ").encode(encoding, errors).decode(encoding))
        for style, text in row
    ]


class FullScreen:
    """A title bar, a body, a line to type on when one is wanted, and a line of hints."""

    def __init__(self) -> None:
        self.dialog: Dialog | None = None
        self.buffer = Buffer(multiline=False)
        self._picked_by_number = -_HABIT
        typing = Condition(lambda: bool(self.dialog.typed) if self.dialog else self.is_typing())
        self._typing = typing
        self._body = Window(_Rows(self._rows))
        self._input = Window(BufferControl(self.buffer, [BeforeInput(" > ", "class:heading")]), height=1)
        bar = Window(_Rows(lambda width, _: [self._bar(width)]), height=1)
        hints = Window(_Rows(lambda width, _: [self._hints(width)]), height=1)
        self.app: Application[None] = Application(
            Layout(HSplit([bar, self._body, ConditionalContainer(self._input, typing), hints]), self._body),
            style=Style.from_dict(drawing.STYLES),
            key_bindings=self._bindings(),
            full_screen=True,
            before_render=lambda _: self._focus(),
        )
        self.app.ttimeoutlen = 0.05

    # What a screen fills in

    @property
    def words(self) -> Words:
        return ENGLISH

    def title(self) -> tuple[str, str]:
        return "gamebook", ""

    def body(self, width: int, height: int) -> list[Row]:
        return []

    def hints(self) -> list[tuple[str, str]]:
        return []

    def is_typing(self) -> bool:
        return False

    def press(self, key: str) -> None:
        """A key, while no dialog is open."""

    def close_dialog(self) -> None:
        self.dialog = None
        self.buffer.reset()

    # The rest

    def leave(self) -> None:
        if not self.app.is_done:
            self.app.exit()

    def pick(self, cursor: Cursor, key: str) -> int | None:
        habit, self._picked_by_number = (
            key == "enter" and monotonic() - self._picked_by_number < _HABIT,
            -_HABIT,
        )
        picked = None if habit else cursor.press(key)
        if picked is not None and key != "enter":
            self._picked_by_number = monotonic()
        return picked

    def typed(self) -> str:
        text = self.buffer.text
        self.buffer.reset()
        return text

    def _focus(self) -> None:
        self.app.layout.focus(self._input if self._typing() else self._body)

    def _bindings(self) -> KeyBindings:
        keys = KeyBindings()

        def bind(key: str, name: str | None, always: bool) -> None:
            def handle(event: KeyPressEvent) -> None:
                self._press(name or event.data)
                self._focus()  # keys typed ahead must find the right place before the next drawing

            keys.add(key, filter=True if always else ~self._typing, eager=key == "escape")(handle)

        for key in _KEYS:
            bind(key, key, always=True)
        for key in _ONLY_IN_MENUS:
            bind(key, key, always=False)
        bind("enter", "enter", always=True)
        bind("c-j", "enter", always=True)
        bind(Keys.Any, None, always=False)
        bind(Keys.BracketedPaste, "paste", always=False)
        bind(Keys.SIGINT, "c-c", always=True)
        return keys

    def _press(self, key: str) -> None:
        dialog = self.dialog
        if key in ("c-c", "c-d"):
            self.leave()
        elif key == "c-z":
            self.app.suspend_to_background()
        elif dialog is None:
            self.press(key)
        elif dialog.typed and key == "enter":
            text = self.typed()
            self.dialog = None
            dialog.typed(text)
        elif key in ("escape", "q", "backspace") or (
            key in ("enter", "s", "r", "a", "?") and not dialog.options
        ):
            self.close_dialog()
        elif not dialog.scroll(key) and (at := self.pick(dialog.cursor, key)) is not None:
            option, act = dialog.options[at]
            if option.enabled:
                self.dialog = None
                act()

    def _rows(self, width: int, height: int) -> list[Row]:
        rows = (
            [[], *self.dialog.rows(self.words, width - 2, height - 1)]
            if self.dialog
            else self.body(width - 2, height)
        )
        return [[("", " "), *row] for row in rows]

    def _bar(self, width: int) -> Row:
        left, right = self.title()
        end: Row = (
            [("class:bar", f" {right} ")] if right and drawing.width_of([("", right)]) < width // 2 else []
        )
        return [
            *drawing.padded([("class:bar bold", f" {left}")], width - drawing.width_of(end), "class:bar"),
            *end,
        ]

    def _hints(self, width: int) -> Row:
        hints = self.hints()
        if self.dialog:
            say = self.words.say
            if self.dialog.typed:
                first = say("key.enter"), say("hint.done")
            elif self.dialog.options:
                first = say("key.arrows_and_enter"), say("hint.choose")
            else:
                first = "↑↓", say("hint.scroll")
            hints = [first, (say("key.escape"), say("hint.close"))]
        row: Row = []
        for key, meaning in hints:
            more = [("bold", f" {key}"), (drawing.FAINT, f" {meaning} ")]
            row += more if drawing.width_of(row + more) <= width else []
        return row
