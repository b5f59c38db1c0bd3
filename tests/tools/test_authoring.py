"""`new`, `check`, `test`, `playtest`, `map` and `roll`, as commands."""

import json
import os
import shutil
import subprocess

import pytest

from gamebook.cli import COMMANDS
from helpers import COMMAND, LIGHTHOUSE, gamebook, play_json, write


def test_help_lists_every_command_and_wrong_usage_is_status_2():
    listed = gamebook("--help").stdout
    assert all(f"  {name} " in listed for name in COMMANDS)
    assert 'did you mean "check"' in gamebook("chek", status=2).stderr
    assert 'did you mean "castle"' in gamebook("play", "castel", status=2).stderr
    assert 'did you mean "quay"' in gamebook("play", LIGHTHOUSE, "--at=quai", status=2).stderr


@pytest.mark.parametrize("how", [[], ["--kit=skill_and_stamina"], ["--from=sea"]], ids=str)
def test_a_new_book_is_clean_passes_its_tests_and_is_never_overwritten(tmp_path, how):
    folder = tmp_path / "my première book"
    gamebook("new", folder, *how)
    assert "My première book:" in gamebook("check", folder, "--strict").stdout
    assert " 0 failed" in gamebook("test", folder).stdout
    (folder / "book.yaml").write_text("title: Mine")
    assert "nothing was written" in gamebook("new", folder, status=2).stderr
    assert (folder / "book.yaml").read_text() == "title: Mine"


def test_check_gives_json_and_is_strict_only_when_asked(tmp_path):
    book = write(tmp_path / "a.book", "page p:\n    ~ end win\nitem rope\n")
    [found] = json.loads(gamebook("check", book, "--json").stdout)
    assert list(found) == ["file", "line", "column", "severity", "code", "message", "hint"]
    assert list(found.values())[:5] == [str(book), 3, 6, "warning", "unused"]
    assert "warning[unused]" in gamebook("check", book, "--strict", status=1).stderr
    write(book, "page p:\n    -> q\n")
    assert "error[unknown-name]" in gamebook("play", book, status=1).stderr


ODD = """
stat sure = true
stat n = 10
page p:
    It is 2:30.
    * no
        ~ sure = false
        ~ again
    * 2:30 -> p
    * [try d6 > 4] Jump
        ~ end win "010"
"""


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("steps: [no, 2:30, Jump]\nexpect: {ending: 010, stats: {sure: no, n: 010}}", None),
        ("steps:\n  - no\n  - undo: 1\n    expect: {stats: {sure: yes}, chance: {Jump: 1/3}}", None),
        ("steps:\n  - run: ~ n += 5\n    expect: {holds: n == 15, offered: Jump}", None),
        ("steps:\n  - no\nexpect:\n  stats: {n: 9}", "a.yaml:4:\n    expected: n to be 9\n    got:      10"),
        ("expect: {text: midnight}", 'got:      "It is 2:30."'),
        ("expect: {no_text: it is}", 'text without "it is"'),
        ("expect: {choices: [no]}", "exactly the choices"),
        ("expect: {not_offered: jump}", "no choice with"),
        ("expect: {ending: win}", 'expected: the ending "win"'),
        ("expect: {holds: n < 3}", "that it is not so"),
        ("steps: [Fly]", 'the choices "no", "2:30", "Jump"'),
        ("steps: [{roll: d6 + 1, dice: [2], result: 4}]", "got:      3"),
        ("dice: [3, 4]\nsteps: [Jump]", "[4] left over"),
        ("expcet: {page: p}", 'no key "expcet"; did you mean "expect"?'),
        ("expect: {stats: {nn: 1}}", 'no stat or var called "nn"'),
        ("expect: {page: p}\nexpect: {page: p}", "given twice"),
        ("name: nothing", "neither does nor expects"),
    ],
)
def test_a_script_passes_or_says_what_it_expected(tmp_path, script, complaint):
    write(tmp_path / "book" / "a.book", ODD)
    write(tmp_path / "book" / "tests" / "a.yaml", script)
    done = gamebook("test", tmp_path / "book", status=int(bool(complaint)))
    assert (complaint or "1 passed, 0 failed") in done.stderr + done.stdout


def test_a_recorded_game_replays(tmp_path):
    file = tmp_path / "tests" / "mine.yaml"
    last = play_json(
        LIGHTHOUSE, "--record", file, "--dice=3,4", answers=[2, "/undo", 1, "nonsense", 2, "wade across"]
    )[-1]
    assert last["ending"]["outcome"] == "win"
    assert "Rummage" not in file.read_text() and "ending: The lamp is lit" in file.read_text()
    assert "1 passed" in gamebook("test", LIGHTHOUSE, file).stdout


