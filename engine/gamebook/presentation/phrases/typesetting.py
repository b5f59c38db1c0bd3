"""The words that a PDF or an EPUB adds to those of the paper book. No exported web page carries them."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "typeset.cover": "Cover",
    "typeset.title_page": "Title page",
    "typeset.credits": "Credits",
    "typeset.contents": "Contents",
    "typeset.sections": "The adventure",
    "typeset.range": "{first}–{last}",
    "typeset.foes": "Foes",
    "typeset.copy_sheet": "Copy this onto a piece of paper.",
    "typeset.draft": "Draft, for proofreading",
}
