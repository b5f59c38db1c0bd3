"""`gamebook serve`."""

from __future__ import annotations

import sys

import click

from .streams import say

_LOOPBACK = ("127.0.0.1", "localhost", "::1")


@click.command("serve")
@click.argument("books", nargs=-1, metavar="[BOOK...]")
@click.option("--host", default=_LOOPBACK[0], show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free port."
)
@click.option("--watch", is_flag=True, help="Author mode: follow edits, and show the variables and the map.")
def command(books: tuple[str, ...], host: str, port: int, watch: bool) -> None:
    """Read in a browser: these books, or the bundled ones."""
    from gamebook_web import create_app
    from gamebook_web.server import listen

    app = create_app(books or None, watch=watch)
    if (
        watch and host in _LOOPBACK
    ):  # so that no other site can read an unpublished book by taking this address
        app.config["TRUSTED_HOSTS"] = ["127.0.0.1", "localhost", "[::1]"]
    elif watch:
        say("Anyone who can reach this address can see the book's source and jump to any page.", err=True)
    port, run = listen(app, host, port)
    say(f"Read at http://{f'[{host}]' if ':' in host else host}:{port}/ (Ctrl-C stops the server)")
    sys.stdout.flush()
    run()
