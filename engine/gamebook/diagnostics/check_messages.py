"""The catalogue's entries for the check pass: mistakes in text that could be read.

A type comes as a phrase, such as "a number". A `noun` says what a name is declared as, such as "a rule".
A `purpose` is what wants a value: an operator or a keyword in quotes, or one of the phrases below.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import Literal, TypeAlias

from ..runtime import limits
from .message import Message

A_ROLL = "a roll"
AN_INDEX = "an index"
AN_AMOUNT = "an amount"
A_JUMP = "a jump"
A_SECTION = 'page() with "else"'
A_RANGE = "a range"
A_KEY = "a key here"
A_CONDITION = "a condition"
A_QUESTION = "this question"
A_SUBJECT = "this"
A_STAT_WITH_RANGE = "a stat with a range"
COUNT_OF_TWO = "count() of two values"


def operator_with(operator: str, other: str) -> str:
    return f'"{operator}" with {other}'


def parameter_of(parameter: str, routine: str) -> str:
    return f'"{parameter}" of {routine}()'


def with_suggestion(message: Message, meant: str | None) -> Message:
    """Put a near spelling, if there is one, in place of the hint."""
    return message._replace(hint=f'did you mean "{meant}"?') if meant else message


def with_kits(message: Message, kits: Sequence[str]) -> Message:
    """Put the kits that declare a missing name, if any do, in place of the hint."""
    uses = " or ".join(f"`use {kit}`" for kit in kits)
    return message._replace(hint=f"a kit has it: put {uses} at the top") if kits else message


# The book as a whole

NO_PAGES = Message(
    "no-pages", "this book has no pages", 'write one: "page start:", with its text indented beneath'
)


def unknown_kit(name: str, kits: Sequence[str]) -> Message:
    return Message("unknown-kit", f'there is no kit called "{name}"', f"the kits are {', '.join(kits)}")


def unknown_start(name: str) -> Message:
    hint = "name a page, or leave this out to start at the first"
    return Message("unknown-name", f'there is no page called "{name}"', hint)


def unreachable_page(name: str) -> Message:
    hint = "jump to it from another page, or remove it"
    return Message("unreachable-page", f'nothing leads to the page "{name}"', hint)


def unused(name: str, noun: str) -> Message:
    return Message("unused", f'"{name}" is {noun} that is never used', "use it, or remove it")


def never_awarded(name: str) -> Message:
    hint = f"award it somewhere: ~ award {name}"
    return Message("unused", f'the achievement "{name}" is never awarded', hint)


def never_given(item: str) -> Message:
    hint = f"give it somewhere: ~ gain {item}"
    return Message("never-given", f'"{item}" is asked for, but never given', hint)


def derived_from_itself(name: str) -> Message:
    return Message("circular", f'"{name}" is worked out from itself', "break the circle")


def first_value_too_early(name: str, needed: str) -> Message:
    text = f'the first value of "{name}" uses "{needed}", which has none yet'
    return Message("circular", text, f'declare "{needed}" above it')


PICTURE_UNDESCRIBED = Message(
    "picture",
    "this picture has no description",
    "say what it shows, for those who cannot see it: ![A ruined tower](tower.png)",
)


def picture_type(path: str, types: Sequence[str]) -> Message:
    text = f'"{path}" is not a kind of picture that readers show'
    return Message("picture", text, f"use one of {', '.join(types)}")


def picture_missing(path: str) -> Message:
    hint = "give its path from the book's folder, as in pictures/tower.png"
    return Message("picture", f'there is no picture "{path}" in this book', hint)


# Declarations

KINDS_TOO_DEEP = Message("limit", f"kinds are nested more than {limits.KIND_DEPTH} deep", "flatten them")
NOT_PLAIN_TEXT = Message(
    "type",
    "this must be plain text",
    'write it in "quotes" with no {braces}; a thing\'s "label" field can be worked out',
)
DEFAULT_TOO_INVOLVED = Message("impure", "this default is too involved", "use a plain value")
RANGE_BACKWARDS = Message("type", "this range runs backwards", "put the lower end first")
FIELD_UNDER_STAT = Message("unknown-field", 'only "about" goes under a stat', "remove it")
UNDER_ACHIEVEMENT = Message("unknown-field", 'only "about" and "hidden" go under an achievement', "remove it")
HIDDEN_NOT_PLAIN = Message("type", '"hidden" must be true or false', "write hidden = true")


def declares_built_in(name: str) -> Message:
    text = f'"{name}" is built in, so it cannot name anything else'
    return Message("reserved-name", text, f'choose another, such as "the_{name}"')


def declared_twice(name: str, noun: str, place: tuple[str, int] | None, replaceable: str | None) -> Message:
    """`replaceable` is the keyword of the other declaration, if it is a kit's and this could replace it."""
    where = f"at {place[0]}:{place[1]}" if place else "in the language itself"
    hint = "give one of them another name"
    if replaceable:
        hint = f'to use yours instead of the kit\'s, write "replace {replaceable} {name}"'
    return Message("duplicate-name", f'"{name}" is already {noun}, {where}', hint)


