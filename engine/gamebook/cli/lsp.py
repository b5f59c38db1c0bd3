"""`gamebook lsp`."""

from __future__ import annotations

import click

from ..errors import GamebookError


@click.command("lsp")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # some editors always pass it
def command() -> None:
    """Run the language server, on standard input and output."""
    try:
        from ..tools.lsp.server import create
    except ImportError:
        raise GamebookError(
            'the language server needs pygls: in the gamebook folder, run pip install ".[lsp]"'
        ) from None
    create().start_io()
