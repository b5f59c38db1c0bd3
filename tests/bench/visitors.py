"""Fifty visitors at once, on loopback, beside a trivial Flask page that commits one SQLite row.

A choice is a POST, a redirect and a GET. The plain page is one POST, with SQLite as it comes. The tuned
page has our store's journal settings, and is followed by its GET. All run on the same server.
"""

import json
import os
import re
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from random import Random
from time import perf_counter
from urllib.parse import urlencode

import synthetic
from processes import GAMEBOOK, verdict

VISITORS, CHOICES = 50, 10_000


def trivial_site(path):
    from flask import Flask, redirect

    from gamebook_web.server import listen

    app, lock = Flask(__name__), threading.Lock()
    plain, tuned = (
        sqlite3.connect(f"{path}{n}", isolation_level=None, check_same_thread=False) for n in (1, 2)
    )
    plain.execute("CREATE TABLE hits (n)")
    tuned.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; CREATE TABLE hits (n)")

    @app.post("/<how>")
    def commit(how):
        with lock:
            (tuned if how == "tuned" else plain).execute("INSERT INTO hits VALUES (1)")
        return redirect("/", 303)

    app.get("/")(lambda: "<p>Thank you.")
    port, run = listen(app, "127.0.0.1", 0)
    print(f"http://127.0.0.1:{port}/", flush=True)
    run()


@contextmanager
def serving(command, home):
    """Give the port, and a list that gets the server's peak memory."""
    process = subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | {"GAMEBOOK_HOME": str(home)}
    )
    peak = []
    try:
        yield int(re.search(r":(\d+)/", process.stdout.readline())[1]), peak
    finally:
        process.terminate()
        peak.append(os.wait4(process.pid, 0)[2].ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
        process.returncode = 0
        process.stdout.close()


class Browser:
    def __init__(self, port):
        self.connection = HTTPConnection("127.0.0.1", port, timeout=60)
        self.headers = {"Content-Type": "application/x-www-form-urlencoded"}

    def fetch(self, path, form=None):
        self.connection.request(
            "GET" if form is None else "POST", path, form and urlencode(form), self.headers
        )
        response = self.connection.getresponse()
        body = response.read().decode()
        assert response.status == (200 if form is None else 303), response.status
        assert "note=" not in response.getheader("Location", "")
        if cookie := response.getheader("Set-Cookie"):
            self.headers["Cookie"] = cookie.partition(";")[0]
        return body


def rate(port, visit):
    began = perf_counter()
    with ThreadPoolExecutor(VISITORS) as pool:
        list(pool.map(lambda number: visit(Browser(port), Random(number)), range(VISITORS)))
    return CHOICES / (perf_counter() - began)


def guard(page):
    return dict(re.findall(r'name="(csrf|moment)" value="([^"]*)"', page))


def read(browser, random, home="/books/book/"):
    browser.fetch(f"{home}new", guard(browser.fetch(home)))
    page = browser.fetch(home)
    for _ in range(CHOICES // VISITORS):
        browser.fetch(
            f"{home}answer", guard(page) | {"answer": random.randint(1, page.count('name="answer"'))}
        )
        page = browser.fetch(home)


def trivial(how, follow):
    def visit(browser, _):
        for _ in range(CHOICES // VISITORS):
            browser.fetch(f"/{how}", {"answer": 1})
            if follow:
                browser.fetch("/")

    return visit


def measure(work):
    synthetic.write_folder(work / "book", 400, 1)
    with serving([sys.executable, __file__, work / "trivial"], work) as (port, _):
        plain, tuned = rate(port, trivial("plain", follow=False)), rate(port, trivial("tuned", follow=True))
    with serving([GAMEBOOK, "serve", work / "book", "--port=0"], work) as (port, peak):
        ours = rate(port, read)
    with closing(sqlite3.connect(work / "saves.sqlite3")) as db:
        counts = [json.loads(data)["answers"] for (data,) in db.execute("SELECT data FROM saves")]
    print(f"Choices a second: ours {ours:.0f}; the plain page {plain:.0f}; the tuned page {tuned:.0f}")
    for name, theirs in (("plain", plain), ("tuned", tuned)):
        print(
            f"    ratio {ours / theirs:.2f} to the {name} page, at least 0.4: {verdict(ours / theirs >= 0.4)}"
        )
    print(f"    every choice stored once: {verdict(counts == [CHOICES // VISITORS] * VISITORS)}")
    print(f"    {peak[0]:.0f} MB, under 200: {verdict(peak[0] < 200)}")


if __name__ == "__main__":
    trivial_site(sys.argv[1])
