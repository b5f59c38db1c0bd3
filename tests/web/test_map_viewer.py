"""The map that pans and zooms, in a real Chromium."""

import json
import shutil
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from gamebook_web.app import create_app
from helpers import gamebook, write

pytestmark = pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")
BOOK = """
page gate "The Gate":
    Rain falls on the gate.
    * Go in -> hall
page hall "Café </script><i>&amp;":
    A sign says <img src=x> in *red*.
    * Climb <b> -> tower
    * Leave -> gate
page tower:
    Wind, and a long view.
    * Jump
    ~ end lose "Down"
"""


def box(page, name):
    return page.locator(".node", has=page.get_by_text(name, exact=True))


@contextmanager
def watching(book):
    server = make_server("127.0.0.1", 0, create_app([str(book)], watch=True), threaded=True)
    thread = threading.Thread(target=server.serve_forever)
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.port}/books/a/"
    finally:
        server.shutdown()
        thread.join()


def test_the_file_pans_zooms_finds_and_describes(tab, tmp_path):
    gamebook("map", write(tmp_path / "a.book", BOOK), "-o", tmp_path / "map.html")
    page, complaints = tab(), []
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(error))
    page.goto((tmp_path / "map.html").as_uri())
    panel, hall = page.locator(".map-panel"), box(page, "hall")

    hall.hover()
    expect(panel.locator("blockquote")).to_have_text("A sign says <img src=x> in red.")
    expect(panel).to_contain_text("Café </script><i>&amp;")
    expect(panel.locator("li")).to_have_text(["towerClimb <b>", "gateLeave", "gateGo in"])
    assert page.locator("img, i, b").count() == 0

    before = hall.bounding_box()
    page.mouse.move(100, 300)
    page.mouse.down()
    page.mouse.move(140, 330)
    page.mouse.up()
    assert hall.bounding_box()["y"] == pytest.approx(before["y"] + 30, abs=2)
    page.get_by_role("button", name="Zoom in").click()
    assert hall.bounding_box()["width"] == pytest.approx(before["width"] * 1.4, abs=3)

    for typed, shown in [("TOWER", "Wind, and"), ("cafe", "A sign"), ("moon", "No page has “moon”")]:
        page.get_by_label("Find a page").fill(typed)
        page.keyboard.press("Enter")
        expect(panel).to_contain_text(shown)
    assert complaints == []


def test_author_mode_jumps_follows_the_game_and_shades(tab, tmp_path):
    page = tab()
    report = {"page_visits": {"gate": 7, "hall": 3}, "page_deaths": {}, "other": "x" * 200_000}
    with watching(write(tmp_path / "a.book", BOOK)) as url:
        page.goto(f"{url}author/map")
        box(page, "hall").click()  # no game has been begun
        expect(page.locator(".prose").last).to_contain_text("A sign says")

        other = page.context.new_page()
        other.goto(f"{url}author/map")
        expect(box(other, "hall")).to_contain_text("You are here")
        page.get_by_role("button", name="Climb").click()
        expect(box(other, "tower")).to_contain_text("You are here", timeout=20_000)
        box(other, "gate (start)").click()
        expect(other.locator(".prose").last).to_contain_text("Rain falls")

        page.goto(f"{url}author/map")
        for text, shown in [("{", "r.json is not JSON"), (json.dumps(report), "Shaded by r.json")]:
            page.get_by_label("A report").set_input_files(write(tmp_path / "r.json", text))
            page.get_by_role("button", name="Shade").click()
            expect(page.get_by_role("main")).to_contain_text(shown)
        expect(box(page, "tower")).to_contain_text("never reached")
        page.get_by_role("button", name="Clear the shading").click()
        expect(box(page, "tower")).not_to_contain_text("never reached")
        page.context.close()