def test_playtest_reports_rates_gaps_stalls_and_faults_that_replay(tmp_path):
    book = write(
        tmp_path / "a.book",
        """
        stat n = 0
        page start:
            * Win
                ~ if n > 0: Never said.
                ~ end win "Won"
            * Die -> pit
            * Stall -> loop
            * Break
                {1 / n}
            * [if n > 0] Never taken -> attic
            ~ end draw
        page pit:
            ~ end lose "Fell"
        page loop:
            * Round -> loop
        page attic:
            ~ end draw
        """,
    )
    command = "playtest", book, "--runs=400", "--steps=9", "--seed=3", "--json"
    report = json.loads(gamebook(*command, "--jobs=2", status=1).stdout)
    assert report == json.loads(gamebook(*command, "--jobs=1", status=1).stdout)
    outcomes, [error] = report["outcomes"], report["errors"]
    assert all(
        65 < games < 135
        for games in (outcomes["win"], outcomes["lose"], outcomes["unfinished"], error["games"])
    )
    assert (report["deaths"], report["unfinished_at"]) == (
        {"pit": outcomes["lose"]},
        {"loop": outcomes["unfinished"]},
    )
    assert report["unreached"]["pages"] == ["attic"]
    assert [spot["line"] for spot in report["unreached"]["choices"]] == [10]
    replayed = gamebook("test", book, write(tmp_path / "fault.yaml", error["script"]), status=1)
    assert "a.book:9: fault: division by zero" in replayed.stderr
    strategy = write(tmp_path / "strategy.yaml", "- prefer: Die\n  if: n > 0\n- avoid: [Die, St*l, Break]")
    assert "win 100.0%" in gamebook("playtest", book, "--runs=30", "--strategy", strategy).stdout


ROUTES = """
stat gold = 1
var home = inn
rule sail(port):
    ~ end turn -> port
when gold < 0:
    ~ end lose "Broke <&\\">"
page quay:
    * [if gold > 0] Sail
        ~ sail(isle)
    * Rest -> home
page isle:
    ~ sail(quay)
page inn:
    ~ end win "Home"
page attic:
    -> quay
"""


def test_playtest_writes_its_scripts_even_if_nobody_reads_the_report(tmp_path):
    book = write(tmp_path / "a.book", "page p:\n    * Go on\n    ~ end win\n")
    reader, writer = os.pipe()
    os.close(reader)
    command = [*COMMAND, "playtest", book, "--runs=2", "--scripts", tmp_path / "found"]
    subprocess.run(command, stdout=writer, env=os.environ | {"PYTHONUNBUFFERED": "1"}, timeout=60)
    os.close(writer)
    [script] = (tmp_path / "found").glob("win-*.yaml")
    assert "1 passed" in gamebook("test", book, script).stdout


def test_the_map_follows_rules_and_variables(tmp_path):
    assert gamebook("map", write(tmp_path / "a.book", ROUTES)).stdout.splitlines() == [
        "quay (start)",
        "  -> isle   Sail [if gold > 0] via sail",
        "  -> inn   Rest",
        "isle",
        "  -> quay   via sail",
        "inn",
        "  -> END win: Home",
        "attic (unreachable)",
        "  -> quay",
        "(anywhere)",
        '  -> END lose: Broke <&">   [when gold < 0]',
    ]


def test_the_map_is_drawn_with_its_text_escaped(tmp_path):
    book = write(tmp_path / "a.book", ROUTES)
    gamebook("map", book, "--output", tmp_path / "a.mmd")
    assert "Broke #60;#38;#34;#62;" in (tmp_path / "a.mmd").read_text()
    assert (
        "apt install graphviz"
        in gamebook("map", book, "-o", tmp_path / "a.svg", env={"PATH": ""}, status=1).stderr
    )
    if not shutil.which("dot"):
        pytest.skip("Graphviz is not installed")
    gamebook("map", book, "--output", tmp_path / "a.svg")
    assert "Broke &lt;&amp;&quot;&gt;" in (tmp_path / "a.svg").read_text()


def test_roll_shows_the_dice_and_the_result():
    assert gamebook("roll", "2d6 + 1", "--dice=3,4,1,1", "--times=2").stdout.split("\n")[:4] == [
        *("[2d6: 3, 4 + 1 = 8]", "8", "[2d6: 1, 1 + 1 = 3]", "3")
    ]
    lines = gamebook("roll", "castle", "mid_ward(wary)", "--dice=1,2,3").stdout.splitlines()
    assert lines[-1] == "the lord and three knights"
    assert gamebook("roll", LIGHTHOUSE, "nerve * 2", "--set", "nerve=4").stdout == "8\n"


def test_a_book_can_replace_part_of_a_kit(tmp_path):
    text = 'use skill_and_stamina\nreplace stat skill "Skill" = 99\npage p:\n ~ end win'
    assert play_json(write(tmp_path / "a.book", text))[0]["stats"]["skill"] == 99
    write(tmp_path / "a.book", text.replace("replace ", ""))
    assert 'write "replace stat skill"' in gamebook("check", tmp_path / "a.book", status=1).stderr
