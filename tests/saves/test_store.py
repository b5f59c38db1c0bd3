"""The store: crashes, failing disks, and two readers."""

import json
import os
import resource
import signal
import sqlite3
import subprocess
import time
from contextlib import closing
from random import Random

import pytest

from gamebook import Game, SaveError, load
from gamebook.play.slots import Slots
from gamebook.saves.store import Place, Store
from helpers import COMMAND, LIGHTHOUSE, gamebook, play_json, write

COUNTER = "stat n = 0\npage p:\n {100d6}\n * Go\n  ~ n += 1\n  -> p\n"


class Player:
    def __init__(self, book):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen([*COMMAND, "play", book, "--json"], text=True, **pipes)
        self.scene = json.loads(self.process.stdout.readline())

    def send(self, text):
        self.process.stdin.write(text)
        self.process.stdin.flush()

    def answer(self, text):
        self.send(f"{text}\n")
        return json.loads(self.process.stdout.readline())


def test_kill_9_loses_at_most_the_answer_in_flight(tmp_path):
    book, random, shown = write(tmp_path / "counter.book", COUNTER), Random(1), 0
    for _ in range(40):
        player = Player(book)
        assert player.scene["notice"] is None
        assert player.scene["stats"]["n"] in (shown, shown + 1)
        player.scene = player.answer("\n".join(["1"] * 60))  # it is under way, however slow the machine is
        time.sleep(random.random() * 0.02)
        player.process.kill()
        with player.process:
            lines = player.process.stdout.read().split("\n")[:-1]
        shown = [player.scene, *map(json.loads, lines)][-1]["stats"]["n"]
    assert shown >= 40


def test_the_slower_of_two_readers_is_told_and_overwrites_nothing():
    first, second = Player(LIGHTHOUSE), Player(LIGHTHOUSE)
    with first.process, second.process:
        assert first.answer(1)["notice"] is None
        assert "another reader" in second.answer(2)["notice"]
    assert (first.process.returncode, second.process.returncode) == (0, 1)
    assert play_json(LIGHTHOUSE)[0]["pack"] == {"oil": 1}


def test_a_full_disk_is_reported_and_the_old_save_stands(tmp_path):
    book = write(tmp_path / "counter.book", COUNTER)
    play_json(book, answers=[1])

    def shrink_the_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))

    done = gamebook("play", book, "--json", stdin="1\n" * 40, status=1, preexec_fn=shrink_the_disk)
    scenes = [json.loads(line) for line in done.stdout.splitlines()]
    assert "Not saved" in scenes[-1]["notice"] and "full" in scenes[-1]["notice"]
    assert play_json(book)[0]["stats"] == [scene for scene in scenes if not scene["notice"]][-1]["stats"]


def test_a_read_only_folder_is_reported(tmp_path):
    """Root may write anywhere, so as root this is tried as nobody."""
    game, folder = Game(load(LIGHTHOUSE)), tmp_path / "locked"
    folder.mkdir(0o555)
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        with (
            closing(Store(str(folder / "saves.sqlite3"))) as store,
            pytest.raises(SaveError, match=r"read-only|denied"),
        ):
            Slots(store, "", "lighthouse").write(game, "autosave", None)
    finally:
        os.seteuid(user)


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ("UPDATE saves SET data = CAST(replace(data, 'gaff', 'gafx') AS BLOB) || x'20'", "damaged"),
        ("PRAGMA user_version = 3", "newer version"),
        ("PRAGMA application_id = 5", "other program"),
        (None, "damaged"),
    ],
)
def test_a_store_that_cannot_be_used_is_left_alone(home, sql, message):
    play_json(LIGHTHOUSE, answers=[2])
    path = home / "saves.sqlite3"
    if sql:
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute(sql)
    else:
        path.write_bytes(b"not a database" * 100)
    before = path.read_bytes()
    assert message in gamebook("play", LIGHTHOUSE, stdin="1\n", status=1).stderr
    assert path.read_bytes() == before


def test_the_old_save_is_kept_until_the_player_answers(tmp_path):
    book = write(tmp_path / "a.book", "page p:\n * One\n Next.\n * Two -> p\n")
    play_json(book, answers=[1])
    before = gamebook("saves", "export", book, "-").stdout
    write(book, "page p:\n * One\n -> p\n")
    assert "taken back" in play_json(book)[0]["notice"]
    assert gamebook("saves", "export", book, "-").stdout == before


def test_slots_are_listed_copied_exported_imported_and_deleted(tmp_path):
    file = tmp_path / "game.json"
    expected = play_json(LIGHTHOUSE, "--no-save", "--seed=4", answers=[1, 2])[-1]
    play_json(LIGHTHOUSE, "--seed=4", "--slot=Før", answers=[1])
    gamebook("saves", "export", LIGHTHOUSE, file, "--slot=FØR")
    assert "exists already" in gamebook("saves", "export", LIGHTHOUSE, file, "--slot=før", status=1).stderr
    gamebook("saves", "import", LIGHTHOUSE, file)
    assert "--force" in gamebook("saves", "copy", LIGHTHOUSE, "før", "autosave", status=1).stderr
    gamebook("saves", "delete", LIGHTHOUSE, "før")
    [line] = gamebook("saves").stdout.splitlines()
    assert "autosave" in line and "The Quay" in line
    assert play_json(LIGHTHOUSE, answers=[2])[-1] == expected
    assert play_json(LIGHTHOUSE, answers=["/undo", "/undo"])[-1]["pack"] == {}


@pytest.mark.usefixtures("no_home")
def test_looking_makes_no_store(home):
    with closing(Store()) as store:
        assert (store.listing(""), store.read(Place("", "sea"))) == ([], None)
    assert not home.exists()
