"""Files as people really save them play like the clean file, or get a message that names the line."""

import json
import re
import unicodedata

import pytest

from gamebook import BookError, Game, load
from gamebook.books import shelf, sources
from gamebook.compiler.build import analyse
from gamebook.tools import scripts, testing
from helpers import LIGHTHOUSE, gamebook, play_json, view, write

CLEAN = LIGHTHOUSE.read_text().replace("gaff", "gäff").replace("A chandler", "A “café” owner")


def in_code(old, new):
    return lambda text: "\n".join(
        line.replace(old, new) if re.match(r"\s*(~|->|\d)|\S", line) else line for line in text.split("\n")
    )


def indented(*units):
    return lambda text: re.sub(r"(?m)^(    )+", lambda m: "".join((units * 9)[: len(m[0]) // 4]), text)


ENCODINGS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be with no bom": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "no final newline": lambda text: text.rstrip().encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\u00a0\n").encode(),
    "no-break spaces": lambda text: re.sub(r"(?m)^ +", lambda m: "\u00a0" * len(m[0]), text).encode(),
    "zero-width spaces": lambda text: text.replace("\n", "\n\u200b").encode(),
}
TYPINGS = {
    "tabs": indented("\t"),
    "two spaces": indented("  "),
    "tabs and spaces": indented("\t", "  "),
    "a tab on some lines": lambda text: text.replace("\n        ~ gain", "\n\t\t~ gain"),
    "curly quotes": lambda text: re.sub(r'"([^"\n]*)"', r"“\1”", text),
    "arrows": lambda text: text.replace("->", "→"),
    "dashed arrows": lambda text: text.replace("->", "–>"),
    "en dashes": in_code("2-5", "2–5"),
    "minus signs": in_code("-=", "−="),
    "capital dice": lambda text: text.replace("d6", "D6"),
    "no-break spaces in code": in_code(" = ", "\u00a0=\u200b "),
    "a no-break space after a star": lambda text: text.replace("* ", "*\u00a0"),
    "capitals": in_code("health", "HEALTH"),
    "decomposed names": in_code("gain gäff", unicodedata.normalize("NFD", "gain gäff")),
}


def games(path):
    program, seen = load(path), []
    for seed in range(12):
        game = Game(program, seed)
        while not game.scene.ending:
            seen.append(view(game.scene))
            game.answer(1)
        seen.append(view(game.scene))
    return seen


@pytest.mark.parametrize("name", [*ENCODINGS, *TYPINGS])
def test_a_book_plays_the_same(tmp_path, name):
    data = ENCODINGS[name](CLEAN) if name in ENCODINGS else TYPINGS[name](CLEAN).encode()
    assert data != CLEAN.encode()
    (tmp_path / "Mon récit.BOOK").write_bytes(data)
    assert games(tmp_path / "Mon récit.BOOK") == games(write(tmp_path / "clean.book", CLEAN))


@pytest.mark.parametrize("name", ENCODINGS)
def test_a_manifest_and_a_script_read_the_same(tmp_path, name):
    write(tmp_path / "b" / "a.book", CLEAN)
    (tmp_path / "b" / "book.yaml").write_bytes(
        ENCODINGS[name]("title: Café 2:30\nlanguage: no\nplayers: 1–2\n")
    )
    (tmp_path / "s.yaml").write_bytes(
        ENCODINGS[name]("steps:\n  - choose: “Rummage”\n    expect:\n      pack: {gäff: 1}\n")
    )
    analysis = analyse(sources.find(tmp_path / "b"))
    assert (analysis.program.title, analysis.program.language, analysis.program.players) == (
        "Café 2:30",
        "no",
        range(1, 3),
    )
    assert testing.run(analysis, *scripts.read(str(tmp_path / "s.yaml"))).scene.pack == {"gäff": 1}


@pytest.mark.parametrize(
    ("code_page", "language", "prose"),
    [
        ("cp1252", None, "Vous êtes près de la rivière."),
        ("cp1252", None, "Il caffè è freddo."),
        ("cp1252", None, "El niño señala la montaña."),
        ("cp1252", "no", "Du står på brygga og ser ut over sjøen."),
        ("cp1250", None, "Strażnik pyta, skąd przybyłeś."),
        ("cp1250", "pl", "Twój koń jest zmęczony."),
        ("cp1250", "cs-CZ", "Dveře jsou zamčené."),
        ("cp1251", None, "Привет, мир"),
        ("cp1251", "ru", "Я"),
    ],
)
def test_a_windows_code_page_is_read(tmp_path, code_page, language, prose):
    (tmp_path / "a.book").write_bytes(f"page p:\r\n {prose}\r\n ~ end win".encode(code_page))
    manifest = f"title: {prose}\n" + (f"language: {language}" if language else "")
    (tmp_path / "book.yaml").write_bytes(manifest.encode(code_page))
    program = load(tmp_path)
    assert Game(program).scene.text == [prose]
    assert program.title == shelf.cover(sources.find(tmp_path)).title == prose


def test_a_script_may_be_indented_with_tabs(tmp_path):
    path = write(tmp_path / "s.yaml", "steps:\n\t- choose: Rummage\n\t\texpect:\n\t\t\tpack: {gaff: 1}\n")
    assert testing.run(analyse(sources.find(LIGHTHOUSE)), *scripts.read(str(path))).scene.pack == {"gaff": 1}


@pytest.mark.parametrize(
    ("data", "line", "words"),
    [
        (b"page p:\n    ~ if true:\n        * A\n            B\n\t\tC\n    ~ end win", 5, "width of a tab"),
        ("page p:\n é\n".encode() + b" \xe9\n ~ end win", 3, "save the file as UTF-8"),
        (b"{\\rtf1 page p:}", 1, "plain text"),
        (b"page p:\n" + b" words\n" * 50 + b"\0", 52, "not a text file"),
    ],
)
def test_what_is_truly_unclear_is_refused_with_its_line(tmp_path, data, line, words):
    (tmp_path / "a.book").write_bytes(data)
    with pytest.raises(BookError, match=words) as caught:
        load(tmp_path / "a.book")
    assert caught.value.diagnostics[0].line == line


def test_backups_and_hidden_files_are_ignored_and_files_go_in_path_order(tmp_path):
    for name in (
        "a.book~",
        ".a.book",
        "._a.book",
        "#a.book#",
        "~$a.book",
        "a - Copy.book",
        "a.book.bak",
        ".git/a.book",
    ):
        write(tmp_path / "b" / name, "not a book")
    write(tmp_path / "b" / "Z.book", "page last:\n ~ end win")
    write(tmp_path / "b" / "deep" / "a.BOOK", "page first:\n -> last")
    assert load(tmp_path / "b").start == "first"


def test_a_link_out_of_the_folder_is_not_read(tmp_path):
    write(tmp_path / "b" / "a.book", "page p:\n ~ end win")
    (tmp_path / "b" / "b.book").symlink_to(write(tmp_path / "secret", "hunter2"))
    stderr = gamebook("check", tmp_path / "b", status=1).stderr
    assert "leads outside" in stderr and "hunter2" not in stderr


def test_control_characters_never_reach_the_terminal(tmp_path):
    write(tmp_path / "b" / "book.yaml", 'title: "T\\e[2J"')
    write(
        tmp_path / "b" / "\x1b[2J.book",
        'page p "\x9b":\n A\x1b]0;x\x07\u202e\n ~ ask n "?"\n {n}\n * {1 / 0} -> p',
    )
    played = gamebook("play", tmp_path / "b", stdin="\x1b[31m\n", status=1)
    checked = gamebook("check", tmp_path / "b")
    assert "control-character" in checked.stderr
    assert not re.search(
        "[\x07\x1b\x9b\u202e]", played.stdout + checked.stderr + gamebook("map", tmp_path / "b").stdout
    )


class TestTheCache:
    @pytest.fixture
    def book(self, tmp_path):
        write(tmp_path / "b" / "a.book", "page a:\n {n + 1} {luck()}\n -> b")
        write(tmp_path / "b" / "b.book", "stat n = 1\nrule luck():\n ~ return 7\npage b:\n ~ end win")
        assert play_json(tmp_path / "b")[0]["text"] == ["2 7"]
        return tmp_path / "b"

    @pytest.mark.parametrize(
        "damage", [lambda data: data[:-9], lambda data: data.replace(b"7]", b"8]"), lambda _: b""]
    )
    def test_damage_is_rebuilt(self, book, home, damage):
        for path in (home / "cache").glob("*/*"):
            path.write_bytes(damage(path.read_bytes()))
        assert play_json(book)[0]["text"] == ["2 7"]

    @pytest.mark.parametrize(
        ("old", "new", "code"),
        [
            ("page b", "page c", "unknown-name"),
            ("n = 1", 'n = "1"', "type"),
            ("luck()", "luck(x)", "arguments"),
        ],
    )
    def test_an_unchanged_file_is_checked_against_the_edit(self, book, old, new, code):
        write(book / "b.book", (book / "b.book").read_text().replace(old, new))
        found = json.loads(gamebook("check", book, "--json", status=1).stdout)[0]
        assert (found["file"], found["code"]) == (str(book / "a.book"), code)

    def test_a_compiled_book_starts_without_the_heavy_libraries(self, book):
        imported = gamebook("play", book, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
        assert "gamebook.play.game" in imported
        assert not re.search(
            r"\| +(lark|yaml|flask|prompt_toolkit|wcwidth|charset_normalizer)$", imported, re.M
        )
