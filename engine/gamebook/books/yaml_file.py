"""YAML as people write it, with none of YAML's guesses.

Every scalar stays text until its reader says what it wants, so `no`, `2:30` and `010` mean what they
say. Every node knows its line. Aliases are allowed, but counted as if they were written out.

YAML takes every ` #` for a comment. In free text, a `#` with no space after it is read as part of the
text, as in `room #7`. After a number, a name or code, it is a comment still.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from contextlib import suppress
from typing import Literal

import yaml

from ..diagnostics import file_messages as messages
from ..diagnostics.message import Message
from ..errors import GamebookError
from ..text import INVISIBLE, clean, loosely, whole_number

MOST_NODES = 400_000
DEEPEST = 30
_INDENT = re.compile(f"^[ \t\u00a0\u2000-\u200a\u202f\u3000{INVISIBLE}]+", re.M)
_AFTER_MARK = re.compile(r"^( *(?:-[ \t\u00a0]+)*(?:[\w-]+:[ \t\u00a0]+)?)", re.M)
_HASHED = re.compile(r"(?<! ) +#+[^\s#].*?(?=(?<=\S)[ \t]+#+(?:\s|$)|$)", re.M)  # up to a real comment
_FREE_TEXT = frozenset(
    [
        *("title", "author", "blurb", "credits"),  # in book.yaml
        *("name", "choose", "text", "no_text", "choices", "offered", "not_offered", "ask"),  # in a script
        *("prefer", "avoid"),  # in a strategy
    ]
)
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class YamlError(GamebookError):
    def __init__(self, file: str, line: int, column: int, message: Message) -> None:
        reason = f"{message.text}; {message.hint}" if message.hint else message.text
        super().__init__(clean(f"{file}:{line}:{column}: {reason}"))
        self.file, self.line, self.column = file, line, column
        self.message = message._replace(text=clean(message.text))


class Node:
    """Text (in `value`), a list, or a mapping, with its place in the file."""

    def __init__(
        self, file: str, line: int, column: int, form: Literal["text", "list", "map"], value: str = ""
    ) -> None:
        self.file, self.line, self.column, self.form = file, line, column, form
        self.value = value  # "" for a list or a mapping
        self.children: list[Node] = []  # a list's items, or a mapping's keys and values by turns
        self.size = 1  # in nodes, with aliases written out
        self.rest = ""  # what follows on the line, if it may be either more text or a comment

    @property
    def is_blank(self) -> bool:
        """Whether nothing was written here. An empty list is not blank."""
        return self.form == "text" and not self.value

    def whole(self) -> Node:
        """Return this text, or list of texts, with nothing cut off at a `#`."""
        if self.form == "list":
            node = Node(self.file, self.line, self.column, "list")
            node.children = [item.whole() for item in self.children]
            return node
        if not self.rest:
            return self
        return Node(self.file, self.line, self.column, "text", _uncurled((self.value + self.rest).strip()))

    def error(self, message: Message | str) -> YamlError:
        """Plain text is for play scripts and strategies, whose mistakes are not diagnostics."""
        if isinstance(message, str):
            message = messages.in_own_words(message)
        return YamlError(self.file, self.line, self.column, message)

    def text(self, what: str) -> str:
        if self.form != "text":
            raise self.error(messages.should_be_text(what))
        return self.value

    def number(self, what: str) -> int:
        number = whole_number(self.value) if self.form == "text" else None
        if number is None:
            raise self.error(messages.should_be_number(what))
        return number

    def truth(self, what: str) -> bool:
        if self.form != "text" or loosely(self.value) not in _TRUTHS:
            raise self.error(messages.should_be_truth(what))
        return _TRUTHS[loosely(self.value)]

    def items(self) -> list[Node]:
        """A list; one value stands for a list of one, and no value for an empty one."""
        if self.form == "list":
            return list(self.children)
        return [] if self.is_blank else [self]

    def pairs(self, what: str) -> list[tuple[Node, Node]]:
        if self.value and ": " in self.rest:
            raise self.error(messages.cut_short(self.rest))
        if self.form != "map" and not self.is_blank:
            raise self.error(messages.should_be_pairs(what))
        pairs = list(zip(self.children[::2], self.children[1::2], strict=True))
        seen = set()
        for key, value in pairs:
            if value.is_blank and ":" in key.text("a key"):
                raise key.error(messages.no_space_after_colon(key.value))
            if loosely(key.text("a key")) in seen:
                raise key.error(messages.key_twice(key.value))
            seen.add(loosely(key.value))
        return pairs

    def keys(self, what: str, allowed: Collection[str]) -> dict[str, Node]:
        return dict(entry(key, value, what, allowed) for key, value in self.pairs(what))


def entry(key: Node, value: Node, what: str, allowed: Collection[str]) -> tuple[str, Node]:
    """Return one of a mapping's `pairs` by its name, which must be among those allowed."""
    name = loosely(key.value)
    if name not in allowed:
        raise key.error(messages.unknown_key(what, key.value, name, allowed))
    return name, value.whole() if name in _FREE_TEXT else value


