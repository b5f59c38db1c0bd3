"""A stranger's book is safe to open: past a limit, the refusal is clear, under a cap on memory and time."""

import json
import resource

import pytest

from gamebook import Game, load
from helpers import LIGHTHOUSE, gamebook, write


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (600 * 2**20, 600 * 2**20))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def refusal(*arguments):
    return gamebook(*arguments, status=1, preexec_fn=capped).stderr


def page(body):
    return f"page p:\n{body}\n ~ end win\n"


CHECKED = {
    "long line": (page(" " + "a" * 30_000), "longer than 20,000"),
    "deep blocks": (
        page("\n".join(" " * n + "~ if true:" for n in range(1, 500)) + " A"),
        "more than 40 deep",
    ),
    "deep colons": (page(" " + "~ if true: " * 1_500 + "A"), "more than 40 deep"),
    "deep brackets": (page(" {" + "[" * 5_000 + "]" * 5_000 + "}"), "more than 100 deep"),
    "long sum": (page(" {" + "+".join(["1"] * 5_000) + "}"), "more than 100 deep"),
    "deep text": (page(" " + '{"' * 3_000 + '"}' * 3_000), "nested too deeply"),
    "huge number": (page(" {" + "9" * 6_000 + "}"), "beyond 1,000,000,000,000,000"),
    "many dice": (page(" {5000d6}"), "0 to 1,000 dice"),
    "many sides": (page(" {d9999999}"), "1,000,000 sides"),
    "huge rows": (page(" ~ roll 1000d1000000 * 1000d1000000:\n  1: A"), "no row for"),
    "deep kinds": (
        "kind k0\n" + "".join(f"kind k{n + 1} is k{n}\n" for n in range(900)) + page(""),
        "20 deep",
    ),
    "many lines": (page(" a\n" * 1_100_000), "1,000,000 lines"),
    "many declarations": ("item a\n" * 200_000, "100,000 declarations"),
    "many mistakes": (page("".join(f" {{n{n}}}\n\n" for n in range(50_000))), "and perhaps more"),
}
PLAYED = {
    "endless loop": (page(" ~ while true: ~ let x = 1"), "without stopping"),
    "endless jumps": ("page p:\n -> p", "without stopping"),
    "endless turns": ("page p:\n ~ end turn", "without stopping"),
    "endless prose": (page(" ~ while true: Words."), "written too much"),
    "endless dice": (page(" ~ while true: ~ let x = secret 1000d6!2"), "without stopping"),
    "forking rule": (
        "rule f(n):\n ~ return 1 if n == 0 else f(n - 1) + f(n - 1)\n" + page(" {f(60)}"),
        "without stopping",
    ),
    "forking stats": (
        "stat s0 = 0\n" + "".join(f"stat s{n + 1} is s{n} + s{n}\n" for n in range(60)) + page(" {s60}"),
        "without stopping",
    ),
    "growing number": (page(" ~ let n = 2\n ~ while true: ~ n = n * n"), "beyond"),
    "growing text": (page(' ~ let t = "a"\n ~ while true: ~ t += t'), "longer than 100,000"),
    "growing list": (page(" ~ let xs = [1]\n ~ while true: ~ xs += xs"), "10,000 elements"),
    "nesting list": (page(" ~ let xs = []\n ~ while true: ~ xs = [xs, xs]"), "10,000 elements"),
    "huge range": (page(" {count(1..999999999999)}"), "10,000 elements"),
    "huge pack": ("item a\n" + page(" ~ gain 999999999 a"), "at most 10,000"),
    "huge menu": (page(" * [for n in 1..9999] {n}"), "1,000 choices"),
    "computed dice": (page(" ~ let n = 999999\n {(n)d6}"), "0 to 1,000 dice"),
    "breeding copies": ("kind k:\n young = 2 of rat\nk rat\n" + page(" ~ let r = new rat"), "deep"),
    "label of itself": ('item a:\n label = "{self}"\n' + page(" {a}"), "deep"),
}


@pytest.mark.parametrize("name", [*CHECKED, *PLAYED])
def test_a_book_past_a_limit_is_refused(tmp_path, name):
    text, words = (CHECKED | PLAYED)[name]
    assert words in refusal("check" if name in CHECKED else "play", write(tmp_path / "a.book", text))


def test_a_long_chain_of_rules_is_no_trouble_to_check(tmp_path):
    rules = (
        "".join(f"rule r{n}():\n ~ return r{n + 1}()\n" for n in range(3_000))
        + "rule r3000():\n ~ return d6\n"
    )
    book = write(tmp_path / "a.book", rules + "page p:\n * [if r0() > 1] A\n ~ end win")
    assert "cannot roll dice" in refusal("check", book)


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "a.book").open("wb") as file:
        file.truncate(2**31)
    assert "limit of 64 MB" in refusal("check", tmp_path / "a.book")
    assert "limit of 8 MB" in refusal("saves", "import", LIGHTHOUSE, tmp_path / "a.book")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)), "aliases"),
        ("title: " + "[" * 5_000, "nested more than"),
        ("title: &a [*a]", "needs quotes"),
        ("title: !!python/object/apply:os.getcwd []", "needs quotes"),
    ],
    ids=["aliases", "depth", "cycle", "tag"],
)
def test_hostile_yaml_is_refused_in_a_manifest_and_in_a_script(tmp_path, text, words):
    write(tmp_path / "b" / "a.book", page(""))
    script = write(tmp_path / "b" / "book.yaml", text)
    assert words in refusal("check", tmp_path / "b")
    assert words in refusal("test", LIGHTHOUSE, script)


def test_odds_past_the_budget_are_refused():
    assert "too many outcomes" in refusal("odds", "[d1000, d1000, d1000]")


def test_a_hostile_save_is_refused(tmp_path):
    save = json.loads(Game(load(LIGHTHOUSE)).save())
    save["checkpoint"]["state"]["1/pack"] = [[{"thing": "oil"}, 10**14]]
    assert "damaged" in refusal("saves", "import", LIGHTHOUSE, write(tmp_path / "s.json", json.dumps(save)))
