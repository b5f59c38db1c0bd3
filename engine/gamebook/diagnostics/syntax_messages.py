"""The catalogue: lines that cannot be read."""

import unicodedata

from ..runtime import limits
from .message import Message

# Files and lines

INDENTED_UNDER_NOTHING = Message(
    "indentation",
    "this line is indented, but belongs to nothing",
    "a declaration starts in the first column, as in `page start:`",
)
OUTSIDE_EVERY_PAGE = Message(
    "indentation", "this line is outside every page", "indent it under its page, rule or table"
)
NOT_LINED_UP = Message(
    "indentation",
    "this line does not line up with any line above it",
    "indent it exactly like its neighbours",
)
MIXED_TABS = Message(
    "indentation",
    "tabs and spaces are mixed, and where this line belongs depends on the width of a tab",
    "indent with only spaces or only tabs",
)
NEEDLESS_INDENT = Message(
    "indentation",
    "this line is indented for no reason",
    "only a choice, a row, or a command that ends in a colon has lines under it",
)
EMPTY_BLOCK = Message("indentation", "there is nothing under this line", "indent what belongs to it")
BLOCKS_TOO_DEEP = Message(
    "limit", f"blocks are nested more than {limits.BLOCK_DEPTH} deep", "move some of this into a rule"
)
LINE_TOO_LONG = Message(
    "limit",
    f"this line is longer than {limits.LINE_LENGTH:,} characters",
    "break it up: adjacent lines of prose join",
)


def control_character(character: str) -> Message:
    text = f"this file has a control character, U+{ord(character):04X}"
    return Message("control-character", text, "delete it: readers show it as \ufffd")


# Names, numbers, dice and text

MISPLACED_COMMENT = Message("syntax", "a comment cannot go here", "put it on a line of its own")
NUMBER_TOO_LARGE = Message("limit", f"this number is beyond {limits.NUMBER:,}", "use a smaller one")
UNCLOSED_TEXT = Message("syntax", "this text is never closed", 'end it with " on the same line')
TEXT_TOO_DEEP = Message("limit", "text is nested too deeply", "work out part of it with `~ let`")
EXPRESSION_TOO_DEEP = Message(
    "limit",
    f"this expression is nested more than {limits.EXPRESSION_DEPTH} deep",
    "work out part of it first, with `~ let`",
)
DICE_COUNTED_TWICE = Message("dice", "these dice are counted twice", "write (n)d6 or 2d6")


def character_in_name(character: str) -> Message:
    hint = f"it is {unicodedata.name(character, 'unnamed').lower()}; names take letters, digits and _"
    return Message("syntax", f'"{character}" cannot be part of a name', hint)


def not_a_word(written: str) -> Message:
    hint = "dice look like 2d6, d6! or 4d6kh3, and a name cannot start with a digit"
    return Message("syntax", f'"{written}" is not a number, a name or dice', hint)


def zero_on_dice(written: str) -> Message:
    return Message("dice", f'"{written}" makes no sense on dice', "use a number from 1 up")


# Prose

UNCLOSED_DRAWING = Message("markup", "this drawing is never closed", "end it with ```, indented alike")
UNCLOSED_BRACE = Message("markup", 'this "{" is never closed', "close it with }, or write \\{ for a brace")
UNOPENED_BRACE = Message("markup", 'this "}" closes nothing', "open it with {, or write \\} for a brace")
LONE_STAR = Message("markup", "this * has no partner", "close the emphasis, or write \\* for a star")
STARS_INSIDE_WORDS = Message(
    "stars",
    "this * and the next are read as emphasis, so neither is shown",
    "write \\* for a star; emphasis that is meant can start at the edge of a word",
)
UNCLOSED_BRANCHES = Message(
    "markup", 'this "{" is never closed', "close it with } before the next blank line, command or choice"
)
INLINE_NEEDS_COLON = Message(
    "markup", "this condition needs a colon after it", "write {if has key: open | locked}"
)
ONE_WORDING = Message(
    "markup", '"vary" needs at least two wordings', "put bars between them: {vary: creaks | groans}"
)
MISPLACED_BRANCHES = Message(
    "markup",
    "only a paragraph or a choice's label can branch like this",
    'in quoted text and drawings, write {"a" if test else "b"} or {vary("a", "b")}',
)
BRANCHES_TOO_DEEP = Message(
    "limit", f"branches are nested more than {limits.BLOCK_DEPTH} deep", "use `~ if` for the outer ones"
)


def too_many_branches(keyword: str) -> Message:
    hint = "put another {if ...} inside the second, or write \\| for a bar"
    return Message("markup", f'"{keyword}" takes one branch or two', hint)


# Statements

ELSE_WITHOUT_NUMBER = Message(
    "syntax",
    'only a jump to page(...) takes "among" or "else"',
    "write -> page(n) else lost, or -> page(number(here) + 27) else lost",
)
AMONG_WITHOUT_ELSE = Message(
    "syntax", '"among" needs a page for every other number', "write -> page(n) among [36, 112] else lost"
)
REASON_WITHOUT_NEEDS = Message(
    "syntax", 'this reason follows no "needs"', 'write [needs gold >= 5, else "The ferryman wants five"]'
)
NEEDLESS_COLON = Message("syntax", "this command opens no block", "take the colon away")
ROLL_WITHOUT_ROWS = Message(
    "syntax",
    '"roll" needs a colon at the end of its line',
    "for a roll without rows, write ~ let total = 2d6",
)
ROW_NEEDS_COLON = Message("syntax", "a row needs a colon after its keys", "add one")
UNCLOSED_CLAUSES = Message("syntax", 'this "[" is never closed', "close it with ] before the label")
CHOICE_WITHOUT_LABEL = Message("syntax", "this choice has no label", "say what the player chooses: * Go on")
CHOICE_UNDER_JUMP = Message(
    "indentation", "this choice is indented under the one above, which has jumped already", "line the two up"
)


def command_needs_colon(keyword: str) -> Message:
    return Message("syntax", f'"{keyword}" needs a colon at the end of its line', "add one")


def needs_rows(keyword: str) -> Message:
    hint = "indent a row such as `2-6: Rain.` on the next line"
    return Message("indentation", f'"{keyword}" needs rows under it', hint)


def branch_without_if(keyword: str) -> Message:
    hint = 'it must come straight after an "if" block, indented like that "if"'
    return Message("misplaced", f'this "{keyword}" has no "if"', hint)


# Declarations

DECLARATION_NEEDS_COLON = Message("syntax", "this line needs a colon at its end", "add one")
TWO_PARENTS = Message("syntax", "a kind has only one parent", "remove one")
NO_WORDS = Message("syntax", "this list has no words", "write them after the colon")
LINES_UNDER_FIELD = Message("indentation", "nothing goes under a field", "line it up")
NOT_A_TABLE_ROW = Message(
    "table", "this is not a row of a table", "write each row between bars: | 2-6 | rain |"
)
NO_TABLE_ROWS = Message("table", "this table has no rows", "indent rows under it: | 2-6 | rain |")
EMPTY_CELL = Message("table", "this cell is empty", 'if that is meant, write "nothing"')


def takes_no_lines(keyword: str) -> Message:
    return Message("indentation", f'nothing goes under "{keyword}"', "remove this line")
