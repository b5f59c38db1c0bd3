"""The English grammar that a book's prose leans on, when it gives no plural or article of its own."""

import re

_SMALL = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def in_words(number: int) -> str:
    if 0 <= number < 20:
        return _SMALL[number]
    if 20 <= number < 100:
        return _TENS[number // 10 - 2] + (f"-{_SMALL[number % 10]}" if number % 10 else "")
    return str(number)


def plural(label: str) -> str:
    head, joint, tail = re.sub(r"^(?i:the|an?) ", "", label).partition(" of ")
    if head.endswith(("s", "x", "z", "ch", "sh")):
        head += "es"
    elif head.endswith("y") and head[-2:-1] not in "aeiou":
        head = head[:-1] + "ies"
    else:
        head += "s"
    return head + joint + tail


def article(label: str) -> str:
    if not label[:1].islower() or label.startswith(("the ", "a ", "an ", "some ", "your ")):
        return ""
    return "an" if label[0] in "aeiou" else "a"
