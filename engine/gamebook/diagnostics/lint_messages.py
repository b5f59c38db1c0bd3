"""What is said of a book that can be played, but is probably not what its author meant."""

from collections.abc import Sequence

from .message import Message

_MOST_NAMED = 6  # pages of a loop

# Conditions


def _never_true(why: str, hint: str) -> Message:
    return Message("never-true", f"this can never be true: {why}", hint)


def never_changed(name: str, example: str) -> Message:
    return _never_true(f'nothing changes "{name}"', f"set it somewhere, as in ~ {name} = {example}")


def never_set_to(name: str, example: str) -> Message:
    return _never_true(
        f'"{name}" is never given such a value', f"mend the test, or write ~ {name} = {example} somewhere"
    )


def never_above(name: str, most: int) -> Message:
    return _never_true(f'"{name}" is never more than {most}', "ask for less, or let it go higher")


def never_below(name: str, least: int) -> Message:
    return _never_true(f'"{name}" is never less than {least}', "mend the number, or let it go lower")


def contradiction(name: str) -> Message:
    return _never_true(f'no value of "{name}" passes all its tests', 'mend one, or join them with "or"')


def beyond_dice(least: int, most: int) -> Message:
    return _never_true(f"the roll gives {least} to {most}", "mend the dice or the number")


# Choices and pages

IGNORED_TRY = Message(
    "ignored-try",
    'nothing reads "passed", so the story goes on in the same way whether this succeeds or fails',
    'under the choice, write "~ if passed:" and "~ else:"',
)
WRAPPED_LABEL = Message(
    "wrapped-label",
    "this looks like the rest of the label above, but is shown only after the choice is taken",
    "put the whole label on one line, however long",
)


def wrong_section(said: int, reached: Sequence[int]) -> Message:
    return Message(
        "wrong-section",
        f"this says {said}, but leads to {' or '.join(map(str, reached))}",
        f"write {reached[0]} here, or jump with -> {said}",
    )


def endless_loop(pages: Sequence[str]) -> Message:
    named = [*pages[:_MOST_NAMED], "…"] if len(pages) > _MOST_NAMED else pages
    return Message(
        "endless-loop",
        f"play would go round for ever, with nothing to answer: {' -> '.join([*named, pages[0]])}",
        "add a choice, an ending, or a jump that leads out",
    )


def file_order(first: str, expected: str, page: str) -> Message:
    return Message(
        "file-order",
        f'the book starts here, since "{first}" sorts before "{expected}", letter by letter',
        f'write "start: {page}" in book.yaml, or give the files\' numbers equal lengths, as in 02 and 10',
    )


# Comments

COMMENT_IN_PROSE = Message(
    "double-slash",
    '"//" starts no comment here, so the player will read what follows',
    "put the comment on a line of its own, or write \\// to keep the slashes",
)


def comment_for_division(divisor: str) -> Message:
    return Message(
        "double-slash",
        '"//" starts a comment, so nothing is divided',
        f'write "/ {divisor}", which rounds down',
    )


def unknown_warning(code: str, meant: str | None) -> Message:
    hint = f'did you mean "{meant}"?' if meant else "give the code that stands in a warning's square brackets"
    return Message("unknown-warning", f'there is no warning called "{code}"', hint)


def error_allowed(code: str) -> Message:
    return Message(
        "unknown-warning", f'"{code}" is an error, and only warnings can be silenced', "remove this"
    )


# Other tools' markup

_MARKUP = {
    "link": ("a Twine link", 'write a choice on a line of its own: "* Get up -> upstairs"'),
    "macro": ("a Twine macro", 'write a command on a line of its own, as in "~ gold = 5"'),
    "variable": ("a Twine variable", "show a value with braces, as in {gold}"),
    "tag": ("a tag", "write *emphasis* or **strong** with stars, and a blank line between paragraphs"),
    "entity": ("an HTML entity", "type the character itself"),
    "emphasis": ("another tool's emphasis", "write *emphasis* or **strong** with stars"),
    "web_link": ("a Markdown link", "write the address out; a picture goes on a line of its own"),
    "heading": ("a heading", 'give the page a title, as in page one "Chapter One":, or use **strong**'),
    "glue": ("ink's glue", "remove it: adjacent lines are joined, and {if test: words} bends a sentence"),
    "comment": ("another tool's comment", "put // before it, on a line of its own"),
    "note": ("a note to yourself", "put // before it, on a line of its own"),
}


def foreign_markup(sort: str) -> Message:
    what, hint = _MARKUP[sort]
    return Message("foreign-markup", f"this looks like {what}, and the player will see it as it stands", hint)
