"""The catalogue: lines that can be read, but were probably meant as something else."""

from .message import Message

_IF_PROSE = "; if it really is prose, start it with \\"
_NO_TILDE = "this looks like a command, but has no ~"
_NO_SPACE = "this looks like a choice, but has no space after its *"
_BROKEN_ARROW = "this looks like a jump, but its arrow is broken"

# Prose

OTHER_LANGUAGE = Message(
    "slip", "this looks like another story language", "a choice is written * Go on -> page" + _IF_PROSE
)
BROKEN_ARROW = Message("slip", _BROKEN_ARROW, "the arrow is ->" + _IF_PROSE)
CHOICE_WITHOUT_STAR = Message("slip", "this looks like a choice", "start it with * and a space" + _IF_PROSE)
INDENTED_DECLARATION = Message(
    "slip",
    "this looks like a declaration, but it is indented",
    "a declaration starts in the first column" + _IF_PROSE,
)
PROSE_ENDS_IN_JUMP = Message(
    "slip",
    "this prose ends in a jump",
    "a jump goes on a line of its own, or ends a choice that starts with *" + _IF_PROSE,
)


def command_without_tilde(command: str) -> Message:
    return Message("slip", _NO_TILDE, f"write ~ {command}{_IF_PROSE}")


def block_without_tilde(keyword: str, rest: str) -> Message:
    return Message("slip", _NO_TILDE, f"write ~ {keyword}{rest}:")


def choice_without_space(label: str) -> Message:
    return Message("slip", _NO_SPACE, f"write * {label}{_IF_PROSE}")


def lone_star_at_start(label: str) -> Message:
    return Message("slip", _NO_SPACE, f"write * {label}")


def suspect(line: str, sort: str) -> Message:
    """For a line of prose that names something which the book declares as this sort."""
    last_word = line.split()[-1]
    if sort == "page":
        hint = f"write -> {last_word.lstrip('>')}{_IF_PROSE}"
        return Message("slip", "this looks like a jump, but has no arrow", hint)
    if sort == "kind":
        return INDENTED_DECLARATION
    if sort in ("stat", "var"):
        return Message("slip", _NO_TILDE, f"a stat changes like this: ~ {last_word} += 1{_IF_PROSE}")
    return command_without_tilde(line)


# Choices

TWO_STARS = Message("slip", "a choice has one star", "to nest it, indent it under another")
BROKEN_ARROW_IN_CHOICE = Message("slip", _BROKEN_ARROW, "the arrow is ->")


def condition_without_brackets(condition: str) -> Message:
    return Message("slip", "a choice's condition goes in square brackets", f"write [if {condition}]")


def clause_after_label(clause: str) -> Message:
    hint = f"write * {clause} before the label; for a real bracket, write \\["
    return Message("slip", "a choice's conditions go before its label", hint)


# Code


def reversed_assignment(sign: str) -> Message:
    return Message("slip", "this is back to front", f"write {sign}=")


def title_after_colon(head: str, title: str) -> Message:
    return Message("slip", "a page's title goes before its colon", f"write {head} {title}:")
