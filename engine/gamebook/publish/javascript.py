"""JavaScript without its comments and spacing. It is for the player's own modules, not for any script."""

from __future__ import annotations

import re
from collections.abc import Iterator

_GAP = re.compile(r"(?:\s+|//.*|/\*[\s\S]*?\*/)*")
_TOKEN = re.compile(r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\w$]+|\+\+|--|\S""")
_TEMPLATE_PART = re.compile(r"[`}](?:\\[\s\S]|\$(?!\{)|[^`\\$])*(?:`|\$\{)")
_REGEX = re.compile(r"/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\[\n])+/\w*")
_ENDS_A_VALUE = re.compile(r"""(?:[\w$)\]"'`]|\+\+|--|./)\Z""")
_BEFORE_A_VALUE = {"await", "case", "do", "else", "in", "of", "return", "throw", "typeof", "void", "yield"}
_WOULD_FUSE = re.compile(r"[\w$][\w$]|\+\+|--|//|/\*|\d\.")


def tokens(source: str) -> Iterator[tuple[str, str]]:
    """Yield each token with the spaces and comments before it. Most operators come a sign at a time."""
    position, last = 0, ""
    braces: list[str] = []  # what opened each that is still open: "{", or a template's "${"
    while (gap := _GAP.match(source, position)) and gap.end() < len(source):
        first = source[gap.end()]
        if first == "`" or (first == "}" and braces.pop() == "${"):
            pattern = _TEMPLATE_PART
        elif first == "/" and (last in _BEFORE_A_VALUE or not _ENDS_A_VALUE.search(last)):
            pattern = _REGEX
        else:
            pattern = _TOKEN
        found = pattern.match(source, gap.end())
        if not found:
            raise ValueError(f"this is never closed: {source[gap.end() :][:40]}")
        position, last = found.end(), found[0]
        if last.endswith("{"):
            braces.append(last[-2:])
        yield gap[0], last


def compact(source: str) -> str:
    """A line break stays wherever it might stand for a semicolon."""
    parts, last = [], ";"
    for gap, token in tokens(source):
        if "\n" in gap and last[-1] not in ";,{([=&|?:" and token[0] not in "})].?:":
            parts.append("\n")
        elif gap and (_WOULD_FUSE.match(last[-1] + token[0]) or (last[0] == "/" and token.isalpha())):
            parts.append(" ")
        parts.append(token)
        last = token
    return "".join(parts)
