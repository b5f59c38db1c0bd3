"""A stylesheet that stands alone: without comments, and holding the pictures and fonts that it names."""

from __future__ import annotations

import os
import re
from pathlib import Path
from urllib.parse import unquote

from ..books import sources
from ..errors import GamebookError
from ..runtime import limits
from . import pictures

_MEDIA_TYPES = pictures.MEDIA_TYPES | {f".{kind}": f"font/{kind}" for kind in ("woff2", "woff", "ttf", "otf")}
_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_PART = re.compile(
    rf"""(?P<kept>{_STRING}|\\.)
    | \burl\(\s*(?P<url>{_STRING}|(?:\\.|[^\s)\\])*)\s*\)
    | (?P<imported>@import\b)
    | (?P<gap>(?:\s|/\*.*?(?:\*/|\Z))+)""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)


def standing_alone(path: Path, book_folder: str) -> str:
    """The files that it names must be in its own folder or the book's."""
    css = sources.read_text(str(path), limits.PICTURE_BYTES)

    def replacement(part: re.Match[str]) -> str:
        try:
            if part["imported"]:
                raise GamebookError("an exported book fetches nothing; copy in the rules that @import names")
            if part["url"]:
                return _embedded(part["url"], path.parent, Path(book_folder)) or part[0]
        except GamebookError as error:
            line = css.count("\n", 0, part.start()) + 1
            raise GamebookError(f"{path}:{line}: {error}") from None
        if part["gap"]:  # a comment alone parts two words, but is not the space of `a b`
            return " " if re.sub(r"(?s)/\*.*?(\*/|\Z)", "", part["gap"]) else "/**/"
        return part[0]

    return _PART.sub(replacement, css).strip()


def _embedded(written: str, folder: Path, book_folder: Path) -> str | None:
    """Return a `url()` that holds the file, or None if it names none."""
    url = re.sub(r"\\(\W)", r"\1", written.strip("\"'"))
    if not url or url.lower().startswith(("data:", "#")):
        return None
    if re.match(r"(?i)[a-z][a-z0-9+.-]*:|//", url):
        raise GamebookError(f'an exported book fetches nothing; put a copy of "{url}" beside the stylesheet')
    name = unquote(re.split("[?#]", url)[0])
    if "\0" in name or not os.path.isfile(folder / name):
        raise GamebookError(f'there is no file called "{name}"')
    file = (folder / name).resolve()
    if not any(file.is_relative_to(allowed.resolve()) for allowed in (folder, book_folder)):
        raise GamebookError(f'"{name}" is outside the folders of the stylesheet and the book')
    media_type = _MEDIA_TYPES.get(pictures.ending(file.name))
    if media_type is None:
        raise GamebookError(f'"{name}" is not a picture or a font; use one of {", ".join(_MEDIA_TYPES)}')
    fragment = re.search(r"#[\w-]+\Z", url)
    return f'url("{pictures.read(str(file), media_type).data_url()}{fragment[0] if fragment else ""}")'
