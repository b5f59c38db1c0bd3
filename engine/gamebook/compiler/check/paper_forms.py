"""What a book says only on paper: `on_paper`, and a rule's `printed` form.

Neither reaches a machine. A book is compiled either for the screen or for paper, and both forms are
checked each time.
"""

from __future__ import annotations

from ..syntax import tree
from .checker import Checker

ON_PAPER = "on_paper"
PRINTED = " printed"  # after a rule's name, that of the routine for its printed form


def means_medium(checker: Checker, name: str) -> bool:
    """The word gives way to a book's own names, except in a kit."""
    if name != ON_PAPER:
        return False
    symbols = checker.symbols
    return checker.origin.is_kit or not (
        name in symbols.names or name in symbols.words or checker.locals.find(name)
    )


def medium_test(checker: Checker, node: tree.Expression) -> bool | None:
    """Return whether a condition holds, if it is just `on_paper` or `not on_paper`."""
    match node:
        case tree.Name(name=name) if means_medium(checker, name):
            return checker.symbols.on_paper
        case tree.Unary(operator="not", operand=inner):
            found = medium_test(checker, inner)
            return None if found is None else not found
    return None


def split_printed(body: list[tree.Statement]) -> tuple[list[tree.Statement] | None, list[tree.Statement]]:
    """Return a rule's printed form, if it has one, and the rest of it."""
    match body:
        case [tree.Nested(command=tree.Printed(occasion=None), body=printed), *rest]:
            return printed, rest
    return None, body