def old_name_in_use(name: str) -> Message:
    text = f'"{name}" is already the name, or the old name, of a page'
    return Message("duplicate-name", text, "saves could not tell them apart")


def old_name_taken(name: str, noun: str | None) -> Message:
    """The noun is None if the name is only what something else was called."""
    text = f'"{name}" is {f"still {noun}" if noun else "already the old name of something else"}'
    return Message("duplicate-name", text, "saves could not tell them apart")


def field_renamed_elsewhere(name: str, kind: str | None) -> Message:
    hint = f'write it under the kind "{kind}"' if kind else "remove it"
    return Message("misplaced", f'"was" belongs where a kind brings in the field "{name}"', hint)


def unique_needs_item(name: str) -> Message:
    hint = 'only what a player holds can be; declare its kind with "is item"'
    return Message("misplaced", f'"{name}" cannot be unique', hint)


def word_twice(word: str) -> Message:
    return Message("duplicate-name", f'"{word}" is in this list twice', "remove one")


def field_twice(name: str) -> Message:
    return Message("duplicate-name", f'"{name}" is given twice', "remove one")


def replacement_parameters(name: str, wanted: int) -> Message:
    parameters = "1 parameter" if wanted == 1 else f"{wanted} parameters"
    return Message("arguments", f'the kit\'s "{name}" has {parameters}', "give yours the same")


def nothing_to_replace(keyword: str, name: str) -> Message:
    text = f'no kit in use has a {keyword} called "{name}"'
    return Message("unknown-name", text, 'check the name, or remove "replace"')


def kind_of_itself(name: str) -> Message:
    return Message("circular", f'"{name}" would be a kind of itself', 'remove one "is"')


def default_missing(parameter: str) -> Message:
    text = f'"{parameter}" needs a default, as the parameter before it has one'
    return Message("arguments", text, "put parameters with defaults last")


def handler_parameters(event: str, parameters: Sequence[str]) -> Message:
    hint = f"write on {event}({', '.join(parameters)}):"
    return Message("arguments", f'"{event}" comes with {len(parameters)} values', hint)


def cannot_offer_choices(name: str) -> Message:
    hint = 'only what a player holds can; declare its kind with "is item"'
    return Message("misplaced", f'"{name}" cannot offer choices', hint)


# Names. `written` is a name as the book spells it.


def _unknown(what: str, written: str, hint: str) -> Message:
    return Message("unknown-name", f'there is {what} called "{written}"', hint)


def unknown_name(written: str, name: str, is_function: bool, out_of_scope: bool) -> Message:
    hint = f'declare it first, as in "stat {name} = 0" or "item {name}"; text goes in "quotes"'
    if out_of_scope:
        hint = f'the "let {name}" above holds only within its own block; move it out'
    elif name in ("yes", "no"):
        hint = "write true or false"
    elif is_function:
        hint = f"to call it, write {name}(...)"
    return _unknown("nothing", written, hint)


def unknown_page(written: str, name: str) -> Message:
    return _unknown("no page", written, f'write it, starting with "page {name}:"')


def unknown_word(written: str, family: str, words: Sequence[str]) -> Message:
    return _unknown("nothing", written, f'the words of "{family}" are {", ".join(words[:12])}')


def unknown_word_in(written: str, family: str, words: Sequence[str]) -> Message:
    return _unknown(f'no word in "{family}"', written, f"its words are {', '.join(words[:12])}")


def unknown_kind(name: str) -> Message:
    return _unknown("no kind", name, f'declare it with "kind {name}", or use "item"')


def unknown_event(written: str, name: str) -> Message:
    return _unknown("no event", written, f'declare it with "event {name}"')


