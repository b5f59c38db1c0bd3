"""Finding choices that do not do what they say."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from ...diagnostics import lint_messages as messages
from ..syntax import tree
from ..syntax.report import Report

_TURN_TO = re.compile(
    r"\b(?:turn|go|return|proceed|continue)(?: back| on| now)? to (?:(?:section|page|paragraph|entry) )?"
    r"\**(?P<number>\d{1,9})(?![.,:]\d)(?=\**(?:\s*(?:$|[.,;:!?)\]–—]|->)| (?:if|and|or|to|now|instead)\b))",
    re.I,
)
_UNFINISHED = re.compile(r"(?:,| (?:the|an?|and|or|but|your))$")
_FINISHED = re.compile(r"""[.!?…:]["”’'*)]*$""")


def check_try(report: Report, choice: tree.Choice, clause: tree.Try) -> None:
    if not any(map(_reads_result, choice.body)):
        report.add(messages.IGNORED_TRY, choice.line, clause)


def _reads_result(node: tree.Node) -> bool:
    pending = [node]
    while pending:
        node = pending.pop()
        if isinstance(node, tree.Name) and node.name in ("passed", "faces"):
            return True
        if isinstance(node, tree.Choice) and any(isinstance(each, tree.Try) for each in node.clauses):
            pending += [*node.clauses, *node.label]  # its body has a `passed` of its own
        else:
            pending += tree.children(node)
    return False


def check_wrapping(report: Report, choice: tree.Choice, below: tree.Paragraph) -> None:
    """Look at a paragraph that comes next after a choice's line."""
    label, line = choice.source, below.line
    has_arrow = bool(choice.body) and choice.body[-1].line is choice.line
    if line.number != choice.line.number + 1 or has_arrow or label[0].islower() or line.text[0] in "|>\\":
        return
    if _UNFINISHED.search(label) or (line.text[0].islower() and not _FINISHED.search(label)):
        report.add(messages.WRAPPED_LABEL, line)


def check_section(report: Report, lines: Sequence[tree.Line], following: Iterable[tree.Statement]) -> None:
    """Compare any "turn to 12" in some lines with the jumps that follow from them."""
    said = [(line, found) for line in lines for found in _TURN_TO.finditer(line.text)]
    if not said:
        return
    reached: list[int] = []
    for node in (node for statement in following for node in tree.walk(statement)):
        if isinstance(node, tree.Jump | tree.EndTurn):
            if not (isinstance(node.page, tree.Constant) and isinstance(node.page.value, int)):
                return
            reached.append(node.page.value)
    if reached and not any(int(found["number"]) in reached for _, found in said):
        line, found = said[-1]
        message = messages.wrong_section(int(found["number"]), sorted(set(reached)))
        report.add(message, line, tree.Stretch(*found.span("number")))
