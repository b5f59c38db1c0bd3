"""Telling a player what an edit to the book has done to their game."""

from __future__ import annotations

from ..presentation.words import Words
from ..runtime.values import Page


class Losses:
    """What a state had to give up, to fit the book. Each is known by its label."""

    def __init__(self) -> None:
        self.gone: dict[str, None] = {}
        self.afresh: dict[str, None] = {}
        self.clamped: dict[str, int] = {}
        # A player's name, the old page's title, and the new page.
        self.moved: list[tuple[str | None, str, Page]] = []


def _series(words: Words, labels: dict[str, None]) -> str:
    shown = list(labels)[:10]
    if len(labels) > 10:
        shown.append(words.say("edited.others", number=len(labels) - 10))
    return words.series(shown)


def _moved(words: Words, name: str | None, old_title: str, page: Page) -> str:
    old = words.say("edited.titled_page" if old_title else "edited.untitled_old_page", title=old_title)
    new = words.say("edited.titled_page" if page.title else "edited.untitled_new_page", title=page.title)
    return words.say("edited.player_moved" if name else "edited.you_moved", name=name, old=old, new=new)


def notice(
    words: Words, losses: Losses, taken_back: int, here: Page | None, begun_again: bool = False
) -> str | None:
    said = []
    if taken_back:
        said.append(words.say("edited.taken_back", count=taken_back))
    elif begun_again:
        said.append(words.say("edited.begun_again"))
    if said and here and here.title:
        said.append(words.say("edited.now_at", page=here.title))
    said += [_moved(words, name, old_title, page) for name, old_title, page in losses.moved]
    if losses.gone:
        said.append(words.say("edited.lost", things=_series(words, losses.gone)))
    if losses.afresh:
        said.append(words.say("edited.afresh", count=len(losses.afresh), stats=_series(words, losses.afresh)))
    said += [words.say("edited.clamped", label=label, value=value) for label, value in losses.clamped.items()]
    return " ".join([words.say("edited"), *said]) if said else None
