"""Exported books in a real Chromium, opened from disk with the network off."""

import json
import struct
import threading
import zipfile
import zlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gamebook import Game, load
from gamebook.books import sources
from gamebook.compiler.build import analyse
from gamebook.publish.formats import export
from gamebook.publish.order import Order
from gamebook.tools import scripts, testing
from helpers import gamebook, play_json, write

HOSTILE = "</script></title></style></noscript><!--<script><img src=x onerror=alert(1)> &amp; \"' $&"
ROLLING = """
page start:
    You roll {d1000000}.
    * Roll again
        -> start
    * Stop
        ~ end win
"""
# In the page, since a reader's click must wait out the guard against double clicks.
ANSWER = """async (answers) => {
  for (const step of answers) {
    const { given = step, dice } = step;
    if (dice?.length) window.gamebook.game.forced = dice;
    const before = window.gamebook.game.answers;
    if (typeof given === "number") {
      document.querySelectorAll(".choices button")[given - 1].click();
    } else {
      document.getElementById("answer").value = given;
      document.querySelector("#answers button").click();
    }
    for (let waits = 0; window.gamebook.game.answers === before; waits++) {
      if (waits > 500) throw new Error(`answer ${before + 1} was not taken`);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }
}"""


@pytest.fixture
def tab(browser):
    """A tab that is offline. Any error, breach of the policy or dialog in it fails the test."""
    with browser.new_context(offline=True) as context:
        context.set_default_timeout(15_000)
        page, complaints = context.new_page(), []
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.on("console", lambda line: line.type == "error" and complaints.append(line.text))
        page.on("dialog", lambda dialog: (complaints.append(dialog.message), dialog.dismiss()))
        yield page
        assert complaints == []


def exported(book, output, css=None, seed=None):
    export(Order(sources.find(book), load(book), css, seed), output)
    return output


def begin(page):
    page.get_by_role("button", name="Begin", exact=True).press("Enter")
    expect(page.locator("#scene")).to_be_visible()


def png(width):
    """A black line."""
    header = struct.pack(">IIBBBBB", width, 1, 8, 0, 0, 0, 0)
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(bytes(width + 1)), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )


@pytest.mark.parametrize("name", sources.bundled())
def test_a_bundled_book_is_won_by_its_script_with_no_request(name, tab, tmp_path, monkeypatch):
    book, answers, answer = sources.find(name), [], Game.answer
    script = scripts.read(str(Path(book.path, "tests", "win.yaml")))[0]

    def noting(game, given):
        answers.append({"given": given, "dice": list(game.forced)})
        return answer(game, given)

    monkeypatch.setattr(Game, "answer", noting)
    won = testing.run(analyse(book), script).scene

    requests, url = [], exported(name, tmp_path / "book.html", seed=script.seed).as_uri()
    tab.on("request", lambda request: requests.append(request.url))
    tab.goto(url)
    if script.dice:  # no game exists to force them on before it begins, so it is begun here
        opening = Game(load(name), script.seed, dice=script.dice).save()
        tab.get_by_text("Saved games", exact=True).press("Enter")
        tab.locator("input[type=file]").set_input_files(write(tmp_path / "opening.json", opening))
        tab.get_by_role("button", name="Play this game").press("Enter")
        expect(tab.locator("#scene")).to_be_visible()
    else:
        begin(tab)
    tab.evaluate(ANSWER, answers)
    expect(tab.locator(".ending.win h2")).to_have_text(won.ending.title)
    expect(tab.locator("#scene")).to_contain_text(won.text[-1])
    assert requests == [url]


def test_hostile_text_stays_text(tab, tmp_path):
    book, quoted = tmp_path / "book", json.dumps(HOSTILE)
    write(book / "book.yaml", "\n".join(f"{key}: {quoted}" for key in ("title", "author", "blurb")))
    write(
        book / "story.book",
        f"page start:\n    {HOSTILE}\n    ![A picture](<!--.svg)\n    * {HOSTILE}\n    ~ end win {quoted}",
    )
    write(
        book / "<!--.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7" onload="alert(1)">'
        "<script>alert(2)</script></svg>",
    )
    css = write(book / "my.css", f"#scene::after {{ content: {quoted} }}")
    tab.goto(exported(book, tmp_path / "book.html", css).as_uri())
    expect(tab.locator("h1.title")).to_have_text(HOSTILE)
    assert tab.title() == tab.locator("meta[name=description]").get_attribute("content") == HOSTILE
    begin(tab)
    expect(tab.locator("#scene")).to_contain_text(HOSTILE)
    expect(tab.locator(".choices .label")).to_have_text(HOSTILE)
    assert tab.locator("#scene").evaluate("scene => getComputedStyle(scene, '::after').content") == quoted
    expect(tab.locator("img")).to_have_js_property("naturalWidth", 7)
    picture = tab.locator("img").get_attribute("src")
    tab.evaluate(ANSWER, [1])
    expect(tab.locator(".ending h2")).to_have_text(HOSTILE)
    tab.goto(picture)  # as "open image in new tab" does


def test_a_game_goes_to_the_terminal_and_back_with_the_same_next_roll(tab, tmp_path):
    book = write(tmp_path / "rolling.book", ROLLING)
    unbroken = Game(load(book), -5)
    rolls = [unbroken.answer(1).text[-1] for _ in range(3)]
    assert len(set(rolls)) == 3

    tab.goto(exported(book, tmp_path / "book.html", seed=-5).as_uri())
    begin(tab)
    tab.evaluate(ANSWER, [1])
    expect(tab.locator("#scene")).to_contain_text(rolls[0])
    tab.get_by_text("Saves", exact=True).press("Enter")
    with tab.expect_download() as download:
        tab.get_by_text("Export", exact=True).press("Enter")
    gamebook("saves", "import", book, download.value.path())
    assert [scene["text"][-1] for scene in play_json(book, answers=[1])] == rolls[:2]

    gamebook("saves", "export", book, tmp_path / "back.json")
    tab.locator("input[type=file]").set_input_files(tmp_path / "back.json")
    tab.get_by_role("button", name="Replace the game I am playing").press("Enter")
    expect(tab.locator("#scene")).to_contain_text(rolls[1])
    tab.evaluate(ANSWER, [1])
    expect(tab.locator("#scene")).to_contain_text(rolls[2])


@pytest.fixture
def site(tmp_path):
    """The address at which the test's own folder is served."""
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("frame", ["", 'sandbox="allow-scripts allow-forms"', None], ids=str)
def test_the_zip_plays_with_its_pictures_in_a_frame_or_from_disk(tab, tmp_path, site, frame):
    write(tmp_path / "book" / "story.book", "page start:\n    ![A line](é#1.png)\n    * Go\n    ~ end win")
    (tmp_path / "book" / "é#1.png").write_bytes(png(9))
    with zipfile.ZipFile(exported(tmp_path / "book", tmp_path / "book.zip")) as archive:
        archive.extractall(tmp_path / "upload")
    if frame is None:
        tab.goto((tmp_path / "upload" / "index.html").as_uri())
        page = tab
    else:
        host = f'<link rel=icon href=data:,><iframe src="upload/index.html" width=320 height=400 {frame}>'
        write(tmp_path / "index.html", f"{host}</iframe>")
        tab.context.set_offline(False)
        tab.goto(site)
        page = tab.frames[1]
    begin(page)
    expect(page.locator("#scene img")).to_have_js_property("naturalWidth", 9)
    page.locator(".choices button").click()
    expect(page.locator(".ending.win")).to_be_visible()
