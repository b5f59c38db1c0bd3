"""`gamebook test`."""

from __future__ import annotations

import os
import sys

import click

from ..books import sources
from ..compiler.build import analyse
from ..errors import GamebookError
from ..tools import scripts, testing
from .streams import say


@click.command("test")
@click.argument("book")
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False))
@click.option("--verbose", "-v", is_flag=True, help="Name the scripts that pass, too.")
def command(book: str, files: tuple[str, ...], verbose: bool) -> None:
    """Run a book's play scripts: those in its tests folder, or FILES."""
    analysis = analyse(sources.find(book))
    doubts = testing.Doubts(analysis.playable())
    paths = list(files) or scripts.files(analysis.book)
    if not paths:
        example = os.path.join(analysis.book.folder, "tests", "first.yaml")
        raise GamebookError(
            f"this book has no play scripts; record one with: gamebook play {book} --record {example}"
        )
    passed = failed = 0
    for path in paths:
        try:
            found = scripts.read(path)
        except GamebookError as error:
            say(f"{error}\n", err=True)
            failed += 1
            continue
        for script in found:
            try:
                testing.run(analysis, script, doubts=doubts)
            except GamebookError as error:
                say(f"FAILED {script.name}\n{error}\n", err=True)
                failed += 1
            else:
                passed += 1
                if verbose:
                    say(f"ok {script.name}")
    for warning in dict.fromkeys(doubts.warnings):
        say(warning, err=True)
    say(f"{passed} passed, {failed} failed")
    sys.exit(int(bool(failed)))
