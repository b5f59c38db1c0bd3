"""A book's pictures, as they are published."""

from __future__ import annotations

import os
from base64 import b64encode
from typing import NamedTuple
from xml.dom import minidom
from xml.parsers.expat import ExpatError

from ..books import sources
from ..errors import GamebookError
from ..runtime import limits
from .order import Order

SVG = "image/svg+xml"
MEDIA_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": SVG,
}

_SVG_NAMESPACE = "http://www.w3.org/2000/svg"
_DRAWING_NAMESPACES = (
    None,
    _SVG_NAMESPACE,
    "http://www.w3.org/1999/xhtml",
    "http://www.w3.org/1999/xlink",
    "http://www.w3.org/1998/Math/MathML",
    "http://www.w3.org/2000/xmlns/",
    "http://www.w3.org/XML/1998/namespace",
)
_NOT_DRAWN = ("script", "metadata", "iframe", "object", "embed")


class Media(NamedTuple):
    """A picture or a font."""

    type: str
    data: bytes

    def data_url(self) -> str:
        return f"data:{self.type};base64,{b64encode(self.data).decode()}"


def pictures_of(order: Order) -> dict[str, Media]:
    """Return each picture by its path in the book."""
    found = {}
    for name in sorted(order.program.pictures):
        path, shown = order.book.inside(name), os.path.join(order.book.folder, name)
        if path is None:  # it was there when the book was compiled
            raise GamebookError(f"{shown}: the book shows this picture, which is not in its folder")
        media_type = MEDIA_TYPES[ending(name)]
        if MEDIA_TYPES.get(ending(path)) != media_type:
            raise GamebookError(f"{shown}: this is a link to another kind of file")
        found[name] = read(path, media_type)
    return found


def ending(path: str) -> str:
    return "." + path.rpartition(".")[2].lower()


def read(path: str, media_type: str) -> Media:
    data = sources.read_bytes(path, limits.PICTURE_BYTES)
    if media_type == SVG:
        try:
            data = _drawing_alone(data)
        except (ExpatError, LookupError, ValueError, RecursionError) as error:
            raise GamebookError(f"{path}: this cannot be read as an SVG picture: {error}") from None
    return Media(media_type, data)


def _drawing_alone(svg: bytes) -> bytes:
    """Leave out scripts, comments and an editor's notes, in which Inkscape keeps the author's paths."""
    root = minidom.parseString(svg).documentElement
    if root is None or root.localName != "svg":
        raise ValueError("it does not begin with <svg>")
    if root.namespaceURI is None:  # a browser draws nothing without it
        root.setAttribute("xmlns", _SVG_NAMESPACE)
    _prune(root)
    return root.toxml().encode()


def _prune(element: minidom.Element) -> None:
    for attribute in list(element.attributes.values()):
        name, value = attribute.localName or "", "".join(attribute.nodeValue.split()).lower()
        leads_out = name in ("href", "src") and not value.startswith(("#", "data:image/"))
        is_script = name.startswith("on") or "javascript:" in value
        if leads_out or is_script or attribute.namespaceURI not in _DRAWING_NAMESPACES:
            element.removeAttribute(attribute.nodeName or "")
    for child in list(element.childNodes):
        if isinstance(child, minidom.Text):
            continue
        if (
            isinstance(child, minidom.Element)
            and child.namespaceURI in _DRAWING_NAMESPACES
            and child.localName not in _NOT_DRAWN
        ):
            _prune(child)
        else:
            element.removeChild(child)
