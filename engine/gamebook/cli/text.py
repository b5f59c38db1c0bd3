"""`gamebook text`."""

from __future__ import annotations

import click

from ..books import sources
from ..compiler.build import analyse
from ..tools import text
from .streams import say


@click.command("text")
@click.argument("book")
@click.option("--count", "counting", is_flag=True, help="Give the number of words, by file and in all.")
def command(book: str, counting: bool) -> None:
    """Print all the prose, with no code, for a spell-checker or an editor."""
    files = text.of_book(analyse(sources.find(book), indexed=True))
    if not counting:
        say("\n\n".join(passage for passages in files.values() for passage in passages))
        return
    counts = [(sum(map(text.count_words, passages)), file) for file, passages in files.items()]
    total = sum(words for words, _ in counts)
    for words, file in [*counts, (total, "in all")]:
        say(f"{words:>{len(f'{total:,}')},}  {file}")
