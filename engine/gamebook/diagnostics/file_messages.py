"""What is said of files that cannot be read, of YAML, and of `book.yaml`.

Some have no hint of their own. As diagnostics they get `ANY_FILE_HINT` or `MANIFEST_HINT`, which would
mislead where the file is a play script or a save.
"""

from collections.abc import Collection

from ..text import closest
from .message import Message

ANY_FILE_HINT = "mend or remove it"
MANIFEST_HINT = 'each line is a key and its value, as in "title: The Dark Tower"'


def _file(text: str, hint: str = "") -> Message:
    return Message("unreadable-file", text, hint)


def _yaml(text: str, hint: str = "") -> Message:
    return Message("manifest", text, hint)


def in_own_words(text: str) -> Message:
    """A mistake in a play script or a strategy, which its reader has worded."""
    return _yaml(text)


# Files

LINK_LEADS_OUT = _file("this link leads outside the book's folder, or nowhere")
NOT_ORDINARY = _file("this is not an ordinary file")
NOT_TEXT = _file("this is not a text file")
DOCUMENT = _file("this is a word processor's document", "save it as plain text")
UNCLEAR_ENCODING = _file("this line is not UTF-8, and its encoding is unclear", "save the file as UTF-8")


def cannot_open_file(reason: str | None) -> Message:
    return _file(f"cannot open this file: {reason}")


def cannot_open_folder(reason: str | None) -> Message:
    return _file(f"cannot open this folder: {reason}")


def too_large(most_bytes: int) -> Message:
    return _file(f"this goes past the limit of {most_bytes // 10**6} MB")


def too_many_files(most: int) -> Message:
    return _file(f"a book has at most {most:,} files and folders")


def too_many_lines(most: int) -> Message:
    return _file(f"a book has at most {most:,} lines", "shorten it")


def too_many_declarations(most: int) -> Message:
    return _file(f"a book has at most {most:,} declarations", "shorten it")


# YAML

TAG = _yaml("text that starts with ! needs quotes around it")
UNKNOWN_ALIAS = _yaml("text that starts with * needs quotes around it")
TAB = _yaml("this line is indented with a tab", "use spaces")
CONTROL_CHARACTER = _yaml("this line has a control character")
BAD_ESCAPE = _yaml("a \\ escape in double quotes names no character")
SECOND_DOCUMENT = _yaml("a second document starts here", 'remove the "---" line above it')
STRAY_COLON = _yaml(
    'a ": " cannot stand here',
    "put text that holds one in quotes, or mend the indentation "
    '(in a script, only "- choose: Label" can have more keys under it)',
)
QUESTION_MARK = _yaml('inside [ ] or { }, text with a "?" needs quotes', 'write it as in ["Who goes there?"]')
BACKTICK = _yaml("a backtick cannot start a line or a value", "remove any ``` lines that were pasted in")
NO_COLON = _yaml('this line should be "name: value", with a space after the colon')
OUT_OF_LINE = _yaml(
    "this does not line up, or runs past a closing quote", "wrap such text in 'single' quotes"
)


def not_yaml(context: str | None, problem: str) -> Message:
    return _yaml(f"this is not YAML: {context or 'here'}, {problem}")


def too_deep(most: int) -> Message:
    return _yaml(f"this is nested more than {most} deep")


def too_many_values(most: int) -> Message:
    return _yaml(f"this file has more than {most:,} values, with its aliases written out")


def cut_short(rest_of_line: str) -> Message:
    word = rest_of_line.split()[0].rstrip(":,]}")[:30]
    return _yaml(f'the # of "{word}" starts a comment here', "put the text that holds it in quotes")


def should_be_text(what: str) -> Message:
    return _yaml(f"{what} should be text", 'if it holds ": " or starts with [ or {, put it in quotes')


def should_be_number(what: str) -> Message:
    return _yaml(f"{what} should be a whole number")


def should_be_truth(what: str) -> Message:
    return _yaml(f"{what} should be true or false")


def should_be_pairs(what: str) -> Message:
    return _yaml(f'{what} should be lines of "name: value", with a space after each colon')


def no_space_after_colon(key: str) -> Message:
    return _yaml(f'put a space after the colon in "{key}"')


def key_twice(key: str) -> Message:
    return _yaml(f'"{key}" is given twice')


def unknown_key(what: str, written: str, name: str, allowed: Collection[str]) -> Message:
    meant = closest(name, allowed)
    hint = f'did you mean "{meant}"?' if meant else f"the keys are {', '.join(allowed)}"
    return _yaml(f'{what} has no key "{written}"', hint)


# book.yaml

BAD_LANGUAGE = _yaml('"language" should be a language code', "write one such as en, no or pt-BR")
BAD_ID = _yaml(
    '"id" should be up to 64 of the letters a to z, digits, dots, dashes and underscores',
    "write one that no other book has, such as dark-tower-7f3a9c",
)


def manifest_too_large(most_bytes: int) -> Message:
    return _yaml(f"this file is larger than {most_bytes // 10**6} MB")


def bad_players(most: int) -> Message:
    return _yaml(f'"players" should be from 1 to {most}', "write a number, or a span: 1-4")


def unknown_theme(name: str, known: Collection[str]) -> Message:
    return _yaml(f'there is no theme called "{name}"', f"the themes are {', '.join(known)}")
