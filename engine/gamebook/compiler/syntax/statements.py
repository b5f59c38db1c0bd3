"""The lines of a page, rule or handler, to statements."""

from __future__ import annotations

import re
from collections import Counter
from typing import TypeAlias

from ...diagnostics import slip_messages
from ...diagnostics import syntax_messages as messages
from ...runtime import limits
from . import lines, parser, prose, slips, tree
from .indentation import IDEOGRAPHIC_SPACE
from .lines import FENCE, INLINE, SPACES
from .report import Report
from .tree import Branch, Branches, Broken, Choice, Comment, Line, Menu, Mistake, Statement, Stretch

# A choice or a branch is no statement until it is gathered with its neighbours.
Ungathered: TypeAlias = Statement | Choice | Branch

_MARKS = "~～*-–—−‐‑‒→⟶⇒!`"  # every line but prose starts with one of these
_JUMP = re.compile(slips.ARROW)
_SCENE_BREAK = re.compile(r"[-–—]{3,}$|[–—]-$|\*( ?\*){2,}$|\*(\s+\*){2,}$")
_PICTURE = re.compile(r"!\[(?P<description>.*)\]\((?P<path>.*)\)$")
_COMMENT_ON_CHOICE = re.compile(r"(?<=\S)(?:[ \t]{2,}|\t)(//\s)")  # a label may have // in it
_IN_CHOICE = re.compile(rf"\\.|[{{}}]|{slips.ARROW}")
_NESTS = re.compile(r'[\["“”„«»＂]')
_REVERSED_ASSIGNMENT = re.compile(r"\s=([-+])\s")
# What a broken line was meant to be:
_MEANT_AS_BRANCH = re.compile(r"[~*-]?\s*(?:(?P<if>if)|elif|else ?if|elsif|else|otherwise)\b", re.I)
_MEANT_AS_CHOICE = re.compile(rf"\*(?!if|else)|(?!{slips.ARROW}|~).+{slips.ARROW}|#|\[\[")
_MEANT_FOR_ROWS = re.compile(r"~?\s*(roll|match)\b", re.I)

_BLOCK_KEYWORDS: dict[type[tree.Command], str] = {
    tree.If: "if",
    tree.Elif: "elif",
    tree.Else: "else",
    tree.While: "while",
    tree.For: "for",
    tree.As: "as",
    tree.Secret: "secret",
    tree.Facing: "facing",
    tree.Fold: "fold",
    tree.Printed: "printed",
    tree.Roll: "roll",
    tree.Match: "match",
}


def is_choice(text: str) -> bool:
    return text[0] == "*" and (len(text) == 1 or text[1] in SPACES + "[") and not _SCENE_BREAK.match(text)


