"""The parts of a book as XHTML. Every text of the book's goes through `text`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from html import escape
from itertools import groupby

from ...presentation import direction
from ...presentation.scene import EMPHASIS, STRONG
from ..paper.blocks import BlankSheet, Block, Span
from .draft import LOGIC, Entry
from .typography import Figures, Part, SetIn, printable

_TAGS = {EMPHASIS: "em", STRONG: "strong", LOGIC: "code"}


def text(words: str) -> str:
    return escape(printable(words))


def lines(words: str) -> str:
    return text(words.strip()).replace("\n", "<br/>")


class Markup:
    def __init__(self, pictures: Mapping[str, str], address: Callable[[int], str], language: str) -> None:
        self.language = language
        self.pictures = pictures  # the address of each, by its path in the book
        self.address = address  # of what a link leads to

    def spans(self, spans: Sequence[Span], line_break: str = "<br/>") -> str:
        found = []
        for span in spans:
            markup = text(span.text).replace("\n", line_break)
            for style, tag in _TAGS.items():
                if span.style & style:
                    markup = f"<{tag}>{markup}</{tag}>"
            found.append(markup if span.link is None else f'<a href="{self.address(span.link)}">{markup}</a>')
        return "".join(found)

    def parts(self, parts: Sequence[Part]) -> str:
        found = []
        for are_choices, alike in groupby(
            parts, lambda part: isinstance(part, Block) and part.kind == "choice"
        ):
            markups = [self._part(part) for part in alike]
            found += ['<ul class="choices">', *markups, "</ul>"] if are_choices else markups
        return "\n".join(found)

    def _part(self, part: Part) -> str:
        if isinstance(part, SetIn):
            return f'<div class="set-in">{self.parts(part.parts)}</div>'
        if isinstance(part, Figures):
            return _table("figures", [[self.spans(cell) for cell in row] for row in part.rows])
        way = direction.of_text(part.text, self.language)
        turned = "" if way == direction.of_language(self.language) else f' dir="{way}"'
        match part.kind:
            case "choice":
                return f"<li{turned}>{self.spans(part.spans)}</li>"
            case "quote":
                return f"<blockquote{turned}><p>{self.spans(part.spans)}</p></blockquote>"
            case "fixed":
                return '<pre dir="ltr">' + self.spans(part.spans, line_break="\n") + "</pre>"
            case "picture":
                return self.picture(part.picture, part.text)
            case "break":
                return "<hr/>"
        return f'<p class="{part.kind}"{turned}>{self.spans(part.spans)}</p>'

    def picture(self, path: str, description: str) -> str:
        return f'<p class="picture"><img src="{self.pictures[path]}" alt="{text(description)}"/></p>'

    def entry(self, entry: Entry) -> str:
        """One declaration of a draft."""
        if entry.listing:
            return f'<pre class="listing" dir="ltr">{text(entry.listing)}</pre>'
        title = f"<h2>{text(entry.title)}</h2>" if entry.title else ""
        rows = [(title, [Span(entry.head, STRONG), Span(entry.place)])]
        for block, notes in entry.rows:
            set_in = '<div class="set-in">' * block.depth if block else ""
            rows.append((set_in + self.parts([block]) + "</div>" * block.depth if block else "", notes))
        markup = "\n".join(
            f'<tr><td>{prose}</td><td class="margin" dir="ltr">'
            + "<br/>".join(f"<code>{self.spans([note])}</code>" for note in notes)
            + "</td></tr>"
            for prose, notes in rows
        )
        table = _table("data", [list(map(text, row)) for row in entry.table]) if entry.table else ""
        return f'<table class="draft" id="entry-{entry.number}">{markup}</table>{table}'


def _table(name: str, rows: Sequence[Sequence[str]]) -> str:
    markup = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    return f'<table class="{name}">{markup}</table>'


def adventure_sheet(sheet: BlankSheet) -> str:
    def headed(title: str) -> str:
        return f'<tr><th colspan="3">{text(title)}</th></tr>'

    def score(label: str, initial: str | None = None) -> str:
        cells = f"<td>{text(initial)}</td><td></td>" if initial else '<td colspan="2"></td>'
        return f'<tr><th scope="row">{text(label)}</th>{cells}</tr>'

    rows = [score(*each) for each in sheet.scores]
    if sheet.tallies:
        rows += [headed(sheet.tallies_title), *map(score, sheet.tallies)]
    if sheet.boxes:
        ticks = " ".join(f'<span class="tick">{number} ☐</span>' for number in range(1, sheet.boxes + 1))
        rows += [headed(sheet.boxes_title), f'<tr><td colspan="3">{ticks}</td></tr>']
    for title in sheet.spaces:
        rows += [headed(title), '<tr><td colspan="3" class="space"></td></tr>']
    return '<table class="sheet">' + "\n".join(rows) + "</table>"