def unknown_rule(written: str, name: str) -> Message:
    hint = f'write it, starting with "rule {name}(...):"'
    if name in ("lower", "lowercase", "upper", "uppercase", "casefold", "trim", "strip"):
        hint = 'to take an answer however it is typed, write ~ ask word "Password?" expecting ["mellon"]'
    return _unknown("no rule or table", written, hint)


def unknown_achievement(written: str, name: str) -> Message:
    return _unknown("no achievement", written, f'declare it: achievement {name} "Its title"')


def unknown_declaration(written: str, what: str) -> Message:
    return _unknown(f"no {what}", written, "declare it")


def unknown_player_stat(name: str, known: Sequence[str]) -> Message:
    hint = f"there are: {', '.join(known[:10])}"
    return Message("unknown-field", f'a player has no stat called "{name}"', hint)


def unknown_field(name: str, kind: str | None, known: Sequence[str]) -> Message:
    whose = f'the kind "{kind}" has no field' if kind else "no kind has a field"
    hint = f"there are: {', '.join(known[:10])}"
    if kind == "item":
        hint = f'declare a kind that has it: "kind gear is item:", with "{name} = ..." under it'
    return Message("unknown-field", f'{whose} called "{name}"', hint)


PASSED_OUTSIDE_TRY = Message(
    "unknown-name",
    'there is nothing called "passed" here',
    '"passed" exists only in the body of a [try ...] choice',
)
SELF_OUTSIDE_THING = Message(
    "unknown-name", 'there is nothing called "self" here', '"self" exists only inside a thing or a kind'
)


def ambiguous_word(word: str, families: Sequence[str]) -> Message:
    spellings = " or ".join(f"{family}.{word}" for family in families)
    return Message("ambiguous-word", f'more than one list has the word "{word}"', f"write {spellings}")


def local_is_built_in(name: str) -> Message:
    return Message("reserved-name", f'"{name}" is built in', f'choose another name, such as "the_{name}"')


def local_twice(name: str) -> Message:
    return Message(
        "duplicate-name", f'"{name}" is in use here already', f"to change it, write ~ {name} = ..."
    )


def local_hides(name: str, noun: str) -> Message:
    return Message("duplicate-name", f'"{name}" is already {noun}', f"to change it, write ~ {name} = ...")


def answer_unused(name: str) -> Message:
    hint = f'to keep it, declare "stat {name} = ..."'
    return Message("unused", f'the answer "{name}" is never used', hint)


def not_a_value(name: str, noun: str, sort: str) -> Message:
    hints = {
        "words": f"all({name}) lists them",
        "event": f"write ~ fire {name}",
        "appendix": "players open it",
        "achievement": f"write ~ award {name}; to test for it, keep a stat as well",
    }
    return Message("type", f'"{name}" is {noun}, not a value', hints.get(sort, f"call it: {name}()"))


# Types


def wrong_type(purpose: str, wanted: str, got: str) -> Message:
    return Message("type", f"{purpose} needs {wanted}", f"this is {got}")


def wrong_elements(purpose: str, wanted: str, got_element: str, wanted_element: str) -> Message:
    hint = f"this list holds {got_element}, where {wanted_element} belongs"
    return Message("type", f"{purpose} needs {wanted}", hint)


def number_for_item(written: str, amount: str, gains: bool) -> Message:
    hint = f"to change a stat, write ~ {written} {'+=' if gains else '-='} {amount}"
    return Message("type", f'"{"gain" if gains else "lose"}" needs a thing', hint)


def _turn_to(number: str) -> str:
    return f"to turn to a section by its number, write -> page({number}) else lost"


def number_for_page(purpose: str, written: str) -> Message:
    return Message("type", f"{purpose} needs a page", _turn_to(written))


def page_arithmetic(page: str, operator: str, amount: str) -> Message:
    text = f'"{operator}" needs a number, and "{page}" is a page'
    return Message("type", text, _turn_to(f"number({page}) {operator} {amount}"))


def page_for_number(purpose: str, written: str) -> Message:
    return Message("type", f"{purpose} needs a number", f"this is a page; its number is number({written})")


def not_a_foe(got: str, element: str | None) -> Message:
    hint = f"this list holds {element}" if element else f"this is {got}"
    return Message("type", '"facing" needs a thing, or a list of things', hint)


def text_for_name(purpose: str, wanted: str) -> Message:
    return Message("type", f"{purpose} needs {wanted}", "write its name, without quotes")