class BodyReader:
    """Reads the body of one declaration."""

    def __init__(self, report: Report, comments: list[Comment], assigned: Counter[str]) -> None:
        self.report = report
        self.comments = comments  # it adds those that follow code
        self.assigned = assigned  # it counts the commands that change each name
        self.depth = 0

    def body(self, line: Line, colon: int, may_be_empty: bool = False) -> list[Statement]:
        """Read what follows a colon: on the same line, beneath it, or both."""
        tail = lines.tail(line, colon + 1, self.comments)
        if tail is None:
            if line.children or may_be_empty:
                return self.statements(line.children)
            self.report.add(messages.EMPTY_BLOCK, line)
            return [Broken(line, [])]
        if line.children and ((tail.text[0] == "~" and tail.text[-1] == ":") or is_choice(tail.text)):
            tail.children = line.children
            return self.statements([tail])
        return self.statements([tail, *line.children])

    def statements(self, siblings: list[Line]) -> list[Statement]:
        if self.depth > limits.BLOCK_DEPTH and siblings:  # indentation is checked already; colons nest too
            self.report.add(messages.BLOCKS_TOO_DEEP, siblings[0])
            return [Broken(siblings[0], [])]
        self.depth += 1
        found: list[Statement] = []
        paragraph: list[Line] = []
        for line in siblings:
            statement = self._unless_prose(line)
            if paragraph and (statement or _starts_paragraph(line, paragraph[0])):
                found.append(prose.paragraph(paragraph, self.report))
                is_gap_in_quotation = line.text == ">" and prose.layout_of(paragraph[0]) == "quote"
                paragraph = []
                if is_gap_in_quotation and not line.children:
                    continue
            if statement:
                self._gather(found, statement)
                continue
            paragraph.append(line)
            if line.children:
                found.append(prose.paragraph(paragraph, self.report))
                found += (
                    self.statements(line.children) if isinstance(found[-1], Broken) else self._strays(line)
                )
                paragraph = []
        if paragraph:
            found.append(prose.paragraph(paragraph, self.report))
        self.depth -= 1
        return found

    def _unless_prose(self, line: Line) -> Ungathered | None:
        try:
            if line.text[0] in _MARKS and (statement := self._marked(line)):
                return statement
            if line.text[0] != "\\":
                slips.check_prose(line)
        except Mistake as mistake:
            return self._broken(line, mistake)
        return None

    def _marked(self, line: Line) -> Ungathered | None:
        text = line.text
        if text[0] in "~～" or _JUMP.match(text):
            return self._command(line)
        if is_choice(text):
            return self._choice(line)
        if text.startswith(FENCE + "\n") or text == FENCE:
            return prose.drawing(line, self.report)
        if _SCENE_BREAK.match(text):
            return self._childless(tree.SceneBreak(line))
        if picture := _PICTURE.match(text):
            return self._childless(
                tree.Picture(line, picture["path"].strip(), picture["description"].strip())
            )
        return None

    def _childless(self, statement: Statement) -> Statement:
        line = statement.line
        return Broken(line, self._strays(line)) if line.children else statement

    def _strays(self, line: Line) -> list[Statement]:
        """Read the lines that are indented under one that opens no block."""
        self.report.add(messages.NEEDLESS_INDENT, line.children[0])
        return [Broken(line, []), *self.statements(line.children)]

    def _broken(self, line: Line, mistake: Mistake) -> Broken:
        self.report.mistake(line, mistake)
        if _MEANT_FOR_ROWS.match(line.text):
            return Broken(line, [Broken(row.line, row.body) for row in map(self._row, line.children)])
        return Broken(line, self.statements(line.children))

    # Gathering choices into a menu, and branches into one `if`

    def _gather(self, found: list[Statement], new: Ungathered) -> None:
        if isinstance(new, Choice):
            _add_choice(found, new)
        elif isinstance(new, Branch):
            self._add_branch(found, new, is_first=isinstance(new.command, tree.If))
        elif isinstance(new, Broken) and _MEANT_AS_CHOICE.match(new.line.text):
            _add_choice(found, new)
        elif isinstance(new, Broken) and (meant := _MEANT_AS_BRANCH.match(new.line.text)):
            self._add_branch(found, new, is_first=bool(meant["if"]))
        else:
            found.append(new)

    def _add_branch(self, found: list[Statement], branch: Branch | Broken, is_first: bool) -> None:
        above = found[-1] if found else None
        if is_first:
            found.append(Branches(branch.line, [branch]))
        elif isinstance(above, Branches) and not _is_else(above.branches[-1]):
            above.branches.append(branch)
        else:
            if isinstance(branch, Branch) and not isinstance(above, Broken):
                self.report.add(
                    messages.branch_without_if(_BLOCK_KEYWORDS[type(branch.command)]), branch.line
                )
            found.append(Broken(branch.line, branch.body))

    # Commands

    def _command(self, line: Line) -> Ungathered:
        command, colon, comments = parser.command(line.text)
        for comment in comments:
            self.comments.append(lines.comment(line, comment))
        if isinstance(command, (tree.Assign, tree.Ask)) and isinstance(command.target, tree.Name):
            self.assigned[command.target.name] += 1
        if isinstance(command, tree.Assign) and command.operator == "=":
            _refuse_reversed_assignment(line, command)
        has_colon = colon < len(line.text)
        if not has_colon and (keyword := _BLOCK_KEYWORDS.get(type(command))):
            lone_roll = isinstance(command, tree.Roll) and not line.children
            message = messages.ROLL_WITHOUT_ROWS if lone_roll else messages.command_needs_colon(keyword)
            raise Mistake(message, command.end, command.end + 1)
        match command:
            case tree.If() | tree.Elif() | tree.Else():
                return Branch(line, command, self.body(line, colon))
            case (
                tree.While()
                | tree.For()
                | tree.As()
                | tree.Secret()
                | tree.Facing()
                | tree.Fold()
                | tree.Printed()
            ):
                return tree.Nested(line, command, self.body(line, colon))
            case tree.Roll() | tree.Match():
                if not line.children or lines.tail(line, colon + 1, self.comments):
                    raise Mistake(messages.needs_rows(_BLOCK_KEYWORDS[type(command)]), 0, colon)
                return tree.Rows(line, command, [self._row(child) for child in line.children])
            case _:
                if has_colon:
                    raise Mistake(messages.NEEDLESS_COLON, colon, colon + 1)
                return self._childless(tree.Do(line, command))

    def _row(self, line: Line) -> tree.Row:
        try:
            keys, colon = parser.keys(line.text, 0, ":")
            if colon == len(line.text):
                raise Mistake(messages.ROW_NEEDS_COLON, colon, colon + 1)
        except Mistake as mistake:
            self.report.mistake(line, mistake)
            return tree.Row(line, None, [Broken(line, self.statements(line.children))])
        return tree.Row(line, keys, self.body(line, colon, may_be_empty=True))

    # Choices

    def _choice(self, line: Line) -> Choice:
        text = line.text
        if "//" in text and (comment := _COMMENT_ON_CHOICE.search(text)):
            self.comments.append(lines.comment(line, Stretch(comment.start(1), len(text))))
            text = text[: comment.start()]
        clauses, at = _clauses(text)
        arrow = _find_arrow(text, at)
        source = text[at : arrow.start() if arrow else None].rstrip()
        slips.check_label(text, at)
        if not source:
            raise Mistake(messages.CHOICE_WITHOUT_LABEL, 0, len(text))
        label = prose.label(line, at, at + len(source), self.report)
        jump = parser.destination(text, arrow) if arrow else None
        if jump and len(line.children) == 1 and is_choice(line.children[0].text):
            self.report.add(messages.CHOICE_UNDER_JUMP, line.children[0])
            return Choice(line, clauses, [], source, at, [Broken(line, self.statements(line.children))])
        body = self.statements(line.children) if line.children else []
        if jump:
            body.append(tree.Do(line, jump))
        return Choice(line, clauses, label, source, at, body)


