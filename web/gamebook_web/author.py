"""Author mode. Without `--watch`, none of these routes exists."""

from __future__ import annotations

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue

from gamebook import Game, GamebookError
from gamebook.books import watching
from gamebook.compiler.build import analyse
from gamebook.play.inspector import Inspector
from gamebook.tools.page_map import PageMap

from . import reading, security
from .visit import Visit, site

pages = Blueprint("author", __name__, url_prefix="/books/<book>/author")


@pages.app_template_global()
def variables(game: Game) -> dict[str, str]:
    return Inspector(game).variables()


@pages.get("/stamp")
def stamp(book: str) -> ResponseReturnValue:
    volume = site().library.volumes.get(book) or abort(404)
    return Response(watching.stamp(volume.book), mimetype="text/plain")


@pages.post("/jump")
def jump(book: str) -> ResponseReturnValue:
    return reading.move(book, lambda game: Inspector(game).jump(request.form.get("page", "")))


@pages.get("/map")
def page_map(book: str) -> ResponseReturnValue:
    visit = Visit(book)
    graph = PageMap(analyse(visit.volume.book))
    try:
        graph.svg(seconds=20)
    except GamebookError as error:
        return visit.render("map.html", f"No picture: {error}.", text=graph.text())
    return visit.render("map.html", text=graph.text(), drawn=True)


@pages.get("/map.svg")
def picture(book: str) -> ResponseReturnValue:
    drawn = PageMap(analyse(Visit(book).volume.book)).svg(seconds=20)
    return Response(
        drawn, mimetype="image/svg+xml", headers={"Content-Security-Policy": security.PICTURE_POLICY}
    )
