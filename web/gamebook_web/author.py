"""Author mode. Without `--watch`, none of these routes exists."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from flask import Blueprint, Response, abort, current_app, request
from flask.typing import ResponseReturnValue

from gamebook import Game, GamebookError
from gamebook.books import watching
from gamebook.compiler.build import analyse
from gamebook.play.inspector import Inspector
from gamebook.runtime import limits
from gamebook.tools.map_drawing import graphviz
from gamebook.tools.map_drawing.diagram import Diagram
from gamebook.tools.map_drawing.shading import Shading
from gamebook.tools.map_drawing.viewer import viewer
from gamebook.tools.page_map import PageMap

from . import reading, security
from .visit import Visit, site

pages = Blueprint("author", __name__, url_prefix="/books/<book>/author")
_SECONDS = 20  # that Graphviz may take


@pages.app_template_global()
def variables(game: Game) -> dict[str, str]:
    return Inspector(game).variables()


@pages.url_value_preprocessor
def _allow_a_report(endpoint: str | None, values: Mapping[str, object] | None) -> None:
    """This runs before the check of the form, which reads it."""
    if endpoint == "author.page_map":
        request.max_content_length = limits.SAVE_BYTES


@pages.get("/stamp")
def stamp(book: str) -> ResponseReturnValue:
    volume = site().library.volumes.get(book) or abort(404)
    return Response(watching.stamp(volume.book), mimetype="text/plain")


@pages.post("/jump")
def jump(book: str) -> ResponseReturnValue:
    visit, page = Visit(book), request.form.get("page", "")
    if visit.revision is not None or visit.is_stale:
        return reading.move(book, lambda game: Inspector(game).jump(page))
    try:
        game = Game(visit.program)
        Inspector(game).jump(page)
        visit.save(game)
    except GamebookError as error:
        return visit.render("begin.html", str(error)), 422
    return visit.go()


@pages.get("/here")
def here(book: str) -> ResponseReturnValue:
    """The map asks this, to follow a game that goes on in another tab."""
    visit = Visit(book)
    return {"page": _page_in_play(visit), "moment": visit.moment}


def _page_in_play(visit: Visit) -> str:
    if visit.revision is not None:
        with suppress(GamebookError), visit.game() as game:  # the game's own page tells of the trouble
            return game.scene.page or ""
    return ""


def _reports() -> dict[str, tuple[bytes, str]]:
    """The report that shades each book's map, and its name. It lasts until the server stops."""
    reports: dict[str, tuple[bytes, str]] = current_app.extensions.setdefault("gamebook.reports", {})
    return reports


def _shading(visit: Visit) -> Shading | None:
    report = _reports().get(visit.volume.name)
    with suppress(GamebookError):  # edits may have left none of its pages
        return Shading(*report, visit.program) if report else None
    return None


@pages.route("/map", methods=["GET", "POST"])
def page_map(book: str) -> ResponseReturnValue:
    visit = Visit(book)
    if request.method != "POST":
        return _show_map(visit)
    if upload := request.files.get("report"):
        report = upload.read(), upload.filename or "The report"
        try:
            Shading(*report, visit.program)
        except GamebookError as error:
            return _show_map(visit, f"{error}."), 422
        _reports()[book] = report
    else:
        _reports().pop(book, None)
    return visit.go("author.page_map")


def _show_map(visit: Visit, notice: str = "") -> str:
    graph, shading = PageMap(analyse(visit.volume.book)), _shading(visit)
    try:
        drawn = viewer(Diagram(graph, shading), _SECONDS)
    except GamebookError as error:
        drawn, notice = "", notice or f"No picture: {error}."
    return visit.render(
        "map.html",
        notice or (shading.warning if shading else None),
        viewer=drawn,
        text=graph.text(shading.remark if shading else None),
        shading=shading,
        here=_page_in_play(visit),
    )


@pages.get("/map.svg")
def picture(book: str) -> ResponseReturnValue:
    visit = Visit(book)
    drawn = graphviz.svg(Diagram(PageMap(analyse(visit.volume.book)), _shading(visit)), _SECONDS)
    return Response(
        drawn, mimetype="image/svg+xml", headers={"Content-Security-Policy": security.PICTURE_POLICY}
    )
