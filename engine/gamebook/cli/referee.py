"""What `roll` and `odds` share: an expression, with or without a book."""

from __future__ import annotations

from collections.abc import Sequence

import click

from ..books import sources
from ..compiler import snippets
from ..compiler.build import Analysis, analyse, analyse_text
from ..diagnostics.diagnostic import BookError
from ..errors import UsageError

arguments = click.argument("words", nargs=-1, required=True, metavar="[BOOK] EXPR")


def compile_expression(words: Sequence[str]) -> tuple[Analysis, str]:
    """Return the book, and the name of a routine for the expression."""
    if len(words) > 2:
        raise click.UsageError("put the expression in quotes, as in '2d6 + 1'")
    analysis = (
        analyse(sources.find(words[0])) if len(words) == 2 else analyse_text("page nowhere:\n ~ end draw")
    )
    analysis.playable()
    try:
        return analysis, snippets.expression(analysis, words[-1])
    except BookError as error:
        raise UsageError(str(error)) from None
