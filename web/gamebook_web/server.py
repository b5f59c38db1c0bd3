"""Waitress, as `gamebook serve` runs it."""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import Any

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server

from gamebook import GamebookError
from gamebook.runtime import limits

_BACKLOG = 1_000_000  # bytes


class _Channel(HTTPChannel):
    def writable(self) -> bool:
        """A worker sends its own response. While it does, waitress's loop would spin on the socket, holding
        the interpreter from every other worker, so it waits unless the worker needs its help."""
        return bool(super().writable()) and (not self.requests or self.total_outbufs_len > _BACKLOG)


def listen(
    app: Flask, host: str, port: int, proxy: str | None = None, prefix: str = ""
) -> tuple[int, Callable[[], None]]:
    """Return the port taken, and a function that serves until interrupted.

    Only requests from the address `proxy` are believed about the visitor's address and about HTTPS.
    """
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    sockets: dict[int, Any] = {}
    options: dict[str, Any] = {"url_prefix": prefix, "max_request_body_size": 2 * limits.SAVE_BYTES}
    if proxy:
        options |= {"trusted_proxy": proxy, "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto"}
    try:
        server = create_server(app, sockets, host=host, port=port, ident="gamebook", **options)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise GamebookError(
            f"cannot listen on {host}, port {port}: {reason}; try another --port or --host"
        ) from None
    listeners: list[Any] = [each for each in sockets.values() if isinstance(each, BaseWSGIServer)]
    for listener in listeners:
        listener.channel_class = _Channel
    return int(listeners[0].effective_port), server.run
