"""Finding, in prose, what the author did not mean the player to read."""

from __future__ import annotations

import re

from ...diagnostics import lint_messages as messages
from ..syntax import tree
from ..syntax.report import Report

_TAGS = "a|b|i|u|s|p|em|strong|br|hr|div|span|img|font|center|small|big|sub|sup|blockquote|h[1-6]|ul|ol|li"
_MACROS = (
    "set|put|if|else|else-if|unless|print|display|either|random|go-?to|link[-a-z]*|click[-a-z]*|live|for"
)
_SORTS = {
    "link": r"\[\[[^\[\]]+\]\]",
    "macro": rf"\((?:{_MACROS}):[^)]*\)?|<</?[a-z=][^<>]*>>",
    "variable": r"(?<![\w$])\$[A-Za-z_]\w+",
    "tag": rf"(?i:</?(?:{_TAGS})(?:\s+[-\w]+=[^<>]*)?\s*/?>)|"
    rf"\[(?:[biu]|url|color)(?:=\S{{1,200}}?)?\](?=.{{0,200}}\[/)",
    "entity": r"&(?:[a-z]{2,6}|#\d{2,5});",
    "emphasis": r"(?<!\w)__?[^\W_](?:[^_]*[^\s_])?__?(?!\w)",
    "web_link": r"\[[^\[\]]+\]\((?:https?:[^()\s]+|[^()\s]+\.\w{2,4})\)",
    "heading": r"^#{1,6} +\S.*|^={2,} *\w.*",
    "glue": r"^<>|<>$",
    "comment": r"<!--|/%.{0,200}%/",
    "note": r"\b(?:TODO|FIXME)\b:?",
    "slashes": r"(?<=\s)//(?:\s.*|[^\W\d].*)",
}
_MARKUP = re.compile("|".join(f"(?P<{sort}>{pattern})" for sort, pattern in _SORTS.items()))
# All but a note hold one of these. Most prose has none, and so is spared the search above,
# which would add a fifth to the time that the benchmark's book takes to compile.
_SIGN = re.compile(r"[\[(<$&_#=/]")


def check_markup(report: Report, prose: tree.Prose, line: tree.Line, start: int = 0) -> None:
    """Look over one of the lines that some prose is on, and report each sort of markup once."""
    if not (_SIGN.search(line.text, start) or "TODO" in line.text or "FIXME" in line.text):
        return
    reported: set[str] = set()
    wordings: list[tree.Wording] | None = None
    at = start
    while found := _MARKUP.search(line.text, at):
        if wordings is None:
            pieces = (node for run in prose for node in tree.walk(run))
            wordings = [each for each in pieces if isinstance(each, tree.Wording) and each.line is line]
        sort, first = str(found.lastgroup), found.start()
        is_escaped = line.text[first - 1 : first] == "\\"
        if is_escaped or not any(each.start <= first < each.end for each in wordings):
            at = first + 1
            continue
        at = found.end()
        if sort not in reported:
            reported.add(sort)
            message = messages.COMMENT_IN_PROSE if sort == "slashes" else messages.foreign_markup(sort)
            report.add(message, line, tree.Stretch(*found.span()))
