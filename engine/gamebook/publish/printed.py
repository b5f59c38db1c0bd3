"""A book to read without its player: the paper book, or a draft, as a PDF or an EPUB."""

from __future__ import annotations

import os

from .order import Order
from .pictures import pictures_of
from .typeset import epub, pdf
from .typeset.draft import Draft, draft_of
from .typeset.volume import Volume, volume_of


def as_pdf(order: Order) -> bytes:
    return pdf.as_pdf(_arranged(order), pictures_of(order), order.paper_size)


def as_epub(order: Order) -> bytes:
    """It is dated by the book's newest file, so that exporting again changes nothing."""
    paths = [os.path.join(order.book.folder, name) for name in order.book.read()]
    return epub.as_epub(_arranged(order), pictures_of(order), max(map(os.path.getmtime, paths)))


def _arranged(order: Order) -> Volume | Draft:
    return volume_of(order.paper) if order.paper else draft_of(order.book, order.program.outline.about)
