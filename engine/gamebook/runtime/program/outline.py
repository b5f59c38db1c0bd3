"""A book's declarations, as a Program holds them. Whatever is worked out in play is the name of a routine.

Names are never the keys of JSON objects, whose order and special keys differ between languages.
"""

from __future__ import annotations

from .forms import form
from .instruction_set import Constant

VERSION = 1  # of the Program's JSON


@form
class About:
    """What `book.yaml` says."""

    name: str
    title: str
    id: str = ""
    author: str = ""
    blurb: str = ""
    language: str = "en"
    credits: str = ""
    undo: bool = True
    fewest_players: int = 1
    most_players: int = 1


@form
class Variable:
    """A `stat` or a `var`. Its value, first or derived, comes from the routine of the same name."""

    name: str
    label: str | None
    about: str
    type: str  # as `values.type_name` gives it, or "any"
    family: str | None  # for a word: its list
    shared: bool
    derived: bool
    low: int | str | None  # a number, or the routine that gives it
    high: int | str | None


@form
class WordList:
    """A `words` declaration."""

    name: str
    words: list[str]
    labels: list[str]


@form
class Field:
    """A constant, or the routine that works the field out."""

    name: str
    constant: Constant = None
    routine: str | None = None
    derived: bool = False  # worked out at every reading, even for a copy
    rolled: bool = False  # has a value only in a copy


@form
class Handler:
    """An `on` block."""

    event: str
    routine: str


@form
class Members:
    """What is written under a kind or a thing. A thing's label is its field "label"."""

    fields: list[Field]
    handlers: list[Handler]
    actions: list[str]  # routines that start with a menu, offered while the thing is held


@form
class KindDeclaration:
    """A `kind`."""

    name: str
    label: str | None
    parent: str | None
    each_player: bool
    members: Members


@form
class ThingDeclaration:
    """A thing of some kind."""

    name: str
    spelling: str  # its name as written
    kind: str
    members: Members


@form
class When:
    """A `when`."""

    key: str  # its source text
    condition: str
    body: str
    personal: bool  # it reads something of one player's, so it is watched for each


@form
class Appendix:
    """An `appendix`, whose text is the routine of the same name."""

    name: str
    title: str


@form
class Outline:
    """All of a Program but its routines."""

    version: int
    about: About
    edition: str  # changes whenever the source does
    start: str | None
    pages: list[str]
    titles: list[str | None]  # of each page
    old_pages: list[str]  # the names after `was`, and
    new_pages: list[str]  # the page that each now means
    pictures: list[str]
    variables: list[Variable]
    words: list[WordList]
    kinds: list[KindDeclaration]  # parents first
    things: list[ThingDeclaration]
    groups: list[str]  # of the sheet, in order
    appendices: list[Appendix]
    whens: list[When]
    watched: list[str]  # what any `when` or range reads: names, ".field"s, "pack", "here" and the like
    handlers: list[Handler]  # those outside any thing
