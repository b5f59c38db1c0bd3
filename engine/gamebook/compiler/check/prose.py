"""Checking what the player is shown: paragraphs, drawings, pictures and the labels of choices."""

from __future__ import annotations

from ...diagnostics import check_messages as messages
from ..syntax import tree
from . import resolved
from .checker import Checker
from .commands import Checked
from .values import OnLine, Step, Value

# What a suspect's name must be declared as, for its line to be a slip.
_SLIP_SORTS: dict[tree.SuspectSort, tuple[str, ...]] = {
    "thing": ("thing", "stat", "var"),
    "kind": ("kind",),
    "call": ("rule",),
    "rule": ("rule", "table", "event"),
    "event": ("event",),
    "page": ("page",),
}


def check_paragraph(checker: Checker, paragraph: tree.Paragraph) -> Checked:
    for suspect in paragraph.suspects:
        symbol = checker.symbols.find(suspect.name)
        if suspect.sort == "page":
            checker.depends_on_pages = True
        if symbol and symbol.sort in _SLIP_SORTS[suspect.sort]:
            checker.origin.report.add(messages.prose_is_code(suspect.line.text, symbol.sort), suspect.line)
            checker.assume_best_of(suspect.line)
            return None, False
    return say(checker, "verse" if paragraph.verse else "prose", paragraph.prose), True


def say(checker: Checker, layout: str, prose: tree.Prose) -> resolved.Paragraph:
    checker.acts("say")
    return resolved.Paragraph(checker.line.number, layout, check_wording(checker, prose), checker.line.text)


def check_picture(checker: Checker, picture: tree.Picture) -> resolved.Picture:
    line = picture.line
    if not picture.description:
        checker.report(messages.PICTURE_UNDESCRIBED)
    checker.facts.pictures.append((picture.path, line.place(0, len(line.text))))
    checker.acts("say")
    return resolved.Picture(line.number, picture.path, picture.description)


def check_wording(checker: Checker, prose: tree.Prose) -> resolved.Wording:
    """Each `{expression}` is worked out in reading order."""
    if len(prose) == 1 and not prose[0].style and len(prose[0].pieces) == 1:
        only = prose[0].pieces[0]
        if isinstance(only, tree.Wording):
            return only.text
    any_acts = not checker.is_pure and _may_act(prose)
    runs = []
    for run in prose:
        parts: list[Value] = []
        for piece in run.pieces:
            if isinstance(piece, tree.Hole):
                parts.append(_hole(checker, piece, any_acts))
            elif parts and isinstance(parts[-1], str):
                parts[-1] += piece.text
            else:
                parts.append(piece.text)
        runs.append(resolved.Run(run.style, parts))
    return runs


def _may_act(prose: tree.Prose) -> bool:
    for run in prose:
        for piece in run.pieces:
            if isinstance(piece, tree.Hole) and tree.may_act(piece.expression):
                return True
    return False


def _hole(checker: Checker, hole: tree.Hole, keep: bool) -> Value:
    first_line, checker.line = checker.line, hole.line
    value = checker.check(hole.expression, mention=True)[0]
    checker.line = first_line
    if keep:
        value = checker.locals.keep(value)
    return OnLine(hole.line.number, value) if isinstance(value, Step) else value
