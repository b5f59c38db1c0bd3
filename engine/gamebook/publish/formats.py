"""The kinds of file that a book can be exported as, and writing one whole or not at all."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..errors import GamebookError
from . import printed, web_page
from .order import Order

# By the ending of the file's name.
FORMATS: dict[str, Callable[[Order], bytes]] = {
    ".html": web_page.as_one_file,
    ".zip": web_page.as_zip,
    ".pdf": printed.as_pdf,
    ".epub": printed.as_epub,
}


def export(order: Order, output: Path) -> int:
    """Write the file, replacing any of that name, and return its size."""
    data = FORMATS[output.suffix.lower()](order)
    target = Path(os.path.realpath(output))
    partial = target.with_name(f".gamebook-{os.urandom(4).hex()}.partial")
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        raise GamebookError(f"{output} cannot be written: {error.strerror}") from None
    finally:
        with suppress(OSError):
            partial.unlink()
    return len(data)
