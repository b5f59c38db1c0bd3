"""The protocol: documents in, positions converted, and answers out."""

from __future__ import annotations

import asyncio
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams
from pygls.lsp.server import LanguageServer

from ...books import sources
from ...compiler.check.symbols import Reference
from ...errors import GamebookError
from ..renaming.plan import plan
from . import documents
from .documents import Home, Texts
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
    "achievement": (_COMPLETION.Value, _SYMBOL.Constant),
    "appendix": (_COMPLETION.File, _SYMBOL.Module),
    "warning": (_COMPLETION.Keyword, _SYMBOL.Key),
    "field": (_COMPLETION.Field, _SYMBOL.Field),
    "keyword": (_COMPLETION.Keyword, _SYMBOL.Key),
}
_OTHER = _COMPLETION.Variable, _SYMBOL.Variable


class Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__(
            "gamebook", version("gamebook"), text_document_sync_kind=types.TextDocumentSyncKind.Full
        )
        self.known: dict[Home, Knowledge] = {}
        self.marked: dict[Home, set[str]] = {}  # the files that have diagnostics showing
        self.timers: dict[Home, asyncio.TimerHandle] = {}

    def texts(self, home: Home) -> Texts:
        return documents.read(home, self.workspace.text_documents.values())

    def knowledge(self, home: Home) -> Knowledge:
        """Closed files change without a word from the editor, so they are read again each time."""
        texts = self.texts(home)
        if home not in self.known or self.known[home].contents != texts.contents:
            self.known[home] = Knowledge(home.book, texts.contents)
        knowledge = self.known[home]
        knowledge.uris = {knowledge.analysis.path(name): each.uri for name, each in texts.open.items()}
        return knowledge

    def file(self, uri: str) -> tuple[Knowledge, str]:
        home, name = documents.locate(uri)
        return self.knowledge(home), name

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
        return types.Location(_uri(knowledge, knowledge.analysis.path(place.file)), stretch)

    def changed(self, uri: str) -> None:
        self.check_soon(documents.locate(uri)[0], uri)

    def check_soon(self, home: Home, *edited: str) -> None:
        self.marked.setdefault(home, set()).update(edited)
        if home in self.timers:
            self.timers[home].cancel()
        self.timers[home] = asyncio.get_running_loop().call_later(_PAUSE, self._publish, home)

    def _publish(self, home: Home) -> None:
        del self.timers[home]
        self.known.pop(home, None)  # a picture may have come or gone
        found: dict[str, list[types.Diagnostic]] = {uri: [] for uri in self.marked.pop(home)}
        knowledge = self.knowledge(home)
        for d in knowledge.analysis.diagnostics if knowledge.contents and not home.is_view else ():
            severity = (
                types.DiagnosticSeverity.Error if d.severity == "error" else types.DiagnosticSeverity.Warning
            )
            stretch = self.range(d.source, d.line, d.column, d.length)
            entry = types.Diagnostic(stretch, f"{d.message}\n{d.hint}", severity, d.code, source="gamebook")
            found.setdefault(_uri(knowledge, d.file), []).append(entry)
        self.marked[home] = {uri for uri, entries in found.items() if entries}
        for uri, entries in found.items():
            self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, entries))


def _uri(knowledge: Knowledge, path: str) -> str:
    """The editor's own spelling, if it has the file open."""
    return knowledge.uris.get(path) or Path(path).absolute().as_uri()


def _watch_files(ls: Server, params: types.InitializedParams) -> None:
    workspace = ls.client_capabilities.workspace
    watching = workspace.did_change_watched_files if workspace else None
    if watching and watching.dynamic_registration:
        files = types.DidChangeWatchedFilesRegistrationOptions(
            [types.FileSystemWatcher("**/*.{book,yaml,yml}")]
        )
        wanted = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, files)
        ls.client_register_capability(types.RegistrationParams([wanted]))


def _files_changed(ls: Server, params: types.DidChangeWatchedFilesParams) -> None:
    for home in {documents.locate(each.uri)[0] for each in ls.workspace.text_documents.values()}:
        ls.check_soon(home)


def _definition(ls: Server, params: types.TextDocumentPositionParams) -> list[types.Location]:
    knowledge, file, line, column = ls.spot(params)
    name = knowledge.index.at(file, line, column)
    return [ls.location(knowledge, place) for place in (knowledge.definitions(name.key) if name else ())]


def _references(ls: Server, params: types.ReferenceParams) -> list[types.Location]:
    knowledge, file, line, column = ls.spot(
        types.TextDocumentPositionParams(params.text_document, params.position)
    )
    name = knowledge.index.at(file, line, column)
    places = knowledge.index.references(name.key) if name else []
    return [ls.location(knowledge, p) for p in places if params.context.include_declaration or not p.defines]


def _rename(ls: Server, params: types.RenameParams) -> types.WorkspaceEdit:
    knowledge, file, line, column = ls.spot(
        types.TextDocumentPositionParams(params.text_document, params.position)
    )
    home, name = documents.locate(params.text_document.uri)[0], knowledge.index.at(file, line, column)
    try:
        if home.is_view:
            raise GamebookError("this is only a view of a file; rename in the file itself")
        if name is None:
            raise GamebookError("there is no name here to rename")
        if unreadable := ls.texts(home).unreadable:
            raise unreadable
        scripts = documents.others_in(home, ls.workspace.text_documents.values())
        unsaved = {file: sources.decode(file, each.source.encode()) for file, each in scripts.items()}
        planned = plan(knowledge.index, name.key, params.new_name, unsaved, with_scripts=home.uri is None)
        now = ls.texts(home)
        if now.contents != knowledge.contents:
            raise GamebookError("a file of this book has just changed; try again")
    except GamebookError as error:
        raise JsonRpcInvalidParams(str(error)) from None
    changes: dict[str, list[types.TextEdit]] = {}
    for file, edits in planned.edits.items():
        lines = planned.texts[file].split("\n")
        uri = scripts[file].uri if file in scripts else _uri(knowledge, knowledge.analysis.path(file))
        changes[uri] = [
            types.TextEdit(ls.range(lines[edit.line - 1], edit.line, edit.column, edit.length), edit.text)
            for edit in edits
        ]
    for note in planned.notes:
        ls.window_show_message(types.ShowMessageParams(types.MessageType.Info, note))
    workspace = ls.client_capabilities.workspace
    if not (workspace and workspace.workspace_edit and workspace.workspace_edit.document_changes):
        return types.WorkspaceEdit(changes)
    # The editor refuses if typing went on.
    versions = {each.uri: each.version for each in (now.open | scripts).values()}
    return types.WorkspaceEdit(
        document_changes=[
            types.TextDocumentEdit(
                types.OptionalVersionedTextDocumentIdentifier(uri=uri, version=versions.get(uri)), edits
            )
            for uri, edits in changes.items()
        ]
    )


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
    server.feature(types.INITIALIZED)(_watch_files)
    server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)(_files_changed)
    server.feature(types.TEXT_DOCUMENT_DEFINITION)(_definition)
    server.feature(types.TEXT_DOCUMENT_REFERENCES)(_references)
    server.feature(types.TEXT_DOCUMENT_RENAME)(_rename)
    server.feature(types.TEXT_DOCUMENT_HOVER)(_hover)
    server.feature(
        types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=[">", ".", "{"])
    )(_completion)
    server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)(_outline)
    return server
