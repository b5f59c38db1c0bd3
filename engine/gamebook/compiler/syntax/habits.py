"""Knowing a mistake that comes from habit: another story language, programming, or plain English.

Nothing here finds a fault. A line must be at fault already; if it has a familiar shape, its message is
replaced by one that names the form to write.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TypeAlias

from ...diagnostics import habit_messages as messages
from ...diagnostics.habit_messages import Rewording

# A pattern for the whole line, and its rewording. A function is given the pattern's groups.
Habit: TypeAlias = tuple[str, Rewording | Callable[..., Rewording]]

_LONGEST = 200  # characters; longer lines would make the patterns slow
_N = r"[^\W\d]\w*"
_NOT_A_CLAUSE = r"(?!(?:if|needs|once|try|for)\b)"
_NOT_OURS = r"(?!\s*(?:if\b|(?:first|vary)\s*:))"
_CONDITION = r"[~*].*?\b(?:if|elif|needs|while)\s[^\]:]*?"

_AT_THE_MARGIN: list[Habit] = [
    (rf"(?:=+|\*label|::|#+)\s*({_N}|\d+)\s*=*", messages.page_heading),
    (rf"({_N}):", messages.page_heading),
    (rf"(?:\*create\s+|~\s*(?:stat|var)\s+)?({_N})\s*(?:=|(?<=\w) (?=\d))\s*([^:]+)", messages.bare_variable),
    (rf"(?:include|import|~\s*use)\s+({_N})", messages.import_of_kit),
    (rf"use\s+\"({_N})\"", messages.import_of_kit),
    (rf"(stat|var)\s+({_N})\s+([^\"“=]+?)\s*=\s*(.*)", messages.unquoted_label),
    (rf"(page|item)\s+({_N}|\d+)\s+((?!was\b)[^\"“':;]+?)(:?)", messages.unquoted_title),
    (r"(page|item|stat)\s+[\"“](.*)[\"”].*", messages.label_without_name),
    (r"(?:stat|var)\s.*\sin\s+(\d+)\s*(?:[-–]|to)\s*(\w+)", messages.range_without_dots),
]
_ANYWHERE: list[Habit] = [
    (
        r"->\s*(?:end|done)|\*(?:ending|finish)|~\s*(?:end|the end|end\s+(?:won|lost|\".*))",
        messages.NOT_AN_ENDING,
    ),
    (r"~\s*(win|draw)\b.*", messages.outcome_without_end),
    (r"~\s*end\s+(win|lose|draw)\s+([^\"“]+)", messages.unquoted_ending),
    (r"~\s*end\s*(?:if|while|for)", messages.END_OF_BLOCK),
    (rf"(?:~\s*|\*)(?:goto|go to|jump|turn to)\s+({_N}|\d+)", messages.goto),
    (rf"(?:~\s*|\*)set\s+({_N})\s*(?:=|to\b)?\s*(.*)", messages.set_keyword),
    (rf"(?:~\s*|\*)(?:temp|var|local)\s+({_N})\s*=?\s*(.*)", messages.local_keyword),
    (rf"~\s*(?:get|give|take|add)\s+({_N})", messages.other_word_for_gain),
    (rf"~\s*(gain|lose)\s+(?:the|an?)\s+({_N})", messages.article_before_item),
    (r"~\s*(?:elseif|elsif)\s+(.*?):?", messages.other_word_for_elif),
    (r"~\s*otherwise:?|-\s*else:?|\*else", messages.OTHERWISE),
    (r"\*if\s+(.*)", messages.starred_if),
    (r"\*comment\b\s*(.*)", messages.starred_comment),
    (r"\*(?:page_break|line_break|choice|fake_choice)", messages.STARRED_LAYOUT),
    (r"\[\[(.*?)\s*(?:->|\|)\s*(.*?)\]\]", messages.bracketed_link),
    (rf"[*+]\s*\[({_NOT_A_CLAUSE}[^\]]*)\]\s*(->\s*\S+)?", messages.bracketed_label),
    (rf"\*\s*\[({_NOT_A_CLAUSE}(?:has\s|not\s|\w+\s*[<>=])[^\]]*)\](.*)", messages.condition_without_if),
    (rf"{_CONDITION}(?:=>|=<).*", messages.REVERSED_COMPARISON),
    (rf"{_CONDITION}[^=!<>]=[^=].*", messages.SINGLE_EQUALS),
    (rf"[~*].*\bhas\s+not\s+({_N}).*", messages.has_not),
    (rf"[~*].*\b(?:if|needs|not|and|or)\s+(?:have|got|own)\s+({_N}).*", messages.other_word_for_has),
    (rf".*\{{{_NOT_OURS}([^{{}}\"“:|&~!]+):([^{{}}]*)\}}.*", messages.inline_branches),
    (r".*\{!([^{}|]*)(?:\|[^{}]*)?\}.*", messages.once_only_wordings),
    (r".*\{[&~]([^{}:]*\|[^{}]*)\}.*", messages.cycle_of_wordings),
    (rf"(?!~).*\{{{_NOT_OURS}([^{{}}\"“:|]+\|(?!\|)[^{{}}\"“]*)\}}.*", messages.sequence_of_wordings),
    (r".*\bd%(?:-\d|\s+(?!(?:and|or|if|else|in|as)\b)[^\W\d]).*", messages.PERCENTILE),
    (r"(?:~|->|\*.*->)[^\"“]*[^.]\.", messages.FULL_STOP),
    (r"[~*].*\brandom\s*\(.*", messages.RANDOM),
    (r"\*.*->", messages.ARROW_TO_NOWHERE),
    (rf"~\s*({_N})\s*([-+])(?:\s*\d+|\2)", messages.sum_without_assignment),
    (r"about\s*[=:]\s*([^\"“]+)", messages.unquoted_about),
    (
        rf"~\s*((?!(?:gain|lose|let|ask|if|end|fire|return|roll|match|not|new|facing|fold)\b){_N})\s+({_N}|\d+)",
        messages.call_without_brackets,
    ),
]


def recognise(text: str, indented: bool) -> Rewording | None:
    """Return better words for a faulty line, if it has a familiar shape."""
    if len(text) >= _LONGEST:
        return None
    for pattern, wording in _ANYWHERE if indented else _AT_THE_MARGIN + _ANYWHERE:
        if found := re.fullmatch(pattern, text, re.I):
            return wording if isinstance(wording, Rewording) else wording(*found.groups(""))
    return None


def passes_for_code(text: str) -> bool:
    """Is this one of the habits that the grammar takes, so that it shows only as an unknown name?"""
    return bool(re.search(r"random\s*\(|->\s*done\s*$|\b(gain|lose) (the|an?) |\bd%", text, re.I))
