"""Waitress, as `gamebook serve` runs it."""

from __future__ import annotations

import logging
from collections.abc import Callable

from flask import Flask
from waitress.server import MultiSocketServer, create_server

from gamebook import GamebookError
from gamebook.runtime import limits


def listen(
    app: Flask, host: str, port: int, proxy: str | None = None, prefix: str = ""
) -> tuple[int, Callable[[], None]]:
    """Return the port taken, and a function that serves until interrupted.

    Only requests from the address `proxy` are believed about the visitor's address and about HTTPS.
    """
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        server = create_server(
            app,
            host=host,
            port=port,
            ident="gamebook",
            url_prefix=prefix,
            max_request_body_size=2 * limits.SAVE_BYTES,
            trusted_proxy=proxy,
            trusted_proxy_headers="x-forwarded-for x-forwarded-proto" if proxy else "",
        )
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise GamebookError(
            f"cannot listen on {host}, port {port}: {reason}; try another --port or --host"
        ) from None
    if isinstance(server, MultiSocketServer):  # a name such as localhost, with several addresses
        return int(server.effective_listen[0][1]), server.run
    return int(server.getsockname()[1]), server.run
