"""However a reader is told to stop, a copy of saves.sqlite3 alone then holds its games."""

import json
import os
import re
import select
import shutil
import signal
import subprocess
import time
from contextlib import closing, contextmanager
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from gamebook.saves.store import LOCAL, Place, Store
from helpers import COMMAND, write

pty = pytest.importorskip("pty", reason="these signals and terminals are Unix's")
STOPS = [signal.SIGTERM, signal.SIGHUP]


@pytest.fixture
def book(tmp_path):
    return write(
        tmp_path / "counter.book", "stat n = 0\npage p:\n Your Count:{n}.\n * Go\n  ~ n += 1\n  -> p\n"
    )


@contextmanager
def running(*arguments, **options):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, *arguments], bufsize=0, **pipes | options) as process:
        try:
            yield process
        finally:
            process.kill()


def read_until(descriptor, pattern):
    seen, deadline = b"", time.monotonic() + 60
    while not (found := re.search(pattern, seen)):
        assert select.select([descriptor], [], [], max(0, deadline - time.monotonic()))[0], seen
        more = os.read(descriptor, 65536)
        assert more, seen
        seen += more
    return found


def answers_in_a_copy(home):
    with (
        closing(Store(shutil.copy(home / "saves.sqlite3", home / "copy"))) as store,
        store._open(False) as db,
    ):
        return [json.loads(data)["answers"] for (data,) in db.execute("SELECT data FROM saves")]


def answer(process, count):
    process.stdin.write(b"1\n")
    read_until(process.stdout.fileno(), b"Count:%d" % count)


@pytest.mark.parametrize("stop", STOPS)
@pytest.mark.parametrize("reader", ["--plain", "--json"])
def test_play(book, home, reader, stop):
    with running("play", book, reader) as process:
        answer(process, 1)
        process.send_signal(stop)
        assert (process.wait(30), process.stderr.read()) == (128 + stop, b"")
    assert os.listdir(home).count("saves.sqlite3-wal") == 0
    assert answers_in_a_copy(home) == [1]


def test_while_another_reader_has_the_store_open(book, home):
    with running("play", book, "--json") as process, closing(Store()) as other:
        answer(process, 1)
        assert other.revision(Place(LOCAL, str(book)))
        process.terminate()
        process.wait(30)
        assert answers_in_a_copy(home) == [1]


def test_nohup_is_obeyed(book):
    with running(
        "play", book, "--json", preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)
    ) as p:
        answer(p, 1)
        p.send_signal(signal.SIGHUP)
        answer(p, 2)
        assert p.poll() is None


@pytest.mark.parametrize(("reader", "keys"), [([], b"1"), (["--plain"], b"1\n")])
@pytest.mark.parametrize("closed", [True, False])
def test_a_terminal(book, home, reader, keys, closed):
    terminal, inner = pty.openpty()
    options = {"stdin": None, "stdout": None, "stderr": None, "env": os.environ | {"TERM": "xterm"}}
    with running("play", book, *reader, preexec_fn=lambda: os.login_tty(inner), **options) as process:
        os.close(inner)
        read_until(terminal, b"Count:0")
        os.write(terminal, keys)
        read_until(terminal, b"Count:1")
        if not closed:
            process.terminate()
            if not reader:
                read_until(terminal, rb"\x1b\[\?1049l")  # the screen is given back
            assert process.wait(30) == 128 + signal.SIGTERM
        os.close(terminal)
        process.wait(30)
    assert answers_in_a_copy(home) == [1]


@pytest.mark.parametrize("stop", STOPS)
def test_serve(book, home, stop):
    with running("serve", book, "--port=0") as process:
        site = read_until(process.stdout.fileno(), rb"(http://\S+/) ")[1].decode()
        visitor, address = build_opener(ProxyHandler({}), HTTPCookieProcessor()), f"{site}books/counter/new"
        with visitor.open(address) as page:
            form = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.read().decode())
        with visitor.open(address, urlencode(form).encode()) as page:
            assert b"Count:0" in page.read()
        process.send_signal(stop)
        process.wait(30)
        assert b"Traceback" not in process.stderr.read()
    assert answers_in_a_copy(home) == [0]


def test_an_exit_that_python_drops_is_tried_again():
    script = """
import contextlib, signal, time
from gamebook import cli

def run():
    with contextlib.suppress(SystemExit):
        signal.raise_signal(signal.SIGTERM)
    time.sleep(20)

cli._run = run
cli.main()
"""
    assert subprocess.run([COMMAND[0], "-c", script], check=False).returncode == 128 + signal.SIGTERM
