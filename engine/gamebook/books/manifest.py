"""`book.yaml`."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..diagnostics import file_messages as messages
from ..diagnostics.diagnostic import Diagnostic
from ..presentation.themes import THEMES
from ..runtime import limits
from ..runtime.program.outline import About
from ..text import fold, loosely, one_line
from . import book_id

KEYS = (
    *("title", "author", "blurb", "language", "start", "players", "undo", "credits", "id"),
    *("numbers", "cover", "theme"),
)


class Manifest(NamedTuple):
    about: About
    start: tuple[str, int, int] | None  # the page's name, and where it is written
    cover_at: tuple[int, int] = (1, 1)  # where `about.cover` is written


def default(name: str) -> Manifest:
    title = one_line(re.sub("[-_]", " ", name))
    return Manifest(About(one_line(name), title[:1].upper() + title[1:]), None)


def read(name: str, file: str, text: str, found: list[Diagnostic]) -> Manifest:
    from . import yaml_file  # a book of one file needs no YAML

    about, start, cover_at = default(name)

    def complain(error: yaml_file.YamlError) -> None:
        message = error.message._replace(hint=error.message.hint or messages.MANIFEST_HINT)
        found.append(message.at(file, error.line, error.column))

    try:
        if len(text) > limits.YAML_BYTES:
            raise yaml_file.YamlError(file, 1, 1, messages.manifest_too_large(limits.YAML_BYTES))
        root = yaml_file.parse(file, text)
        pairs = root.pairs("book.yaml")
    except yaml_file.YamlError as error:
        complain(error)
        return Manifest(about, None)
    for pair in pairs:
        try:
            key, node = yaml_file.entry(*pair, "book.yaml", KEYS)
            if node.is_blank:
                continue
            if key == "undo":
                about.undo = node.truth('"undo"')
            elif key == "numbers":
                about.numbers = node.truth('"numbers"')
            elif key == "cover":
                about.cover, cover_at = node.text('"cover"').strip(), (node.line, node.column)
            elif key == "theme":
                theme = loosely(node.text('"theme"'))
                if theme not in THEMES:
                    raise node.error(messages.unknown_theme(theme, THEMES))
                about.theme = theme
            elif key == "start":
                page = fold(node.text('"start"').strip())
                start = (
                    str(int(page)) if page.isdecimal() and len(page) < 16 else page,
                    node.line,
                    node.column,
                )
            elif key == "players":
                span = re.fullmatch(r"(\d)(?: ?(?:-|\.\.|to) ?(\d))?", loosely(node.text('"players"')))
                fewest, most = (int(span[1]), int(span[2] or span[1])) if span else (0, 0)
                if not 1 <= fewest <= most <= limits.PLAYERS:
                    raise node.error(messages.bad_players(limits.PLAYERS))
                about.fewest_players, about.most_players = fewest, most
            elif key == "id":
                about.id = book_id.read(node)
            elif key == "language":
                about.language = loosely(node.text('"language"')).replace("_", "-")
                if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{1,8})*", about.language):
                    raise node.error(messages.BAD_LANGUAGE)
            else:
                parts = node.items() if key in ("author", "credits") else [node]
                joint = ", " if key == "author" else " "
                setattr(about, key, joint.join(one_line(part.text(f'"{key}"')) for part in parts))
        except yaml_file.YamlError as error:
            complain(error)
    return Manifest(about, start, cover_at)
