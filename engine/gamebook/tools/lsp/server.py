"""The protocol: documents in, positions converted, and answers out."""

from __future__ import annotations

import asyncio
import os
from importlib.metadata import version

from lsprotocol import types
from pygls import uris
from pygls.exceptions import JsonRpcInvalidParams
from pygls.lsp.server import LanguageServer

from ... import sources
from ...compiler.symbols import Reference
from ...runtime.errors import GamebookError
from .knowledge import Knowledge

_PAUSE = 0.2  # seconds without typing before a book is checked
_COMPLETION = types.CompletionItemKind
_SYMBOL = types.SymbolKind
_KINDS = {
    "page": (_COMPLETION.File, _SYMBOL.Module),
    "rule": (_COMPLETION.Function, _SYMBOL.Function),
    "function": (_COMPLETION.Function, _SYMBOL.Function),
    "table": (_COMPLETION.Function, _SYMBOL.Array),
    "kind": (_COMPLETION.Class, _SYMBOL.Class),
    "thing": (_COMPLETION.Constant, _SYMBOL.Object),
    "words": (_COMPLETION.Enum, _SYMBOL.Enum),
    "word": (_COMPLETION.EnumMember, _SYMBOL.EnumMember),
    "event": (_COMPLETION.Event, _SYMBOL.Event),
    "field": (_COMPLETION.Field, _SYMBOL.Field),
    "keyword": (_COMPLETION.Keyword, _SYMBOL.Key),
}
_OTHER = _COMPLETION.Variable, _SYMBOL.Variable


def _path(uri: str) -> str:
    return os.path.abspath(uris.to_fs_path(uri) or "untitled.book")


def book_of(path: str) -> sources.Book:
    """A file belongs to the nearest folder that has a book.yaml; failing that, it is a book by itself."""
    folder = os.path.dirname(path)
    while not any(os.path.isfile(os.path.join(folder, name)) for name in sources.MANIFESTS):
        if folder == os.path.dirname(folder):
            return sources.Book(path)
        folder = os.path.dirname(folder)
    return sources.Book(folder)


class Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__(
            "gamebook", version("gamebook"), text_document_sync_kind=types.TextDocumentSyncKind.Full
        )
        self.known: dict[sources.Book, Knowledge] = {}
        self.marked: dict[sources.Book, set[str]] = {}  # the files that have diagnostics showing
        self.timers: dict[sources.Book, asyncio.TimerHandle] = {}

    def knowledge(self, book: sources.Book) -> Knowledge:
        if book not in self.known:
            try:
                contents = book.read()
            except sources.Unreadable:  # a file that was never saved, perhaps
                contents = {}
            for uri, document in self.workspace.text_documents.items():
                if book_of(_path(uri)) == book:
                    contents[self._name(book, uri)] = document.source.encode("utf-8", "replace")
            self.known[book] = Knowledge(book, contents)
        return self.known[book]

    def _name(self, book: sources.Book, uri: str) -> str:
        return os.path.relpath(_path(uri), book.folder).replace(os.sep, "/")

    def file(self, uri: str) -> tuple[Knowledge, str]:
        book = book_of(_path(uri))
        return self.knowledge(book), self._name(book, uri)

    def uri(self, path: str) -> str:
        """The editor's own spelling, if it has the file open."""
        known = (uri for uri in self.workspace.text_documents if _path(uri) == os.path.abspath(path))
        document = next(known, None)
        return self.workspace.text_documents[document].uri if document else uris.from_fs_path(path) or path

    def spot(self, params: types.TextDocumentPositionParams) -> tuple[Knowledge, str, int, int]:
        knowledge, file = self.file(params.text_document.uri)
        text, units = (
            knowledge.line(file, params.position.line + 1),
            self.workspace.position_codec.client_num_units,
        )
        column, left = 1, params.position.character
        while column <= len(text) and (left := left - units(text[column - 1])) >= 0:
            column += 1
        return knowledge, file, params.position.line + 1, column

    def range(self, text: str, line: int, column: int, length: int) -> types.Range:
        units = self.workspace.position_codec.client_num_units
        start, end = (
            types.Position(max(0, line - 1), units(text[:at])) for at in (column - 1, column - 1 + length)
        )
        return types.Range(start, end)

    def location(self, knowledge: Knowledge, place: Reference) -> types.Location:
        stretch = self.range(knowledge.line(place.file, place.line), place.line, place.column, place.length)
        return types.Location(self.uri(knowledge.analysis.path(place.file)), stretch)

    def changed(self, uri: str) -> None:
        book = book_of(_path(uri))
        self.known.pop(book, None)
        if book in self.timers:
            self.timers[book].cancel()
        self.timers[book] = asyncio.get_running_loop().call_later(_PAUSE, self._publish, book, uri)

    def _publish(self, book: sources.Book, edited: str) -> None:
        found: dict[str, list[types.Diagnostic]] = {uri: [] for uri in {edited, *self.marked.get(book, ())}}
        for d in self.knowledge(book).analysis.diagnostics:
            severity = (
                types.DiagnosticSeverity.Error if d.severity == "error" else types.DiagnosticSeverity.Warning
            )
            stretch = self.range(d.source, d.line, d.column, d.length)
            entry = types.Diagnostic(stretch, f"{d.message}\n{d.hint}", severity, d.code, source="gamebook")
            found.setdefault(self.uri(d.file), []).append(entry)
        self.marked[book] = {uri for uri, entries in found.items() if entries}
        for uri, entries in found.items():
            self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, entries))