def _starts_paragraph(line: Line, above: Line) -> bool:
    return (
        line.after_blank or IDEOGRAPHIC_SPACE in line.lead or prose.layout_of(line) != prose.layout_of(above)
    )


def _is_else(branch: Branch | Broken) -> bool:
    return isinstance(branch, Branch) and isinstance(branch.command, tree.Else)


def _add_choice(found: list[Statement], choice: Choice | Broken) -> None:
    if found and isinstance(menu := found[-1], Menu):
        menu.choices.append(choice)
    else:
        found.append(Menu(choice.line, [choice]))


def _refuse_reversed_assignment(line: Line, command: tree.Assign) -> None:
    """`~ gold =- 1` could be read, as setting gold to minus one."""
    if found := _REVERSED_ASSIGNMENT.search(line.text, 0, command.value.start + 2):
        raise Mistake(slip_messages.reversed_assignment(found[1]), found.start() + 1, found.end() - 1)


def _clauses(text: str) -> tuple[tuple[tree.Clause, ...], int]:
    """Read all the clauses after a choice's star, and return where its label starts."""
    clauses: tuple[tree.Clause, ...] = ()
    at = len(text) - len(text[1:].lstrip())
    while text.startswith("[", at):
        close = text.find("]", at)
        if close < 0:
            raise Mistake(messages.UNCLOSED_CLAUSES, at, at + 1)
        # Leave the label off, so that equal clauses share a parse, unless this ] may be an inner one.
        more, at = parser.clauses(text if _NESTS.search(text, at + 1, close) else text[: close + 1], at)
        clauses += more
        at = len(text) - len(text[at:].lstrip())
    return clauses, at


def _find_arrow(text: str, at: int) -> re.Match[str] | None:
    """Find a choice's arrow: the first that is neither escaped nor inside braces."""
    depth = 0  # of branches
    while found := _IN_CHOICE.search(text, at):
        at = found.end()
        if found[0] == "}":
            depth = max(0, depth - 1)
        elif found[0] == "{":
            if opening := INLINE.match(text, found.start()):
                depth, at = depth + 1, parser.inline_head(opening)[1]
            else:
                at = parser.hole(text, found.start())[1]
        elif found[0][0] != "\\" and not depth:
            return found
    return None
