"""Telling a player what an edit to the book has done to their game."""

from __future__ import annotations

from ..runtime.values import Page


class Losses:
    """What a state had to give up, to fit the book. Each is known by its label."""

    def __init__(self) -> None:
        self.gone: dict[str, None] = {}
        self.afresh: dict[str, None] = {}
        self.clamped: dict[str, int] = {}
        self.moved: list[
            tuple[str | None, str, Page]
        ] = []  # a player's name, the old page's title, the new page


def _series(labels: dict[str, None]) -> str:
    *first, last = [*list(labels)[:10], *([f"{len(labels) - 10} more"] if len(labels) > 10 else [])]
    return f"{', '.join(first)} and {last}" if first else last


def notice(losses: Losses, taken_back: int, here: Page | None, begun_again: bool = False) -> str | None:
    said = []
    if taken_back:
        answers = "1 answer has" if taken_back == 1 else f"{taken_back} answers have"
        said.append(f"The place where you stood is gone, so {answers} been taken back.")
    elif begun_again:
        said.append("The place where you stood is not as it was, so you have been taken back.")
    if said and here and here.title:
        said.append(f'You are now at "{here.title}".')
    for name, old, page in losses.moved:
        left = f'"{old}"' if old else "The page"
        goes = f"{name} goes" if name else "you go"
        new = f'"{page.title}"' if page.title else "an earlier page"
        said.append(f"{left}, where {name or 'you'} stood, is gone, so {goes} on from {new}.")
    if losses.gone:
        said.append(f"You have lost {_series(losses.gone)}, which the book no longer has.")
    if losses.afresh:
        said.append(f"{_series(losses.afresh)} {'starts' if len(losses.afresh) == 1 else 'start'} afresh.")
    said += [f"{label} is now {value}, to fit its new range." for label, value in losses.clamped.items()]
    return " ".join(["The book has changed since this game was saved.", *said]) if said else None