def thing_for_truth(purpose: str, wanted: str, got: str, written: str) -> Message:
    return Message("type", f"{purpose} needs {wanted}", f'this is {got}; did you mean "has {written}"?')


def number_for_truth(purpose: str, wanted: str, got: str, written: str, is_roll: bool) -> Message:
    example = f"{written} >= 7" if is_roll else f"{written} > 0"
    return Message("type", f"{purpose} needs {wanted}", f'this is {got}; did you mean "{example}"?')


def not_an_item(purpose: str, kind: str) -> Message:
    hint = f'to let players hold it, declare "kind {kind} is item"'
    return Message("type", f"{purpose} needs an item, and this is not one", hint)


def field_is_rolled(field: str, thing: str) -> Message:
    text = f'"{field}" is rolled, so only a copy of "{thing}" has it'
    return Message("type", text, f"make one first: ~ let foe = new {thing}")


def never_equal(left: str, right: str, right_is_kind: bool) -> Message:
    hint = 'to test a thing\'s kind, write "is"' if right_is_kind else "these can never be equal"
    return Message("type", f"this compares {left} with {right}", hint)


def never_in_list(sought: str, element: str) -> Message:
    return Message("type", f"this looks for {sought} in a list that holds {element}", "it is never there")


def cannot_hold(got: str) -> Message:
    return Message("type", 'only a player or a list goes before "has"', f"this is {got}")


# Dice

LABEL_WITHOUT_ROLL = Message(
    "dice", "this label has no roll to name", 'put it after the dice: 2d6 + 1 as "Morale"'
)
ROLL_WITHOUT_DICE = Message("dice", "there are no dice to roll here", 'to branch on a value, write "match"')


def impossible_dice(problem: str) -> Message:
    return Message("dice", problem, "dice look like 2d6, 4d6kh3, d6! or d8!7")


def too_many_kept(kept: int, number: int) -> Message:
    return impossible_dice(f"{kept} dice cannot be kept out of {number}")


# Calls

KIND_OR_WORDS = "kind or list of words"
STAT_OR_VAR = "stat or var"
VARY_DECIDES = Message("impure", "vary() is for wording, and cannot decide anything", "use dice or pick()")
NO_FIRST_VALUE = Message("type", "a derived stat has no first value", "use the stat itself")


def not_callable(name: str, noun: str, sort: str) -> Message:
    hints = {"event": f"write ~ fire {name}(...)", "page": f"to go there, write -> {name}"}
    hint = hints.get(sort, "take the brackets away")
    return Message("type", f'"{name}" is {noun}, so it cannot be called', hint)


def argument_count(name: str, given: int, least: int, parameters: Sequence[str]) -> Message:
    most = len(parameters)
    takes = "1 value" if most == 1 else f"{most or 'no'} values"
    if least < most:
        takes = f"{least} to {most} values"
    text = f'"{name}" takes {takes}, but is given {given or "none"}'
    return Message("arguments", text, f"it is written {name}({', '.join(parameters)})")


def returns_nothing(rule: str) -> Message:
    hint = f'call it on a line of its own, as "~ {rule}(...)", or give it a "~ return"'
    return Message("type", f'the rule "{rule}" returns no value', hint)


def needs_declaration(function: str, what: str) -> Message:
    return Message("type", f"{function}() needs the name of a {what}", "this is not one")


# Commands

NOT_ASSIGNABLE = Message(
    "read-only",
    "this cannot be assigned",
    "only a stat, a var, a local or a field can be; to compare, write ==",
)
PACK_ASSIGNED = Message("read-only", "a pack cannot be assigned", 'use ~ gain and ~ lose in an "as" block')
DOES_NOTHING = Message(
    "syntax", "this command does nothing", "to keep a value, write ~ let name = ...; prose needs no ~"
)
COMPARISON_ALONE = DOES_NOTHING._replace(hint="to assign, write a single =")
AMONG_NOT_PLAIN = Message(
    "type", '"among" needs the numbers of sections, written out', "write among [36, 112] or among 100..199"
)
GAINS_KIND = Message("type", '"gain" needs an item, not a kind', "name one of its things")
PAGE_RETURNS = Message("misplaced", "a page cannot return", "jump to another page, or end the game")
VALUE_RETURNED = Message("misplaced", "only a rule can return a value", 'write "~ return" alone')
BREAK_OUTSIDE_LOOP = Message(
    "misplaced", '"break" belongs in a "while" or a "for" loop', "remove it, or indent it into one"
)
AGAIN_OUTSIDE_CHOICE = Message(
    "misplaced", '"again" belongs in the body of a choice', "remove it, or indent it into one"
)