def _definition(ls: Server, params: types.TextDocumentPositionParams) -> list[types.Location]:
    knowledge, file, line, column = ls.spot(params)
    name = knowledge.at(file, line, column)
    return [ls.location(knowledge, place) for place in (knowledge.definitions(name.key) if name else ())]


def _references(ls: Server, params: types.ReferenceParams) -> list[types.Location]:
    knowledge, file, line, column = ls.spot(
        types.TextDocumentPositionParams(params.text_document, params.position)
    )
    name = knowledge.at(file, line, column)
    places = knowledge.references(name.key) if name else []
    return [ls.location(knowledge, p) for p in places if params.context.include_declaration or not p.defines]


def _rename(ls: Server, params: types.RenameParams) -> types.WorkspaceEdit:
    knowledge, file, line, column = ls.spot(
        types.TextDocumentPositionParams(params.text_document, params.position)
    )
    name = knowledge.at(file, line, column)
    try:
        if name is None:
            raise GamebookError("there is no name here to rename")
        places = knowledge.rename(name.key, params.new_name)
    except GamebookError as error:
        raise JsonRpcInvalidParams(str(error)) from None
    changes: dict[str, list[types.TextEdit]] = {}
    for location in (ls.location(knowledge, place) for place in places):
        changes.setdefault(location.uri, []).append(types.TextEdit(location.range, params.new_name))
    return types.WorkspaceEdit(changes)


def _hover(ls: Server, params: types.TextDocumentPositionParams) -> types.Hover | None:
    knowledge, file, line, column = ls.spot(params)
    text = knowledge.hover(file, line, column)
    return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text)) if text else None


def _completion(ls: Server, params: types.TextDocumentPositionParams) -> list[types.CompletionItem]:
    knowledge, file, line, column = ls.spot(params)
    found = knowledge.completions(file, line, column)
    return [types.CompletionItem(name, kind=_KINDS.get(sort, _OTHER)[0], detail=sort) for name, sort in found]


def _outline(ls: Server, params: types.DocumentSymbolParams) -> list[types.DocumentSymbol]:
    knowledge, file = ls.file(params.text_document.uri)
    found = []
    for symbol, place, last in knowledge.outline(file):
        text = knowledge.line(file, last)
        whole = types.Range(types.Position(place.line - 1, 0), ls.range(text, last, 1, len(text)).end)
        kind, name = _KINDS.get(symbol.sort, _OTHER)[1], ls.location(knowledge, place).range
        found.append(types.DocumentSymbol(knowledge.spelling(symbol), kind, whole, name, symbol.noun))
    return found


def create() -> Server:
    server = Server()
    for method in (
        types.TEXT_DOCUMENT_DID_OPEN,
        types.TEXT_DOCUMENT_DID_CHANGE,
        types.TEXT_DOCUMENT_DID_SAVE,
        types.TEXT_DOCUMENT_DID_CLOSE,
    ):
        server.feature(method)(lambda params: server.changed(params.text_document.uri))
    server.feature(types.TEXT_DOCUMENT_DEFINITION)(_definition)
    server.feature(types.TEXT_DOCUMENT_REFERENCES)(_references)
    server.feature(types.TEXT_DOCUMENT_RENAME)(_rename)
    server.feature(types.TEXT_DOCUMENT_HOVER)(_hover)
    server.feature(
        types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=[">", ".", "{"])
    )(_completion)
    server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)(_outline)
    return server
