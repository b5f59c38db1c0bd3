"""The catalogue: every phrase that a reader sees, in English, by name. It is data, and fits JSON as it is.

A phrase is whole, with named `{holes}` and no formatting in them, so that a translator can reorder it.
A pair is the singular and the plural, and its `{count}` chooses between them.
"""

from . import browser, devices, game, page, progress, saving, terminal

PHRASES: dict[str, str | tuple[str, str]] = (
    game.PHRASES
    | devices.PHRASES
    | progress.PHRASES
    | saving.PHRASES
    | terminal.PHRASES
    | browser.PHRASES
    | page.PHRASES
)
