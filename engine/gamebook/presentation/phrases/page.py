"""What an exported book says, beyond what the browser reader does."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "page.needs_script": "This book needs JavaScript. Turn it on, or open the file in a web browser.",
    "page.too_old": "This browser is too old to open the book. Update it, or try another.",
    "page.about_saves": (
        "The game you are playing is saved in this browser after every answer. "
        "Export it to keep it safe, or to carry it elsewhere."
    ),
    "page.about_unsaved": (
        "The game you are playing is not being saved. Export it before you leave, and import it to go on."
    ),
    "page.unsaved": "Not saved: download the game",
    "page.unsaved.refused": (
        "This browser cannot save your game: its storage is blocked or full. "
        "You can play on, but {download} before you leave."
    ),
    "page.unsaved.other_tab": (
        "Another tab has saved a different game of this book, so this one is not being saved. "
        "You can play on, but {download} before you leave."
    ),
    "page.download": "download the game as a file",
    "page.cannot_copy": "this browser’s storage is blocked or full; export the game instead",
    "page.unreadable_file": "that file cannot be read; choose it again",
    "page.moved": "The game has moved on in another tab, so nothing was done here. This is where it stands.",
}
