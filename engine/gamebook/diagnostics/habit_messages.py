"""The catalogue: better words for a mistake that comes from another language, or from plain English.

These replace the words of a diagnostic that was raised already, and it keeps its code.
"""

from typing import NamedTuple


class Rewording(NamedTuple):
    text: str
    hint: str


_OTHER_LANGUAGE = "this is how another story language writes it"
_DOES_NOT_END = "this does not end the game"

# At the margin


def page_heading(name: str) -> Rewording:
    return Rewording("this is not how a page begins", f"write page {name}:")


def bare_variable(name: str, value: str) -> Rewording:
    return Rewording("this declares nothing", f"write stat {name} = {value}")


def import_of_kit(kit: str) -> Rewording:
    return Rewording("this is not how a kit is used", f"write use {kit}")


def unquoted_label(keyword: str, name: str, label: str, value: str) -> Rewording:
    hint = f'write {keyword} {name} "{label}" = {value}'
    return Rewording("a name is one word, and a label needs quotes", hint)


def unquoted_title(keyword: str, name: str, title: str, colon: str) -> Rewording:
    hint = f'write {keyword} {name}_{title}{colon} or {keyword} {name} "{title}"{colon}'
    return Rewording("a name is one word, and a title needs quotes", hint)


def label_without_name(keyword: str, label: str) -> Rewording:
    return Rewording("this needs a name before its label", f'write {keyword} its_name "{label}"')


def range_without_dots(low: str, high: str) -> Rewording:
    return Rewording("a range is written with two dots", f"write in {low}..{high}")


# Anywhere

NOT_AN_ENDING = Rewording(_DOES_NOT_END, 'to end the game, write ~ end win "Its title" (or lose, or draw)')
END_OF_BLOCK = Rewording("a block needs no end", "remove this line: a block ends where its indentation does")
OTHERWISE = Rewording('the word is "else"', "write ~ else:")
STARRED_LAYOUT = Rewording(_OTHER_LANGUAGE, "remove it: choices start with * and a space")
REVERSED_COMPARISON = Rewording("this comparison is back to front", "write >= or <=")
SINGLE_EQUALS = Rewording("a single = assigns", "to compare two values, write ==")
PERCENTILE = Rewording("before a value, % gives a remainder", "for percentile dice here, write d100")
FULL_STOP = Rewording("code takes no full stop", "remove it")
RANDOM = Rewording("there is no random()", "roll dice, as in d6, or use pick(1..6)")
ARROW_TO_NOWHERE = Rewording("this arrow leads nowhere", "name a page after it")


def outcome_without_end(outcome: str) -> Rewording:
    return Rewording(_DOES_NOT_END, f"write ~ end {outcome}")


def unquoted_ending(outcome: str, title: str) -> Rewording:
    return Rewording("an ending's title needs quotes", f'write ~ end {outcome} "{title}"')


def goto(page: str) -> Rewording:
    return Rewording("this is not how a jump is written", f"write -> {page}")


def set_keyword(name: str, value: str) -> Rewording:
    return Rewording("an assignment needs no keyword", f"write ~ {name} = {value}")


def local_keyword(name: str, value: str) -> Rewording:
    return Rewording("this is not how a local is made", f"write ~ let {name} = {value}")


def other_word_for_gain(item: str) -> Rewording:
    return Rewording("this is not how an item is gained", f"write ~ gain {item}")


def article_before_item(keyword: str, item: str) -> Rewording:
    return Rewording("an item goes by its name alone", f"write ~ {keyword} {item}")


def other_word_for_elif(condition: str) -> Rewording:
    return Rewording('the word is "elif"', f"write ~ elif {condition}:")


def starred_if(condition: str) -> Rewording:
    return Rewording(_OTHER_LANGUAGE, f"write ~ if {condition}:")


def starred_comment(comment: str) -> Rewording:
    return Rewording(_OTHER_LANGUAGE, f"write // {comment}")


def bracketed_link(label: str, page: str) -> Rewording:
    return Rewording(_OTHER_LANGUAGE, f"write * {label} -> {page}")


def bracketed_label(label: str, jump: str) -> Rewording:
    return Rewording("a label needs no brackets", f"write * {label} {jump}")


def condition_without_if(condition: str, rest: str) -> Rewording:
    return Rewording('a condition starts with "if"', f"write * [if {condition}]{rest}")


def has_not(item: str) -> Rewording:
    return Rewording('"not" goes first', f"write not has {item}")


def other_word_for_has(item: str) -> Rewording:
    return Rewording('the word is "has"', f"write has {item}")


def inline_branches(condition: str, branches: str) -> Rewording:
    return Rewording(_OTHER_LANGUAGE, f"write {{if {condition.strip()}: {_with_bars(branches)}}}")


def once_only_wordings(first: str) -> Rewording:
    return Rewording(_OTHER_LANGUAGE, f"write {{first: {first.strip()}}} for words that are shown once")


def cycle_of_wordings(wordings: str) -> Rewording:
    return Rewording(_OTHER_LANGUAGE, f"write {{vary: {_with_bars(wordings)}}}")


def sequence_of_wordings(wordings: str) -> Rewording:
    keyword = "first" if wordings.count("|") == 1 else "vary"
    return Rewording(_OTHER_LANGUAGE, f"write {{{keyword}: {_with_bars(wordings)}}}")


def _with_bars(branches: str) -> str:
    return " | ".join(branch.strip() for branch in branches.split("|"))


def sum_without_assignment(name: str, sign: str) -> Rewording:
    return Rewording("this changes nothing", f"write ~ {name} {sign}= and the amount")


def unquoted_about(about: str) -> Rewording:
    return Rewording("text needs quotes", f'write about = "{about}"')


def call_without_brackets(rule: str, argument: str) -> Rewording:
    return Rewording("this is not a command", f"to call a rule, write ~ {rule}({argument}); prose needs no ~")
