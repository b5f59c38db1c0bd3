"""`play --plain`: line by line, with no colour or cursor movement, for screen readers and pipes."""

from __future__ import annotations

import shutil
from collections.abc import Iterable, Iterator
from typing import TextIO

from ..errors import GamebookError
from ..presentation import words
from ..presentation.scene import (
    Break,
    Change,
    Event,
    Heading,
    Out,
    Paragraph,
    Picture,
    Roll,
    Scene,
    Sheet,
    Turn,
)
from ..text import clean, loosely, whole_number, wrapped
from .session import Session, sentence

HELP = """\
Answer with a choice's number or its words. Or:
  /sheet         your stats, and what you hold
  /look          read this scene again
  /read          the book's rules and maps; /read 1 opens the first
  /undo          take back your last answer
  /dice          throw your own dice, or stop doing so
  /save NAME     keep a copy of this game; /load NAME goes back to it
  /export FILE   write this game to a file
  /restart       start again
  /quit          leave; the game is saved after every answer"""


def roll_line(roll: Roll) -> str:
    faces = [f"({face})" if at in roll.dropped else str(face) for at, face in enumerate(roll.faces)]
    shown = ", ".join(faces[:30]) + ", ..." * (len(faces) > 30)
    label, verdict = words.whose(roll) + (f"{roll.label}, " if roll.label else ""), words.verdict(roll)
    return f"{label}{roll.dice}: {shown}{words.roll_sum(roll)}{f', {verdict}' if verdict else ''}"


def event_text(event: Event) -> str | None:
    match event:
        case Paragraph(text):
            return text
        case Heading(title):
            return f"== {title} =="
        case Roll():
            return f"[{roll_line(event)}]"
        case Change():
            return f"[{event.text}]"
        case Picture(_, alt):
            return f"[Picture: {alt}]"
        case Break():
            return "* * *"
        case Turn(name, _, turn):
            return f"-- Turn {turn}: {name} --"
        case Out(name, title):
            return f"[{name} is out: {title}]"
    return None


def sheet_lines(sheet: Sheet, named: bool) -> Iterator[str]:
    if named:
        yield f"{sheet.name}{' (out)' if sheet.out else f', at {sheet.place}' if sheet.place else ''}"
    for entry in sheet.stats:
        yield f"{entry.label}: {words.value(entry)}{f' - {entry.about}' if entry.about else ''}"
    for group in sheet.groups:
        yield f"{group.label}:"
        for entry in group.entries:
            yield f"  {entry.label} {entry.value}".rstrip() + (f" - {entry.about}" if entry.about else "")
    yield from sheet.faults


class PlainReader:
    def __init__(self, session: Session, source: TextIO, out: TextIO) -> None:
        self.session, self.source, self.out = session, source, out
        self.width = min(shutil.get_terminal_size().columns, 100) - 1 if out.isatty() else None

    def say(self, text: str = "", wrap: bool = True) -> None:
        if self.width and wrap:
            text = "\n".join(wrapped(line, max(self.width, 10)) for line in text.split("\n"))
        self.out.write(clean(text) + "\n")

    def ask(self, prompt: str = "> ") -> str | None:
        self.out.write(prompt)
        self.out.flush()
        line = self.source.readline()
        if not line or not self.source.isatty():
            self.say(line.strip())  # so that a transcript shows the answer
        return line.strip().removeprefix("\ufeff") if line else None

    def events(self, events: Iterable[Event]) -> None:
        brief = False
        for event in events:
            if (text := event_text(event)) is not None:
                was_brief, brief = brief, isinstance(event, Roll | Change)
                if not (was_brief and brief):
                    self.say()
                self.say(text, wrap=not isinstance(event, Paragraph) or event.form != "fixed")

    def waiting(self, scene: Scene) -> None:
        self.say()
        if scene.ending:
            self.say(f"*** {words.outcome(scene, scene.ending)}: {scene.ending.title} ***")
            self.say(f"Type {'/undo, ' * self.session.game.can_undo}/restart or /quit.")
            return
        if len(scene.sheets) > 1:
            self.say(f"{scene.sheets[scene.player - 1].name} decides:")
        if scene.ask:
            if so_far := words.thrown(scene.ask):
                self.say(f"[{so_far}]")
            self.say(words.prompt(scene.ask))
        for number, choice in enumerate(scene.choices, 1):
            note = words.chance(choice) if choice.enabled else "not available"
            self.say(f"{number}. {choice.label}{f' ({note})' if note else ''}")

    def run(self) -> None:
        session, moved = self.session, not self.session.broken
        self.say(session.game.program.title)
        self.say("Type /help for help.")
        warned: list[str] = []
        while True:
            if not session.broken and (warnings := list(map(str, session.warnings))) != warned:
                self.say("\n" + ("\n\n".join(warnings) or "There are no more warnings."), wrap=False)
                warned = warnings
            if moved:
                self.events(session.game.scene.events)
            if notice := session.broken or session.notice:
                self.say(f"\n{notice}", wrap=not session.broken)
            if moved:
                self.waiting(session.game.scene)
            if session.broken:
                self.say("\nMend it, and then press Enter.")
            session.notice, line = None, self.ask()
            if line is None or line.lower() in ("/quit", "/q", "/exit"):
                return
            if session.refresh():  # the answer was to the old text, so show the new first
                moved = not session.broken
            else:
                moved = self.command(line) if line.startswith("/") else session.answer(line)

    def confirm(self, question: str) -> bool:
        return (self.ask(f"{question} (yes/no) ") or "").lower() in ("y", "yes")

    def command(self, line: str) -> bool:
        """Return whether the scene should be shown afresh."""
        session, scene = self.session, self.session.game.scene
        name, _, rest = line[1:].partition(" ")
        name, rest = name.lower(), rest.strip()
        if name == "undo":
            return session.undo()
        if name == "dice":
            return session.toggle_dice()
        if name == "restart":
            return (
                bool(scene.ending) or self.confirm("Give up this game and start again?")
            ) and session.restart()
        if name == "load" and rest:
            return self.confirm("Leave this game for that one?") and session.load(rest)
        if name == "save" and rest:
            if not (taken := session.is_taken(rest)) or self.confirm("Replace the game in that slot?"):
                session.save_as(rest, taken)
        elif name == "export" and rest:
            session.export(rest)
        elif name == "sheet":
            for sheet in scene.sheets:
                self.say(
                    "\n" + ("\n".join(sheet_lines(sheet, len(scene.sheets) > 1)) or "The sheet is empty.")
                )
        elif name == "read":
            self.read(rest)
        elif name != "look":
            self.say(HELP, wrap=False)
        return name == "look"

    def read(self, which: str) -> None:
        game = self.session.game
        appendices, number = list(game.program.appendices.items()), whole_number(which) or 0
        named = (
            n for n, entry in enumerate(appendices, 1) if which and loosely(which) in loosely(" ".join(entry))
        )
        number = number or next(named, 0)
        if len(appendices) == 1 or 1 <= number <= len(appendices):
            name, title = appendices[number - 1 if len(appendices) > 1 else 0]
            try:
                self.events([Heading(title), *game.appendix(name)])
            except GamebookError as error:
                self.say(sentence(error))
            return
        lines = [f"/read {n}: {title}" for n, (_, title) in enumerate(appendices, 1)]
        self.say("\n".join(lines) or "This book has nothing more to read.")
