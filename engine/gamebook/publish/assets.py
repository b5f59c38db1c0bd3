"""The browser reader's files. They are read as data, since importing their package would import Flask."""

from __future__ import annotations

import re
from importlib.util import find_spec
from pathlib import Path


def folder() -> Path:
    package = find_spec("gamebook_web")
    assert package and package.origin
    return Path(package.origin).parent


def stylesheets() -> list[Path]:
    """Return those that the served reader links, in its order."""
    template = (folder() / "templates" / "base.html").read_text(encoding="utf-8")
    names = re.findall(r'<link rel="stylesheet" href="\{\{ static \}\}/([\w.-]+)"', template)
    return [folder() / "static" / name for name in names]
