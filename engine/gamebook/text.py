"""Text from outside: folding names, measuring it, and keeping control characters away from a screen."""

import re
import unicodedata
from collections.abc import Iterable

# C0 and C1 controls but tab and newline, the bidirectional overrides, and lone surrogates.
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad"
_WITHOUT_INVISIBLE = dict.fromkeys(map(ord, INVISIBLE))
_TYPED = _WITHOUT_INVISIBLE | str.maketrans("‘’“”–—−", "''\"\"---")
_UNDECOMPOSED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "œ": "oe", "æ": "ae"})


def clean(text: str) -> str:
    """Return the text with a replacement character for each control character."""
    return CONTROL.sub("\ufffd", text)


def one_line(text: str) -> str:
    """Return the text cleaned, with single spaces for its whitespace."""
    return clean(" ".join(text.split()))


def width(text: str) -> int:
    """Return how many cells of a terminal the text takes."""
    import wcwidth  # slow to import, and a pipe has no use for it

    return wcwidth.width(clean(text))


def wrapped(text: str, cells: int, indent: str = "") -> str:
    """Return one paragraph, broken into lines that fit a terminal."""
    import wcwidth

    return "\n".join(wcwidth.wrap(clean(text), cells, initial_indent=indent, subsequent_indent=indent))


def fold(name: str) -> str:
    """Return the one spelling that all ways of writing a name share."""
    if name.isascii():
        return name.lower()
    plain = unicodedata.normalize("NFKC", name.translate(_WITHOUT_INVISIBLE))
    return unicodedata.normalize("NFKC", plain.casefold())


def loosely(text: str) -> str:
    """Return the text as compared with what a person typed: any case, spacing and kind of quote."""
    return " ".join(fold(text).translate(_TYPED).split())


def as_password(text: str) -> str:
    """Return the text without its case, accents, spacing, or the punctuation at its ends."""
    letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", loosely(text)))
    letters = letters.translate(_UNDECOMPOSED).replace(" ", "")
    inner = [at for at, letter in enumerate(letters) if not unicodedata.category(letter).startswith("P")]
    return letters[inner[0] : inner[-1] + 1] if inner else letters


def whole_number(text: str) -> int | None:
    """Read a number as a person types it, such as ` 2.` or `−3`."""
    found = re.fullmatch(r"([-+]?) ?(\d{1,16})[.)]?", loosely(text))
    return int(found[1] + found[2]) if found else None


def closest(name: str, candidates: Iterable[str]) -> str | None:
    """Return the candidate that `name` is most likely a slip for, if one is really close."""
    from difflib import get_close_matches

    if len(name) > 60:
        return None
    near = [other for other in candidates if abs(len(other) - len(name)) <= 3 and other != name]
    swapped = {name[:i] + name[i + 1] + name[i] + name[i + 2 :] for i in range(len(name) - 1)}
    for other in near:
        if other in swapped:
            return other
    matches = get_close_matches(name, near[:5_000], n=1, cutoff=0.75)
    return matches[0] if matches else None


def did_you_mean(name: str, candidates: Iterable[str]) -> str:
    """Return a suggestion to append to a message, or nothing."""
    match = closest(name, candidates)
    return f'; did you mean "{match}"?' if match else ""
