"""`gamebook new`."""

from __future__ import annotations

import shlex
from pathlib import Path

import click

from ..tools import scaffold
from .streams import count, say


@click.command("new")
@click.argument("folder", metavar="DIR")
@click.option("--kit", metavar="NAME", help="Start from a rule kit, such as skill_and_stamina.")
@click.option("--from", "original", metavar="BOOK", help="Copy a bundled book instead.")
def command(folder: str, kit: str | None, original: str | None) -> None:
    """Make a small working book, with a passing test."""
    if kit and original:
        raise click.UsageError("choose one of --kit and --from")
    written = scaffold.create(Path(folder), scaffold.template(kit, original))
    say(f"Wrote {count(len(written), 'file')}:")
    for path in written if len(written) < 8 else [path for path in written if path.suffix == ".book"]:
        say(f"  {path}")
    name = shlex.quote(folder)
    say(f"\nPlay it while you edit:  gamebook play {name} --watch")
    say(f"Look for mistakes:       gamebook check {name}")
    say(f"Run its tests:           gamebook test {name}")
