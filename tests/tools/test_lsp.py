"""The language server, over its real standard input and output."""

import json
import signal
import subprocess

import pytest

from helpers import COMMAND, write

PAGES = """\
page quay:
    🎲 नाम {gold} and {2d6 + 1}.
    * [try 2d6 <= gold] Go -> cellar
page cellar:
    ~ gold += 1
    ~ end win
"""


class Editor:
    def __init__(self, process, folder):
        self.process, self.folder, self.requests = process, folder, 0

    def uri(self, name):
        return (self.folder / name).as_uri()

    def send(self, method, params, **more):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def wait(self, wanted):
        while True:
            headers = dict(
                line.split(b": ") for line in iter(lambda: self.process.stdout.readline().strip(), b"")
            )
            if wanted(message := json.loads(self.process.stdout.read(int(headers[b"Content-Length"])))):
                return message

    def call(self, method, params):
        self.requests += 1
        self.send(method, params, id=self.requests)
        reply = self.wait(lambda message: message.get("id") == self.requests)
        return reply.get("error") or reply["result"]

    def at(self, feature, line, character, **more):
        place = {
            "textDocument": {"uri": self.uri("pages.book")},
            "position": {"line": line, "character": character},
        }
        return self.call(f"textDocument/{feature}", place | more)

    def type(self, text):
        document = {"uri": self.uri("pages.book"), "version": self.requests + 2}
        self.send("textDocument/didChange", {"textDocument": document, "contentChanges": [{"text": text}]})
        return self.diagnostics()

    def diagnostics(self):
        return self.wait(lambda message: message.get("params", {}).get("uri") == self.uri("pages.book"))[
            "params"
        ]["diagnostics"]


@pytest.fixture
def editor(tmp_path):
    folder = tmp_path / "mon récit"
    write(folder / "book.yaml", "start: quay")
    write(folder / "stats.book", '// Buys passage.\nstat gold "Gold" = 7\nstat luck "Luck" = 1\n')
    write(folder / "pages.book", PAGES)
    with subprocess.Popen([*COMMAND, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        before = signal.signal(signal.SIGALRM, lambda *_: process.kill())
        signal.alarm(60)
        editor = Editor(process, folder)
        editor.call("initialize", {"processId": None, "rootUri": folder.as_uri(), "capabilities": {}})
        editor.send("initialized", {})
        document = {"uri": editor.uri("pages.book"), "languageId": "gamebook", "version": 1, "text": PAGES}
        editor.send("textDocument/didOpen", {"textDocument": document})
        assert editor.diagnostics() == []
        yield editor
        editor.call("shutdown", None)
        editor.send("exit", None)
    signal.alarm(0)
    signal.signal(signal.SIGALRM, before)


def span(place):
    start, end = place["range"]["start"], place["range"]["end"]
    return start["line"], start["character"], end["character"]


def test_diagnostics_follow_the_typing_in_utf_16_units(editor):
    [found] = editor.type(PAGES.replace("{gold}", "{glod}"))
    assert (found["code"], span(found)) == ("unknown-name", (1, 12, 16))  # the die takes two units
    assert 'did you mean "gold"' in found["message"]
    assert editor.type(PAGES) == []


def test_definition_and_references_cross_files(editor):
    [place] = editor.at("definition", 1, 16)
    assert (place["uri"], span(place)) == (editor.uri("stats.book"), (1, 5, 9))
    uses = editor.at("references", 4, 7, context={"includeDeclaration": False})
    assert list(map(span, uses)) == [(1, 12, 16), (2, 18, 22), (4, 6, 10)]


def test_rename_reaches_the_manifest_and_refuses_harm(editor):
    changes = editor.at("rename", 0, 6, newName="harbour")["changes"]
    assert {uri: list(map(span, edits)) for uri, edits in changes.items()} == {
        editor.uri("pages.book"): [(0, 5, 9)],
        editor.uri("book.yaml"): [(0, 7, 11)],
    }
    assert "would break" in editor.at("rename", 4, 7, newName="luck")["message"]
    assert "not a name" in editor.at("rename", 4, 7, newName="two words")["message"]


def test_hover_shows_the_declaration_or_the_odds(editor):
    assert "Buys passage" in editor.at("hover", 1, 13)["contents"]["value"]
    assert "From 3 to 13; mean 8" in editor.at("hover", 1, 24)["contents"]["value"]
    assert "58% (7/12)" in editor.at("hover", 2, 8)["contents"]["value"]


def test_completion_suits_the_place(editor):
    def names(line, character):
        return [item["label"] for item in editor.at("completion", line, character)]

    assert names(2, 32) == ["quay", "cellar"]
    assert {"gold", "luck", "count"} <= set(names(4, 8))
    assert names(1, 20) == []  # prose


def test_the_outline(editor):
    found = editor.call("textDocument/documentSymbol", {"textDocument": {"uri": editor.uri("pages.book")}})
    assert [(entry["name"], entry["range"]["end"]["line"]) for entry in found] == [("quay", 2), ("cellar", 5)]
