"""One request's view of one visitor's games of one book."""

from __future__ import annotations

import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import quote

from flask import Response, abort, current_app, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from gamebook import Game
from gamebook.saves.store import AUTOSAVE, Place, Store
from gamebook.slots import Slots

from . import security
from .library import Library

# Only these can be asked for in an address, so a link cannot put words in the site's mouth.
NOTES = {
    "moved": "The game had already moved on, so nothing was done twice. This is where it stands.",
    "adjusted": "The book has changed since that game was saved, so it goes on from the nearest point.",
    "saved": "Saved.",
    "deleted": "Deleted.",
    "imported": "Imported. Load it to play.",
}


class Games:
    """The games in recent use, so that a move need not restore one. The store stays the only truth."""

    MOST = 100

    def __init__(self) -> None:
        self._kept: OrderedDict[Place, tuple[Game, str]] = OrderedDict()
        self._lock = threading.Lock()

    def take(self, place: Place) -> tuple[Game, str] | None:
        """A game is out while a request uses it, so no two threads ever share one."""
        with self._lock:
            return self._kept.pop(place, None)

    def put(self, place: Place, game: Game, revision: str) -> None:
        with self._lock:
            self._kept[place] = game, revision
            if len(self._kept) > self.MOST:
                self._kept.popitem(last=False)


class Site(NamedTuple):
    library: Library
    store: Store
    games: Games
    watch: bool

    def without_paths(self, message: str) -> str:
        return message.replace(self.store.path, "the store of saved games")


def site() -> Site:
    found: Site = current_app.extensions["gamebook"]
    return found


class Visit:
    def __init__(self, name: str, expected: str | None = None) -> None:
        """A move may give the moment that it expects. If the game in hand is at that moment, the store need
        not be asked first: writing to it checks the revision in any case."""
        self.site = site()
        self.volume = g.volume = self.site.library.volumes.get(name) or abort(404)
        self.program = self.volume.program()
        self.home = f"{request.script_root}/books/{quote(name)}/"  # wanted many times, and url_for is slow
        self.slots = Slots(self.site.store, security.owner(), self.volume.key)
        self._held = self.site.games.take(self.slots.place(AUTOSAVE)) if expected else None
        if self._held and expected and expected.startswith(f"{self._held[1]}-"):
            self.revision: str | None = self._held[1]
        else:
            self.revision = self.slots.revision(AUTOSAVE)

    @property
    def moment(self) -> str:
        """Names the game and the edition that a form was drawn for. A form from any other is not acted on."""
        return f"{self.revision or 'none'}-{self.program.edition[:8]}"

    @property
    def is_stale(self) -> bool:
        return request.form.get("moment") != self.moment

    @contextmanager
    def game(self) -> Iterator[Game]:
        place = self.slots.place(AUTOSAVE)
        found = self._held or self.site.games.take(place)
        if not found or found[1] != self.revision or found[0].program is not self.program:
            found = self.slots.open(self.program, AUTOSAVE)
        if not found or (request.method == "POST" and found[1] != self.revision):
            abort(redirect(self.home, 303))
        game, self.revision = found
        yield game
        self.site.games.put(place, game, self.revision)  # not after a failure, which may have left it ahead

    def save(self, game: Game) -> None:
        """Raises Conflict if another request got there first."""
        self.revision = self.slots.write(game, AUTOSAVE, self.revision)

    def url(self, endpoint: str, **values: str | None) -> str:
        return url_for(endpoint, book=self.volume.name, **values)  # type: ignore[arg-type]

    def go(self, endpoint: str = "reading.read", note: str | None = None) -> ResponseReturnValue:
        address = self.home if endpoint == "reading.read" and not note else self.url(endpoint, note=note)
        return Response(status=303, headers={"Location": address})

    def render(self, template: str, notice: str | None = None, **context: object) -> str:
        notice = notice or NOTES.get(request.args.get("note", ""))
        return render_template(template, visit=self, program=self.program, notice=notice, **context)
