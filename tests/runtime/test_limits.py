"""A stranger's book is safe to open: past a limit, the refusal is clear, under a cap on memory and time."""

import json
import resource
from fractions import Fraction

import pytest

from gamebook import Fault, Game, load
from gamebook.runtime import limits
from helpers import LIGHTHOUSE, compiled, gamebook, play_json, write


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
    save["now"]["state"]["1/pack"] = [[{"thing": "oil"}, 10**14]]
    assert "damaged" in refusal("saves", "import", LIGHTHOUSE, write(tmp_path / "s.json", json.dumps(save)))


LONG_TEXT = ' ~ let t = "abcdefghij"\n ~ for i in 1..13: ~ t += t\n'  # 81,920 characters
SHARED_TEXT = 'var t = "abcdefghij"\n'
DOUBLING = " ~ for i in 1..13: ~ t += t\n"
TOO_LARGE = {
    "labels": (page(LONG_TEXT + " * [for i in 1..900] {t}{i}"), "labels of this menu"),
    "labels one by one": (
        page(LONG_TEXT + "".join(f" * {n} {{t}}\n" for n in range(9))),
        "labels of this menu",
    ),
    "headings": (f'page p "{"x" * 9_000}":\n -> p', "written too much"),
    "changes": (
        'stat s "S" = ""\n' + page(LONG_TEXT + ' ~ for i in 1..99: ~ s = "{t}{i}"'),
        "written too much",
    ),
    "texts in a list": (page(LONG_TEXT + " * [for x in [[t, i] for i in 1..3000]] A"), "texts in this list"),
    "lists in a list": (page(" {count([1..9000 for i in 1..9000])}"), "10,000 elements"),
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_a_scene_that_is_too_large_is_a_fault(name):
    text, words = TOO_LARGE[name]
    with pytest.raises(Fault, match=words):
        Game(compiled(text))


def test_a_sheet_that_is_too_large_is_cut_short_and_says_so():
    stats = "".join(f'stat s{n} "S{n}" is t\n' for n in range(500))
    scene = Game(compiled(SHARED_TEXT + stats + page(DOUBLING + " * Go"))).scene
    [sheet] = scene.sheets
    assert len(sheet.stats) == 500_000 // 81_920
    assert sheet.faults == ("fault: the sheet is cut short at its limit of 500,000 characters",)
    assert sum(value is not None for value in scene.stats.values()) == 4_000_000 // 81_920


RACE = """
rule race(goal):
    ~ let mine = 0
    ~ let theirs = 0
    ~ while mine < goal and theirs < goal:
        ~ if d6 > 3: ~ mine += 1
        ~ else: ~ theirs += 1
    ~ return mine == goal
rule spin():
    ~ while true: ~ let x = 1
    ~ return d6 > 3
"""


def test_one_budget_serves_a_whole_menu_in_any_order_and_spares_its_easy_choices(monkeypatch):
    monkeypatch.setattr(limits, "TRY_BRANCHES", 3_000)
    monkeypatch.setattr(limits, "MENU_BRANCHES", 5_000)
    program = compiled(RACE + page(" * [for i in 1..40, try race(6)] Race {i}\n * [try 2d6 > 7] Leap"))
    downward = [choice.chance for choice in Game(program).scene.choices]
    upward = [choice.chance for choice in reversed(Game(program).scene.choices)]
    assert downward == upward[::-1]
    assert (downward[0], downward[-2], downward[-1]) == (Fraction(1, 2), None, Fraction(15, 36))


@pytest.mark.parametrize(
    "attempt",
    ["race(30)", "spin()", "1000d(i + 1)kh3 > 5", "(i)d100 > 50", "9d6 > 0 and faces[1] > 3"],
)
def test_a_thousand_hard_chances_do_not_hold_up_a_menu(tmp_path, attempt):
    book = write(tmp_path / "a.book", RACE + page(f" * [for i in 1..1000, try {attempt}] Try {{i}}"))
    choices = json.loads(gamebook("play", book, "--json", preexec_fn=capped).stdout)["choices"]
    assert (len(choices), choices[-1]["chance"]) == (1_000, None)


def test_a_large_state_counts_toward_a_menus_budget():
    menu = page(" * [for i in 1..1000, try d6 > 3] Try {i}")
    assert Game(compiled("var xs = [1]\n" + menu)).scene.choices[-1].chance == Fraction(1, 2)
    assert Game(compiled("var xs = 1..9999\n" + menu)).scene.choices[-1].chance is None


@pytest.mark.parametrize(("rounds", "shown"), [(2, True), (15, False)])
def test_a_chance_too_long_to_write_is_left_out(tmp_path, rounds, shown):
    rule = f"rule lucky():\n ~ for i in 1..{rounds}:\n  ~ if 1000d2kh1 == 1: ~ return false\n ~ return true\n"
    [scene] = play_json(write(tmp_path / "a.book", rule + page(" * [try lucky()] Go")))
    exact = (1 - Fraction(1, 2**1000)) ** rounds  # 301 digits for each round
    assert scene["choices"][0]["chance"] == (str(exact) if shown else None)