def _tidy(text: str, tab: int) -> str:
    """Mend the whitespace that YAML refuses or misreads, where it is only layout."""
    odd = {ord(c): None for c in INVISIBLE} | {0x1A: None, 0x0C: None}
    text = _INDENT.sub(lambda m: " " * len(m[0].translate(odd).expandtabs(tab)), text.rstrip("\x1a"))
    text = _AFTER_MARK.sub(lambda m: re.sub("[\t\u00a0]", " ", m[0]), text)
    return "\n".join(line.rstrip(" \t\u00a0\u200b") for line in text.split("\n"))


def _uncurled(text: str) -> str:
    """Take off quotes that a word processor has curled."""
    return text[1:-1] if len(text) > 1 and text[0] + text[-1] in ("“”", "‘’", "„“") else text


def _scalar(place: tuple[str, int, int], event: yaml.ScalarEvent, source: str) -> Node:
    if event.style:
        return Node(*place, "text", clean(event.value))
    node = Node(*place, "text", clean(_uncurled(event.value)))
    if event.end_mark and (found := _HASHED.match(source, event.end_mark.index)):
        node.rest = clean(found[0])
    return node.whole() if node.value.count('"') % 2 else node  # the # is inside a string of some code


def parse(file: str, text: str) -> Node:
    """YAML forbids tabs, but people type them: take a tab for four spaces or, failing that, for two.

    No one width will do. One more tab after `- expect:` means a key inside it, which takes four, and after
    `- choose: Run` it means the key beside it, which takes two.
    """
    try:
        return _parse(file, text, 4)
    except YamlError:
        if "\t" not in text:
            raise
    return _parse(file, text, 2)


def _parse(file: str, text: str, tab: int) -> Node:
    """Build nodes from the parser's events: no tag is acted on, and nothing recurses."""
    stack = [Node(file, 1, 1, "list")]
    anchors: dict[str, Node] = {}
    names: list[str | None] = []
    total, source = 0, _tidy(text, tab)
    try:
        for event in yaml.parse(source, Loader=yaml.SafeLoader):
            assert event.start_mark
            place = file, event.start_mark.line + 1, event.start_mark.column + 1
            anchor = getattr(event, "anchor", None)
            if getattr(event, "tag", None):
                raise YamlError(*place, messages.TAG)
            if isinstance(event, yaml.CollectionStartEvent):
                stack.append(Node(*place, "map" if isinstance(event, yaml.MappingStartEvent) else "list"))
                names.append(anchor)
                if len(stack) > DEEPEST:
                    raise YamlError(*place, messages.too_deep(DEEPEST))
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                node, anchor = stack.pop(), names.pop()
            elif isinstance(event, yaml.ScalarEvent):
                node = _scalar(place, event, source)
                node.size += (len(node.value) + len(node.rest)) // 100
            elif isinstance(event, yaml.AliasEvent):
                if anchor not in anchors:
                    raise YamlError(*place, messages.UNKNOWN_ALIAS)
                node, anchor = anchors[anchor], None
                total += node.size
            else:
                continue
            total += 1
            if total > MOST_NODES:
                raise YamlError(*place, messages.too_many_values(MOST_NODES))
            if anchor:
                anchors[anchor] = node
            stack[-1].children.append(node)
            stack[-1].size += node.size
    except yaml.MarkedYAMLError as error:
        explained = _explained(file, error, source)
        if re.match(" *\t", "".join(text.split("\n")[explained.line - 1 : explained.line])):
            explained = YamlError(file, explained.line, 1, messages.TAB)
        raise explained from None
    except yaml.reader.ReaderError as error:
        line = source.count("\n", 0, error.position) + 1
        raise YamlError(file, line, 1, messages.CONTROL_CHARACTER) from None
    except ValueError:  # an escape that names no character
        raise YamlError(file, 1, 1, messages.BAD_ESCAPE) from None
    documents = [node for node in stack[0].children if not node.is_blank]
    if len(documents) > 1:
        raise documents[1].error(messages.SECOND_DOCUMENT)
    return documents[0] if documents else Node(file, 1, 1, "text", "")


def _hash_before(file: str, error: yaml.MarkedYAMLError, source: str) -> YamlError | None:
    """Blame a `#` that took the rest of the last line that was read, if it followed unquoted text."""
    last = None
    with suppress(yaml.YAMLError):
        for token in yaml.scan(source, Loader=yaml.SafeLoader):
            if error.problem_mark and token.start_mark.index >= error.problem_mark.index:
                break
            last = token
    if (
        isinstance(last, yaml.ScalarToken)
        and last.plain
        and (found := _HASHED.match(source, last.end_mark.index))
    ):
        return YamlError(file, last.end_mark.line + 1, last.end_mark.column + 2, messages.cut_short(found[0]))
    return None


def _explained(file: str, error: yaml.MarkedYAMLError, source: str) -> YamlError:
    if cut := _hash_before(file, error, source):
        return cut
    problem = error.problem or ""
    mark = (
        error.context_mark if "end of stream" in problem or "expected ':'" in problem else error.problem_mark
    )
    if "mapping values" in problem:
        message = messages.STRAY_COLON
    elif "'?'" in problem:
        message = messages.QUESTION_MARK
    elif "'`'" in problem:
        message = messages.BACKTICK
    elif "expected ':'" in problem:
        message = messages.NO_COLON
    elif "<block end>" in problem:
        message = messages.OUT_OF_LINE
    else:
        message = messages.not_yaml(error.context, problem)
    return YamlError(file, mark.line + 1 if mark else 1, mark.column + 1 if mark else 1, message)
