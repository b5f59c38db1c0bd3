"""The application factory."""

from __future__ import annotations

import os
from collections.abc import Iterable

from flask import Flask, current_app, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from gamebook import BookError, Fault, GamebookError
from gamebook.books import home, shelf, sources
from gamebook.presentation import scene, words
from gamebook.runtime import limits
from gamebook.saves.store import Store
from gamebook.terminal import plain

from . import author, reading, saving, security
from .in_hand import Games
from .library import Library
from .rations import GAMES_PER_HOUR, Rations
from .visit import Site, site

_FORM_BYTES = 20_000


def create_app(
    books: Iterable[str | os.PathLike[str]] | None = None,
    *,
    watch: bool = False,
    games_per_hour: int = GAMES_PER_HOUR,
) -> Flask:
    """Serve these books, by path or by name; by default, the bundled ones.

    `watch` is author mode. `games_per_hour` is how many one address may begin, and how many it may import.
    """
    app = Flask(__name__)
    found = shelf.bundled() if books is None else [sources.find(book) for book in books]
    app.extensions["gamebook"] = Site(Library(found, watch), Store(), Games(), Rations(games_per_hour), watch)
    app.secret_key = security.secret_key(home.data_folder())
    app.config.update(MAX_CONTENT_LENGTH=_FORM_BYTES, SEND_FILE_MAX_AGE_DEFAULT=3600)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        words=words, spans=scene.spans, roll_line=plain.roll_line, limits=limits, watch=watch
    )
    app.jinja_env.filters["kind"] = lambda event: type(event).__name__
    security.protect(app)
    for part in (reading, saving, *([author] if watch else [])):
        app.register_blueprint(part.pages)
    app.register_error_handler(HTTPException, _refusal)
    app.register_error_handler(MethodNotAllowed, _wrong_method)
    app.register_error_handler(GamebookError, _failure)
    return app


def _refusal(error: HTTPException) -> ResponseReturnValue:
    messages = {404: "There is no such page here.", 413: "That is more than this site will take."}
    message = messages.get(error.code or 0, error.description)
    back = url_for("reading.read", book=g.volume.name) if "volume" in g else None
    page = render_template("error.html", heading=error.name, message=message, back=back)
    return page, error.code or 500, error.get_headers()


def _wrong_method(error: MethodNotAllowed) -> ResponseReturnValue:
    """A refused form leaves its own address in the browser, where it may be reloaded or bookmarked."""
    routes = current_app.create_url_adapter(request)
    if routes is None or request.method not in ("GET", "HEAD"):
        return _refusal(error)
    _, arguments = routes.match(method="POST")
    return redirect(url_for("reading.read", book=arguments["book"]), 303)


def _failure(error: GamebookError) -> ResponseReturnValue:
    current_app.logger.warning("%s", error)
    if isinstance(error, BookError):
        message = "It has mistakes that its author must mend. Your games of it are safe."
        diagnostics = error.diagnostics[:20] if site().watch else []  # they show paths and source
        return render_template(
            "error.html", heading="This book cannot be opened", message=message, diagnostics=diagnostics
        ), 503
    if isinstance(error, Fault) and site().watch:
        return render_template("error.html", heading="This scene fails in play", fault=error), 503
    message = site().without_paths(str(error))
    return render_template(
        "error.html", heading="That did not work", message=f"Nothing was changed: {message}"
    ), 503
