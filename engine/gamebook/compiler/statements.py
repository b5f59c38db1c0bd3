"""The lines of a page, rule or handler, to statements."""

from __future__ import annotations

import re
from collections import Counter
from functools import lru_cache

from ..runtime import limits
from . import markup, parser, slips
from .lines import FENCE, SPACES
from .old_syntax import (
    Branches,
    Broken,
    Choice,
    Command,
    Do,
    Image,
    Line,
    Menu,
    Mistake,
    Prose,
    Row,
    Rows,
    SceneBreak,
    Statement,
)
from .report import Report

_JUMP = re.compile(slips.ARROW)
_BREAK = re.compile(r"[-–—]{3,}$|[–—]-$|\*( ?\*){2,}$")
_APART = re.compile(r"(?<=\S)(?:[ \t]{2,}|\t)//\s")  # in a choice, only this is a comment
_IMAGE = re.compile(r"!\[(.*)\]\((.*)\)$")
_IN_CHOICE = re.compile(rf"\\.|\{{|{slips.ARROW}")
_BRANCH = re.compile(r"[~*-]?\s*(?:(if)|(elif|else ?if|elsif)|(else|otherwise))\b", re.I)
_MEANT_AS_CHOICE = re.compile(rf"\*(?!if|else)|(?!{slips.ARROW}|~).+{slips.ARROW}|#|\[\[")
_OPENS_ROWS = re.compile(r"~?\s*(roll|match)\b", re.I)
_BLOCKS = frozenset(["if", "elif", "else", "while", "for", "as", "secret", "roll", "match"])
_WRITES = frozenset(["=", "+=", "-=", "ask"])


def is_choice(text: str) -> bool:
    return text[0] == "*" and (len(text) == 1 or text[1] in SPACES + "[") and not _BREAK.match(text)


@lru_cache(maxsize=4096)
def _clauses(text: str, at: int) -> tuple[tuple[Command, ...], int]:
    clauses, end = parser.piece("clauses", text, at + 1, "]")
    return clauses, end + 1


