"""The examples in the manual. A `yaml` block after a `book` block is a script for it."""

from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent


class Example(NamedTuple):
    place: str
    info: list
    text: str
    following: list


def examples():
    found = []
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]:
        current = None
        for token in MarkdownIt().parse(path.read_text(encoding="utf-8")):
            if token.type != "fence":
                continue
            info = token.info.split() or [""]
            block = Example(f"{path.name}:{token.map[0] + 1}", info, token.content, [])
            if info[0] in ("book", "manifest", "python"):
                found.append(current := block)
            elif info[0] in ("yaml", "strategy", "transcript", "output"):
                assert current, f"{block.place} has no book before it"
                current.following.append(block)
    return found
