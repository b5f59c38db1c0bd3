"""A checked book's declarations, as its Program's Outline."""

from __future__ import annotations

from ...runtime.program import outline
from ...runtime.values import ITEM
from ..check.book import CheckedBook, Members
from ..check.call_graph import CallGraph
from ..check.symbols import Symbol
from ..syntax import tree

_PACK_LABEL = "Pack"


def emit_outline(
    book: CheckedBook,
    graph: CallGraph,
    about: outline.About,
    edition: str,
    start: str | None,
    titles: dict[str, str | None],
    endings: list[outline.KnownEnding],
) -> outline.Outline:
    symbols = book.symbols
    variables = [_variable(book, symbol) for symbol in symbols.of_sort("stat", "var")]
    watchers = [when.condition for when in book.whens]
    watchers += [end for each in variables for end in (each.low, each.high) if isinstance(end, str)]
    pictures = {path for facts in book.facts.values() for path, _ in facts.pictures}
    return outline.Outline(
        version=outline.VERSION,
        about=about,
        edition=edition,
        start=start,
        pages=list(titles),
        titles=list(titles.values()),
        old_names=list(book.renamed),
        new_names=list(book.renamed.values()),
        pictures=sorted(pictures | {about.cover} if about.cover else pictures),
        variables=variables,
        words=[
            _word_list(symbol.declaration)
            for symbol in symbols.of_sort("words")
            if isinstance(symbol.declaration, tree.Words)
        ],
        kinds=[_kind(book, graph, kind) for kind in symbols.kinds_parents_first()],
        things=[_thing(book, graph, thing) for thing in symbols.of_sort("thing")],
        groups=[label for kind in symbols.of_sort("kind") if (label := _kind_label(book, kind))],
        appendices=book.appendices,
        whens=[
            outline.When(when.key, when.condition, when.body, personal="me" in graph.reads[when.condition])
            for when in book.whens
        ],
        watched=sorted({read for routine in watchers for read in graph.reads[routine]}),
        handlers=_handlers(book.handlers),
        achievements=book.achievements,
        endings=endings,
    )


def known_endings(book: CheckedBook, reached: set[str], files: list[str]) -> list[outline.KnownEnding]:
    """Return each distinct ending that play can reach, in the order of the files."""
    positions = {file: position for position, file in enumerate(files)}
    found = sorted(
        (positions[facts.file], ending)
        for facts in book.facts.values()
        if facts.owner in reached
        for ending in facts.endings
    )
    distinct = dict.fromkeys((ending.outcome, ending.title) for _, ending in found)
    return [outline.KnownEnding(outcome, title) for outcome, title in distinct]


def _variable(book: CheckedBook, symbol: Symbol) -> outline.Variable:
    details = book.variables[symbol.name]
    return outline.Variable(
        name=symbol.name,
        label=details.label,
        about=details.about,
        type=symbol.type.name,
        family=symbol.type.of if symbol.type.name == "word" else None,
        shared=symbol.sort == "var",
        derived=symbol.derived,
        low=details.low,
        high=details.high,
    )


def _word_list(node: tree.Words) -> outline.WordList:
    labels = [
        str(word.label.value)
        if isinstance(word.label, tree.Constant)
        else _spelling(word.line, word.name).replace("_", " ")
        for word in node.words
    ]
    return outline.WordList(node.name.name, [word.name.name for word in node.words], labels)


def _kind_label(book: CheckedBook, kind: Symbol) -> str | None:
    return _PACK_LABEL if kind.name == ITEM else book.members[kind.name].label


def _kind(book: CheckedBook, graph: CallGraph, kind: Symbol) -> outline.KindDeclaration:
    parent, members = kind.kind.name if kind.kind else None, _members(book.members[kind.name], graph)
    return outline.KindDeclaration(
        kind.name, _kind_label(book, kind), parent, kind.each_player, members, kind.says_unique
    )


def _thing(book: CheckedBook, graph: CallGraph, thing: Symbol) -> outline.ThingDeclaration:
    assert thing.at and thing.kind
    members = _members(book.members[thing.name], graph)
    return outline.ThingDeclaration(
        thing.name, _spelling(thing.line, thing.at), thing.kind.name, members, thing.says_unique
    )


def _members(members: Members, graph: CallGraph) -> outline.Members:
    fields = []
    for name, field in members.fields.items():
        assert field, "only a mistake leaves a field unchecked"
        rolled = field.routine is not None and bool(graph.actions[field.routine])
        fields.append(outline.Field(name, field.constant, field.routine, field.derived, rolled))
    return outline.Members(fields, _handlers(members.handlers), members.actions)


def _handlers(handlers: list[tuple[str, str]]) -> list[outline.Handler]:
    return [outline.Handler(event, routine) for event, routine in handlers]


def _spelling(line: tree.Line, name: tree.Name) -> str:
    return line.text[name.start : name.end]