def name_alone(name: str, sort: str) -> Message:
    hints = {
        "page": f"write -> {name}",
        "event": f"write ~ fire {name}",
        "achievement": f"write ~ award {name}",
    }
    return DOES_NOTHING._replace(hint=hints.get(sort, f"write ~ {name}()"))


def read_only(name: str, is_derived: bool, is_thing: bool) -> Message:
    hint = "it never changes"
    if is_derived:
        hint = "it is derived: change what it is worked out from"
    elif is_thing or name == "pack":
        hint = "use ~ gain and ~ lose"
    elif name == "here":
        hint = "to move, jump with ->"
    return Message("read-only", f'"{name}" cannot be assigned', hint)


def thing_never_changes(thing: str) -> Message:
    hint = f"change a copy instead: ~ let foe = new {thing}"
    return Message("read-only", f'"{thing}" is a declared thing, and never changes', hint)


def field_is_derived(name: str) -> Message:
    return Message("read-only", f'"{name}" is derived', "change what it is worked out from")


def cannot_add_to(operator: str, got: str, is_word: bool) -> Message:
    hint = "step along a list of words with next() or previous()" if is_word else f"this is {got}"
    return Message("type", f'"{operator}" needs a number or a list', hint)


def none_among(low: int, high: int) -> Message:
    text = f"no section has a number from {low} to {high}"
    return Message("unknown-name", text, f'write one, starting with "page {low}:"')


def cannot_award(name: str, noun: str) -> Message:
    return Message("type", f'"{name}" is {noun}, so it cannot be awarded', "name an achievement")


def cannot_fire(name: str, noun: str | None) -> Message:
    """The noun is None for an event of the language's own."""
    text = f'"{name}" is {noun or "built in"}, so it cannot be fired'
    return Message("type", text, "declare an event of your own")


# Flow

UNREACHABLE_LINE = Message(
    "unreachable-line",
    "this line can never be reached",
    "every way to it jumps or ends first; remove it, or move it up",
)


def too_many_clauses(keyword: str) -> Message:
    return Message("syntax", f'this choice has too many "{keyword}"s', "remove this one")


def falls_off(page: str, after: Literal["line", "choice", "menu"]) -> Message:
    hints = {
        "line": "end it with a jump (-> page), ~ end turn, or ~ end win, lose or draw",
        "choice": "this choice must jump (-> page), end, or go ~ again",
        "menu": "if none of these choices is open, play goes on past them; add one with no condition",
    }
    return Message("falls-off", f'play can fall off the end of the page "{page}"', hints[after])


def prose_is_code(text: str, sort: str) -> Message:
    """For a line of prose that has the shape of code, and names something of this sort."""
    keep, last_word = "; if it really is prose, start it with \\", text.split()[-1]
    if sort == "page":
        hint = f"write -> {last_word.lstrip('>')}"
        return Message("slip", "this looks like a jump, but has no arrow", hint + keep)
    if sort == "kind":
        hint = "a declaration starts in the first column"
        return Message("slip", "this looks like a declaration, but it is indented", hint + keep)
    hint = f"a stat changes like this: ~ {last_word} += 1" if sort in ("stat", "var") else f"write ~ {text}"
    return Message("slip", "this looks like a command, but has no ~", hint + keep)


# Effects

Action: TypeAlias = Literal["roll", "make", "change", "say", "ask", "leave", "end"]
Restriction: TypeAlias = Literal[
    "condition", "label", "when", "derived", "range", "text", "default", "each", "vary", "look",
    "wording", "reason", "facing", "fold", "opening",
    "appendix", "first", "try", "guest", "turn_end",
]  # fmt: skip

