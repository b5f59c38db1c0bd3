"""What a typesetter is given: blocks of styled spans. Every text in them is plain, and never markup."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

BlockKind: TypeAlias = Literal[
    "prose",
    "verse",  # its text has line breaks, as a quotation's and a drawing's may
    "quote",
    "fixed",  # a drawing, in fixed-width type
    "picture",  # its spans are the description
    "break",  # a scene break, with no spans
    "instruction",  # what to do with the pencil and the dice, and where to turn
    "choice",  # one of a list: a choice, a row of a roll, or an outcome of a fight
    "figures",  # a foe's figures, one line to each, to be set apart
    "note",  # an aside: what an item does, an honour, a puzzle's confirmation
    "ending",  # an ending's title
]


class Span(NamedTuple):
    text: str
    style: int = 0  # EMPHASIS and STRONG of `presentation.scene`
    link: int | None = None  # the number of a section


Spans: TypeAlias = tuple[Span, ...]


class Block(NamedTuple):
    kind: BlockKind
    spans: Spans = ()
    depth: int = 0  # how far it is set in, under an instruction such as "If you have the rope:"
    picture: str = ""  # a path from the book's folder

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class Chapter(NamedTuple):
    """A part of the rules, or an appendix."""

    title: str
    blocks: list[Block]


class SheetBox(NamedTuple):
    label: str
    initial: str | None  # the heading of its second box, if it has one


class BlankSheet(NamedTuple):
    title: str
    scores: list[SheetBox]
    tallies_title: str
    tallies: list[str]  # a small box for each
    spaces: list[str]  # the heading of each space to write in
    boxes_title: str
    boxes: int  # tick boxes, numbered from 1
