"""Finding `7 // 2`, where the author meant to divide and began a comment."""

from __future__ import annotations

import re

from ...diagnostics import lint_messages as messages
from ...text import fold
from ..syntax import tree
from .scope import Scope

_OPERAND = r"[( ]*+-?\w[\w.]*+[) ]*+"
_DIVISION = re.compile(rf"(?P<gap>\s*)// *(?P<divisor>{_OPERAND}(?:[-+*/%]{_OPERAND})*+)(?://.*)?$")
_NAME = re.compile(r"(?<![\w.])(?!\d*d\d+\b|\d+\b)\w+")  # but not dice, a number or a field


def check_division(scope: Scope, line: tree.Line, end: int) -> None:
    """Look at what follows a value, which ends at an offset."""
    found = _DIVISION.match(line.text, end)
    if not found or line.text[end - 1] in '"”' or line.text.endswith(("true", "false"), 0, end):
        return
    names = [fold(name) for name in _NAME.findall(found["divisor"])]
    if names and len(found["gap"]) > 1:  # set apart, as comments are
        return
    if all(name in scope.locals or scope.is_variable(name) for name in names):
        at = tree.Stretch(found.end("gap"), found.end("divisor"))
        scope.report.add(messages.comment_for_division(found["divisor"].strip()), line, at)
