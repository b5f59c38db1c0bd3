"""When `playtest` gives up, and how it shares out its work."""

import json
import subprocess
import sys

from gamebook.tools.playtest import workers
from helpers import LIGHTHOUSE, gamebook, write


def report(tmp_path, body, *arguments):
    book = write(tmp_path / "a.book", f"page p:\n{body}\n ~ end win")
    return json.loads(gamebook("playtest", book, "--json", *arguments, status=1).stdout)


def test_a_book_that_runs_away_is_played_once(tmp_path):
    found = report(tmp_path, " ~ while true: ~ let x = 1")
    assert (found["runs"], found["errors"][0]["games"]) == (1, 1)
    assert "without stopping" in found["stopped"]


def test_a_rare_runaway_stops_at_the_same_game_however_many_play(tmp_path):
    alone, shared = (
        report(tmp_path, " ~ if d100 == 1:\n  ~ while true: Words.", f"--jobs={n}") for n in (1, 3)
    )
    assert alone == shared
    assert 1 < alone["runs"] == alone["outcomes"]["win"] + 1 < 1_000


def test_one_fault_in_every_game_ends_the_playtest_after_ten(tmp_path):
    assert report(tmp_path, " {1 / 0}")["runs"] == 10
    out = gamebook("playtest", tmp_path / "a.book", status=1).stdout
    assert "Stopped early, as every game met the same fault." in out


def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    assert workers(200) == 200
    monkeypatch.setattr(sys, "platform", "win32")
    assert (workers(200), workers(4)) == (61, 4)


def test_spawned_workers_as_on_windows_and_macos_find_the_same():
    start = (
        "import multiprocessing, gamebook.cli; multiprocessing.set_start_method('spawn'); gamebook.cli.main()"
    )
    arguments = ["playtest", str(LIGHTHOUSE), "--runs=60", "--json"]
    spawned = subprocess.check_output([sys.executable, "-c", start, *arguments, "--jobs=2"], text=True)
    assert spawned == gamebook(*arguments, "--jobs=1").stdout


def test_pages_are_counted_once_for_each_game_that_entered_them(tmp_path):
    book = write(
        tmp_path / "a.book",
        "page hall:\n ~ if visits(hall) < 3: -> hall\n * Left -> pit\n * Right -> trap\n"
        " * [if turn > 9] Up -> attic\n"
        "page pit:\n ~ end lose\npage trap:\n {1 / 0}\n ~ end win\npage attic:\n ~ end win",
    )
    found = json.loads(gamebook("playtest", book, "--json", "--runs=40", status=1).stdout)
    lost = found["outcomes"]["lose"]
    assert found["page_visits"] == {"hall": 40, "pit": lost, "trap": 40 - lost}
    assert found["page_deaths"] == {"pit": lost}
