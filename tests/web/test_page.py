"""The reader of an exported book, in a real Chromium."""

import time

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from gamebook import Game, load
from helpers import write
from page_driving import STEPS, downloaded, expect_step, opened, press

BLOCK = (
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })"
)
FILL = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; n++) {
    try { localStorage.setItem(`filler ${n}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""
AUTOSAVE = "Object.keys(localStorage).find(key => key.endsWith('/slot/autosave'))"


@pytest.fixture
def book(tmp_path):
    return write(tmp_path / "steps.book", STEPS)


def bring_in(page, text, button):
    page.get_by_label("File").set_input_files({"name": "a.json", "mimeType": "", "buffer": text.encode()})
    press(page, button)


def test_it_goes_on_where_it_was_left_apart_from_other_books_and_keeps_copies(tab, export, book, tmp_path):
    url = export(book)
    page = opened(tab(), url, "Begin", "On", "Saves")
    for name, said in [("Before", "Saved."), ("BEFORE", "holds a game already")]:
        page.get_by_label("Name of the copy").fill(name)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(said)
    page.go_back()
    page.keyboard.type("121")
    press(page, "Undo")
    opened(page, export(write(tmp_path / "other.book", STEPS), "other.html"), "Begin")
    expect_step(page, 1)
    expect_step(opened(page, url, "Continue"), 4)
    press(page, "Saves")
    page.get_by_text("Load", exact=True).press("Enter")
    press(page, "Replace the game I am playing")
    expect_step(page, 2)


def test_a_second_tab_is_brought_up_to_date_and_overwrites_nothing(tab, export, book):
    page = opened(tab(), export(book))
    other = opened(page.context.new_page(), page.url)
    expect(other.get_by_role("button", name="Begin")).to_be_visible()
    for name, step in [("Begin", 2), ("On", 3)]:
        if name == "Begin":
            press(page, "Begin")
        press(page, "On")
        other.wait_for_function(f"() => localStorage[{AUTOSAVE}]?.includes('\"{step - 1} answer')")
        press(other, name)
        expect(other.get_by_role("alert")).to_contain_text("another tab")
        assert other.evaluate("gamebook.game.answers") == step - 1
        if name == "Begin":
            press(other, "Continue")
        expect_step(other, step)


@pytest.mark.parametrize("storage", ["blocked", "full"])
def test_without_storage_it_plays_says_so_once_and_offers_the_file(tab, export, book, storage):
    page = tab()
    if storage == "blocked":
        page.add_init_script(BLOCK)
    page.goto(export(book))
    if storage == "full":
        page.evaluate(FILL)
    press(page, "Begin")
    expect(page.get_by_role("alert")).to_contain_text("cannot save")
    press(page, "On")
    expect_step(page, 2)
    expect(page.get_by_role("alert")).to_have_count(0)
    save = downloaded(page, "Not saved: download the game")
    assert Game.restore(load(book), save).scene.text == ["Step 2."]
    page.reload()
    press(page, "Saved games")
    bring_in(page, save[:200], "Play this game")
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    bring_in(page, "\ufeff" + save.replace("\n", "\r\n"), "Play this game")
    expect_step(page, 2)


def test_a_save_that_cannot_be_opened_is_kept_until_the_reader_says(tab, export, book):
    page = opened(tab(), export(book), "Begin", "On")
    page.evaluate(f"""key => localStorage[key = {AUTOSAVE}] = localStorage[key].replace('n":2', 'n":99')""")
    press(page, "On")
    expect(page.get_by_role("alert")).to_contain_text("this one is not being saved")
    expect_step(page, 3)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("newer version")
    press(page, "Saved games")
    assert '"version":99' in downloaded(page, "Export")
    press(page, "Back to the book")
    press(page, page.locator(".setup button").inner_text())
    expect_step(opened(page, page.url, "Continue"), 1)


def test_a_double_click_acts_once(tab, export, book):
    page = opened(tab(), export(book), "Begin")
    page.get_by_role("button", name="On", exact=True).evaluate("on => { on.click(); on.click(); }")
    for step in (3, 4):
        page.get_by_role("button", name="On", exact=True).dblclick(delay=20)
        time.sleep(0.2)
        expect_step(page, step)


def test_a_sheet_that_was_left_shut_opens_to_how_things_stand_now(tab, export, tmp_path):
    write(tmp_path / "two" / "book.yaml", "players: 2")
    write(tmp_path / "two" / "a.book", 'stat n "Steps" = 0\npage p:\n * On\n  ~ n += 1\n  ~ end turn -> p')
    page = opened(tab(), export(tmp_path / "two"), "Begin")
    for presses, held in [(3, "2"), (2, "3")]:
        for _ in range(presses):
            press(page, "On")
        expect(page.locator("#scene")).to_be_focused()
        page.locator(".rival > summary").press("Enter")
        expect(page.locator(".rival b")).to_have_text(held)


def test_it_plays_and_scrolls_in_a_sandboxed_frame_that_may_not_scroll(tab, export, tmp_path):
    text = "".join(f" Paragraph {n}.\n\n" for n in range(30))
    export(write(tmp_path / "a.book", f'page p:\n ~ ask name "Who?"\n Hello, {{name}}.\n\n{text} * On -> p'))
    frame = (
        '<iframe src="book.html" sandbox="allow-scripts" scrolling="no" width="640" height="360"></iframe>'
    )
    page = opened(tab(), write(tmp_path / "host.html", frame).as_uri())
    inner = page.frame_locator("iframe")
    press(inner, "Begin")
    expect(inner.get_by_role("alert")).to_contain_text("cannot save")
    page.keyboard.type("Zoe\n")
    expect(inner.get_by_text("Hello, Zoe.")).to_be_in_viewport()
    inner.get_by_text("Hello, Zoe.").hover()
    page.mouse.wheel(0, 5000)
    expect(inner.get_by_role("button", name="On", exact=True)).to_be_in_viewport()


def test_every_screen_passes_axe_and_fits_a_phone_in_the_look_that_was_chosen(tab, export, everything):
    page, complaints = tab(viewport={"width": 320, "height": 568}, color_scheme="light"), []
    page.on("pageerror", lambda error: complaints.append(str(error)))
    page.on("console", lambda message: complaints.append(message.text))

    def audit():
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") <= 320

    page.goto(export(everything))
    page.locator(".look summary").press("Enter")
    press(page, "Dark")
    press(page, "Largest")
    audit()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(12, 28, 37)")
    expect(page.locator("html")).to_have_css("font-size", "23px")
    press(page, "Begin")
    expect(page.locator("#scene")).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text("Roll: 4d6kh3")
    page.keyboard.press("2")
    for name in (None, "Saves", "The story so far"):
        if name:
            press(page, name)
        audit()
        if name:
            page.go_back()
    assert complaints == []