_ACTIONS: dict[Action, str] = {
    "roll": "roll dice",
    "make": "make a new copy",
    "change": "change the game",
    "say": "show prose",
    "ask": "ask the player anything",
    "leave": "jump or end the turn",
    "end": "end the game",
}
_EARLIER = "do it beforehand in a command, and keep the result with ~ let"
# What to call each restricted place, and the way round it.
_RESTRICTIONS: dict[Restriction, tuple[str, str]] = {
    "condition": ("a choice's condition", "to roll when the choice is taken, use [try ...]"),
    "label": ("a choice's label", _EARLIER),
    "when": ('the condition of a "when"', "test a stat, and change the stat elsewhere"),
    "derived": ("a derived value", 'to work it out only once, write "=" for "is"'),
    "range": ("the range of a stat", "use a number, or another stat"),
    "text": ("a label, plural, article or about", "keep the result in another field, and show that"),
    "default": ("a parameter's default", "use a plain value"),
    "each": ("a list made with for", "use a ~ for loop, and add to a list with +="),
    "vary": ("a wording in vary()", _EARLIER),
    "wording": ('a branch of "first" or "vary"', _EARLIER),
    "reason": ("the reason for a disabled choice", _EARLIER),
    "facing": ('the foes after "facing"', _EARLIER),
    "fold": ('the condition of a "fold"', _EARLIER),
    "opening": ("an appendix's condition", "test a stat or an item, and change that elsewhere"),
    "look": ("a test's condition", "only look at the game here"),
    "appendix": ("an appendix", "the player reads it at any time, so it can only show things"),
    "first": ("a first value", "do that on the first page"),
    "try": ('a "try"', "its chance is shown beforehand; ask in the choice's body"),
    "guest": ('an "as" block', "move the other player with ~ rival.here = page"),
    "turn_end": ('a "turn_end" handler', "the turn is ending already; use turn_start"),
}


def refused(restriction: Restriction, action: Action, refuses_all: bool, callee: str | None) -> Message:
    place, hint = _RESTRICTIONS[restriction]
    because = f', but "{callee}" can' if callee else ""
    text = f"{place} cannot {_ACTIONS[action]}{because}"
    return Message("impure" if refuses_all else "not-allowed", text, hint)


# Rows and tables. `noun` is "row" or "column".

Spans: TypeAlias = Sequence[tuple[float, float]]  # of whole numbers, where an end may be infinite

KEY_IS_VARIABLE = Message("type", "a key cannot be a variable", "use a number, a word, a thing or a page")
SPAN_OF_WRONG_TYPE = Message(
    "type", "a span runs between two numbers, or two words of one list", "list the keys"
)
SPAN_BACKWARDS = Message("syntax", "this span runs backwards", "put the lower end first")


def series(parts: Sequence[str]) -> str:
    return ", ".join(parts[:12]) + (f" and {len(parts) - 12} more" if len(parts) > 12 else "")


def numbers(spans: Spans) -> str:
    return series([_span(low, high) for low, high in spans])


def _span(low: float, high: float) -> str:
    if low == -inf:
        return "any number" if high == inf else f"{high:.0f} or less"
    if high == inf:
        return f"{low:.0f} or more"
    if low == high:
        return f"{low:.0f}"
    return f"{low:.0f}-{high:.0f}" if low >= 0 else f"{low:.0f} to {high:.0f}"


def any_other(type_name: str) -> str:
    return f"any other {type_name if type_name in ('page', 'thing', 'text') else 'value'}"


def else_twice(noun: str) -> Message:
    return Message("overlap", f'there is an "else" {noun} already', "remove one")


def gap(noun: str, missing: str, unbounded: bool) -> Message:
    hint = f'add a {noun} for it, or an "else" {noun}'
    if unbounded:
        hint = f'this has no known bounds, so leave the outer {noun}s open, as in "<=3" and "8+"'
    return Message("gap", f"there is no {noun} for {missing}", hint)


def impossible_row(noun: str, possible: Spans) -> Message:
    hint = f"the result can only be {numbers(possible)}"
    return Message("impossible-row", f"this {noun} can never come up", hint)


def overlap(noun: str, doubled: str, other_key: str, other_line: int, is_exception: bool) -> Message:
    hint = f'"{other_key}" on line {other_line} has it already'
    return Message(
        "shadowed-row" if is_exception else "overlap", f"more than one {noun} is for {doubled}", hint
    )


def nothing_picks_row(table: str) -> Message:
    hint = f'roll it, as in "table {table} on 2d6:", or give it a parameter to look up'
    return Message("table", "nothing picks a row of this table", hint)


def column_count(columns: int) -> Message:
    hint = "give the table a parameter that picks the column" if columns else "write rows as | 2-6 | rain |"
    return Message("table", f"this table has {columns} columns of results", hint)


def cell_count(cells: int, wanted: int) -> Message:
    return Message("table", f"this row has {cells} cells, but the first has {wanted}", "count its bars")
