"""What stands between two lines of one paragraph."""

from __future__ import annotations

import re

_OWN_LINE = "-–—―"  # a line of dialogue starts with one of these
# Chinese and Japanese, which put no space between words. Korean does.
_PUNCTUATION = "\u3000-\u303f\uff01-\uff0f\uff1a-\uff1f\uff5b-\uff65"
_LETTERS = (
    "\u2e80-\u2fdf\u3040-\u312f\u31f0-\u31ff\u3400-\u9fff\uf900-\ufaff\uff10-\uff9f\U00020000-\U0003ffff"
)
_NEUTRAL = "{}|“”‘’…—―"  # these go with their neighbour
_UNSPACED = f"[{_LETTERS}][{_LETTERS}{_NEUTRAL}]|[{_NEUTRAL}][{_LETTERS}]|[{_PUNCTUATION}].|.[{_PUNCTUATION}]"


def between(above: str, below: str) -> str:
    """Return a line break, a space, or nothing."""
    if below and below[0] in _OWN_LINE:
        return "\n"
    if above.isascii() and below.isascii():
        return " "
    return "" if re.match(_UNSPACED, above.rstrip("*")[-1:] + below.lstrip("*")[:1]) else " "
