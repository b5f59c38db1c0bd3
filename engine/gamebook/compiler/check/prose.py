"""Checking what the player is shown: paragraphs, drawings, pictures and the labels of choices."""

from __future__ import annotations

import re
from typing import assert_never

from ...diagnostics import check_messages as messages
from ..syntax import tree
from . import resolved
from .checker import Checker
from .commands import Checked
from .sources import checksum
from .types import TRUTH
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
    layout = "quote" if paragraph.quote else "verse" if paragraph.verse else "prose"
    return say(checker, layout, paragraph.prose), True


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
    return _wording(checker, prose, keep=not checker.is_pure and _may_act(prose))


def _wording(checker: Checker, prose: tree.Prose, keep: bool) -> resolved.Wording:
    """`keep` has each value worked out where it stands, as some effect in the paragraph may change it."""
    runs = []
    for run in prose:
        parts: list[Value] = []
        for piece in run.pieces:
            if isinstance(piece, tree.Wording):
                if (
                    parts and isinstance(parts[-1], str) and parts[-1]
                ):  # "" is a gap, for the machine to close
                    parts[-1] += piece.text
                else:
                    parts.append(piece.text)
            elif isinstance(piece, tree.Hole):
                parts.append(_hole(checker, piece, keep))
            else:
                if parts:
                    runs.append(resolved.Run(run.style, parts))
                runs.append(resolved.Run(run.style, _branching(checker, piece, keep)))
                parts = []
        if parts:
            runs.append(resolved.Run(run.style, parts))
    return runs or ""


def _may_act(prose: tree.Prose) -> bool:
    for run in prose:
        for piece in run.pieces:
            if isinstance(piece, tree.Hole) and tree.may_act(piece.expression):
                return True
            if isinstance(piece, tree.InlineIf) and (
                tree.may_act(piece.condition) or _may_act(piece.then) or _may_act(piece.otherwise)
            ):
                return True
    return False


def _hole(checker: Checker, hole: tree.Hole, keep: bool) -> Value:
    first_line, checker.line = checker.line, hole.line
    value = checker.check(hole.expression, mention=True)[0]
    checker.line = first_line
    return _on_line(checker, hole.line, value, keep)


def _on_line(checker: Checker, line: tree.Line, value: Value, keep: bool) -> Value:
    if keep:
        value = checker.locals.keep(value)
    return OnLine(line.number, value) if isinstance(value, Step) else value


def _branching(
    checker: Checker, piece: tree.InlineIf | tree.InlineFirst | tree.InlineVary, keep: bool
) -> resolved.Branching:
    match piece:
        case tree.InlineIf():
            first_line, checker.line = checker.line, piece.line
            test = _on_line(checker, piece.line, checker.check_as(piece.condition, TRUTH, '"if"'), keep)
            checker.line = first_line
            then, otherwise = _wording(checker, piece.then, keep), _wording(checker, piece.otherwise, keep)
            return resolved.IfWording(test, then, otherwise, acts=keep)
        case tree.InlineFirst():
            key = _first_key(checker, piece)
            return resolved.FirstWording(key, *_pure_wordings(checker, [piece.first, piece.afterwards]))
        case tree.InlineVary():
            return resolved.VaryWording(f"~{checksum(piece.source)}", _pure_wordings(checker, piece.branches))
        case _:
            assert_never(piece)


def _pure_wordings(checker: Checker, branches: list[tree.Prose]) -> list[resolved.Wording]:
    """The machine picks one of these only as it shows them, too late for any effect."""
    with checker.within("wording"):
        return [_wording(checker, branch, keep=False) for branch in branches]


def _first_key(checker: Checker, piece: tree.InlineFirst) -> str:
    """Its holes are left out, so that it stays met when a name in one is changed."""
    key = "^" + checksum(re.sub(r"\{[^{}]*\}", "", piece.source[1:-1]))
    checker.firsts[key] = checker.firsts.get(key, 0) + 1
    return key if checker.firsts[key] == 1 else f"{key} ({checker.firsts[key]})"