class Reader:
    """Reads the body of one declaration."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.assigned = Counter[str]()  # how many commands change each name
        self.depth = 0

    def block(self, lines: list[Line]) -> list[Statement]:
        if self.depth > limits.BLOCK_DEPTH and lines:  # indentation is checked already; colons nest too
            message = f"blocks are nested more than {limits.BLOCK_DEPTH} deep"
            self.report.add("limit", lines[0], None, message, "move some of this into a rule")
            return [Broken(lines[0], [])]
        self.depth += 1
        found = self._statements(lines)
        self.depth -= 1
        return found

    def _statements(self, lines: list[Line]) -> list[Statement]:
        found: list[Statement] = []
        paragraph: list[Line] = []
        for line in lines:
            text = line.text
            special = text[0] in "~～*-–—−‐‑‒→⟶⇒!`" and self._special(line)
            if not special and text[0] != "\\":
                try:
                    slips.check_prose(text, bool(line.children))
                except Mistake as mistake:
                    special = self._broken(line, mistake)
            if paragraph and (special or line.gap or (text[0] == "|") != (paragraph[0].text[0] == "|")):
                found.append(self._prose(paragraph))
                paragraph = []
            if special:
                self._join(found, special)
            else:
                paragraph.append(line)
                if line.children:
                    prose = self._prose(paragraph)
                    found += [
                        prose,
                        *(self.block(line.children) if type(prose) is Broken else self._strays(line)),
                    ]
                    paragraph = []
        if paragraph:
            found.append(self._prose(paragraph))
        return found

    def _special(self, line: Line) -> Statement | Choice | None:
        text = line.text
        try:
            if text[0] in "~～" or _JUMP.match(text):
                return self._command(line)
            if is_choice(text):
                return self._choice(line)
            if text.startswith(FENCE + "\n") or text == FENCE:
                return self._drawing(line)
        except Mistake as mistake:
            return self._broken(line, mistake)
        found: Statement | None = None
        if _BREAK.match(text):
            found = SceneBreak(line)
        elif image := _IMAGE.match(text):
            found = Image(line, image[2].strip(), image[1].strip())
        return Broken(line, self._strays(line)) if found and line.children else found

    def _broken(self, line: Line, mistake: Mistake) -> Broken:
        self.report.mistake(line, mistake)
        if _OPENS_ROWS.match(line.text):
            return Broken(line, [Broken(row.line, row.body) for row in map(self._row, line.children)])
        return Broken(line, self.block(line.children))

    def _strays(self, line: Line) -> list[Statement]:
        """Lines indented under one that opens no block."""
        hint = "only a choice, a row, or a command that ends in a colon has lines under it"
        self.report.add("indentation", line.children[0], None, "this line is indented for no reason", hint)
        return [Broken(line, []), *self.block(line.children)]

    def _join(self, found: list[Statement], new: Statement | Choice) -> None:
        """Add a statement, gathering choices into a menu and branches into one `if`."""
        last, line = found[-1] if found else None, new.line
        if isinstance(new, Choice) or (isinstance(new, Broken) and _MEANT_AS_CHOICE.match(line.text)):
            if isinstance(last, Menu):
                last.choices.append(new)
            else:
                found.append(Menu(line, [new]))
            return
        verb = new.command.verb if isinstance(new, Do) else None
        if isinstance(new, Broken) and (branch := _BRANCH.match(line.text)):
            verb = ("if", "elif", "else")[(branch.lastindex or 1) - 1]
        if verb not in ("if", "elif", "else") or not isinstance(new, Do | Broken):
            found.append(new)
        elif verb == "if":
            found.append(Branches(line, [new]))
        elif isinstance(last, Branches) and not _is_else(last.branches[-1]):
            last.branches.append(new)
        else:
            if isinstance(new, Do) and not isinstance(last, Broken):
                hint = 'it must come straight after an "if" block, indented like that "if"'
                self.report.add("misplaced", line, None, f'this "{verb}" has no "if"', hint)
            found.append(Broken(line, new.body))

    def _prose(self, lines: list[Line]) -> Prose | Broken:
        paragraph: list[tuple[Line, markup.Piece]] = []
        suspects, sound = [], True
        verse = lines[0].text[0] == "|"
        for line in lines:
            text, start = line.text, 0
            if paragraph:
                paragraph.append((line, "\n" if text[0] in "|-–—" else " "))
            if verse:
                start = 2 if text[1:2] == " " else 1
            elif text[0] == "\\" and text[1:2] not in "{}*\\":
                start = 1
            elif suspect := slips.suspect(text):
                suspects.append((line, *suspect))
            try:
                paragraph += [(line, piece) for piece in markup.pieces(text, start)]
            except Mistake as mistake:
                self.report.mistake(line, mistake)
                sound = False
        before = len(self.report.found)
        runs = markup.runs(paragraph, self.report) if sound else []
        if not sound or len(self.report.found) > before:
            return Broken(Line(lines[0].number, lines[0].column, " ".join(line.text for line in lines)), [])
        return Prose(lines[0], "verse" if verse else "prose", runs, suspects)

    def _drawing(self, line: Line) -> Prose:
        pieces = markup.pieces(line.text, len(FENCE) + 1, stars=False)
        return Prose(line, "fixed", markup.runs([(line, piece) for piece in pieces], self.report), [])

    def _command(self, line: Line) -> Do | Rows | Broken:
        command, colon = parser.command(line.text)
        verb, has_colon = command.verb, colon < len(line.text)
        if verb in _WRITES and command.operands[0].form == "name":
            self.assigned[command.operands[0].value] += 1
        if verb == "=" and (turned := re.search(r"\s=([-+])\s", line.text[: command.operands[1].start + 2])):
            raise Mistake(
                "slip", turned.start() + 1, turned.end() - 1, "this is back to front", f"write {turned[1]}="
            )
        if verb not in _BLOCKS:
            if has_colon:
                raise Mistake(
                    "syntax", colon, colon + 1, "this command opens no block", "take the colon away"
                )
            return Broken(line, self._strays(line)) if line.children else Do(line, command, [])
        if not has_colon:
            message = f'"{verb}" needs a colon at the end of its line'
            hint = (
                "add one"
                if verb != "roll" or line.children
                else "for a roll without rows, write ~ let total = 2d6"
            )
            raise Mistake("syntax", command.end, command.end + 1, message, hint)
        if verb in ("roll", "match"):
            if not line.children or line.rest(colon + 1):
                message = f'"{verb}" needs rows under it'
                raise Mistake(
                    "indentation", 0, colon, message, "indent a row such as `2-6: Rain.` on the next line"
                )
            return Rows(line, command, [self._row(child) for child in line.children])
        return Do(line, command, self.body(line, colon))

    def body(self, line: Line, colon: int, may_be_empty: bool = False) -> list[Statement]:
        """Read what follows a colon: on the same line, beneath it, or both."""
        inline = line.rest(colon + 1)
        if (
            inline
            and line.children
            and ((inline.text[0] == "~" and inline.text[-1] == ":") or is_choice(inline.text))
        ):
            inline.children = line.children
            return self.block([inline])
        lines = [inline, *line.children] if inline else line.children
        if not lines and not may_be_empty:
            self.report.add(
                "indentation", line, None, "there is nothing under this line", "indent what belongs to it"
            )
            return [Broken(line, [])]
        return self.block(lines)

    def _row(self, line: Line) -> Row:
        try:
            keys, colon = parser.piece("keys", line.text, 0, ":")
            if colon == len(line.text):
                raise Mistake("syntax", colon, colon + 1, "a row needs a colon after its keys", "add one")
        except Mistake as mistake:
            self.report.mistake(line, mistake)
            return Row(line, None, [Broken(line, self.block(line.children))])
        return Row(line, keys, self.body(line, colon, may_be_empty=True))

    def _choice(self, line: Line) -> Choice:
        text = line.text
        if "//" in text:
            text = _APART.split(text)[0]
        clauses: tuple[Command, ...] = ()
        at = len(text) - len(text[1:].lstrip())
        while text.startswith("[", at):
            close = text.find("]", at)
            if close < 0:
                raise Mistake(
                    "syntax", at, at + 1, 'this "[" is never closed', "close it with ] before the label"
                )
            simple = not re.search(r'[\["“]', text[at + 1 : close])
            more, at = _clauses(text[: close + 1] if simple else text, at)
            clauses += more
            at = len(text) - len(text[at:].lstrip())
        arrow = _arrow(text, at)
        label = text[at:arrow].rstrip()
        slips.check_label(text, at, len(text))
        if not label:
            raise Mistake(
                "syntax", 0, len(text), "this choice has no label", "say what the player chooses: * Go on"
            )
        pieces = [(line, piece) for piece in markup.pieces(text, at, at + len(label))]
        body: list[Statement] = []
        if jump := _JUMP.match(text, arrow):
            target, _ = parser.piece("expression", text, jump.end(), "")
            body.append(Do(line, Command("->", (target,), arrow, len(text)), []))
            if line.children and is_choice(line.children[0].text) and len(line.children) == 1:
                message = "this choice is indented under the one above, which has jumped already"
                self.report.add("indentation", line.children[0], None, message, "line the two up")
                return Choice(line, clauses, [], label, [Broken(line, self.block(line.children))])
        runs = markup.runs(pieces, self.report)
        return Choice(line, clauses, runs, label, self.block(line.children) + body if line.children else body)


def _is_else(branch: Do | Broken) -> bool:
    return isinstance(branch, Do) and branch.command.verb == "else"


def _arrow(text: str, at: int) -> int:
    """Find a choice's arrow: the first that is neither escaped nor inside braces."""
    while found := _IN_CHOICE.search(text, at):
        if found[0] == "{":
            at = parser.hole(text, found.start(), 0)[1]
        elif found[0][0] == "\\":
            at = found.end()
        else:
            return found.start()
    return len(text)
