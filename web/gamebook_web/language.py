"""The words for the request at hand."""

from __future__ import annotations

from flask import g

from gamebook.presentation.words import ENGLISH, Words, words_for


def current_words() -> Words:
    """Return those of the book that is being read, if one is."""
    volume = g.get("volume")
    return words_for(volume.cover.language) if volume else ENGLISH
