"""How an exported book lays its saves out in the browser's storage, in a real Chromium."""

import json

import pytest
from playwright.sync_api import expect

from gamebook import Game, load
from helpers import TESTS, write
from page_driving import STEPS, downloaded, expect_step, opened, press

EVERYTHING = "({ ...localStorage })"
PUT = "entries => { localStorage.clear(); Object.assign(localStorage, entries) }"
SLOT = "gamebook/steps/slot/autosave"
# Note what storage holds after each change to it.
WATCH = """() => {
  window.moments = [];
  for (const name of ["setItem", "removeItem"]) {
    const change = Storage.prototype[name];
    Storage.prototype[name] = function (...given) {
      if (given[0] === window.refused) throw new DOMException("", "QuotaExceededError");
      change.apply(this, given);
      moments.push({ ...localStorage });
    };
  }
}"""


@pytest.fixture
def book(tmp_path):
    write(tmp_path / "steps" / "book.yaml", "id: steps")
    return write(tmp_path / "steps" / "a.book", STEPS).parent


def stops_in(entries):
    return [key for key in entries if "/stop/" in key]


def with_storage(page, entries):
    page.evaluate(PUT, entries)
    return opened(page, page.url, "Continue")


def answer(page, times):
    page.evaluate("times => { while (times--) document.querySelector('.choices button').click() }", times)


def test_layout_1_opens_whole(tab, export, book):
    entries = json.loads((TESTS / "saves" / "fixtures" / "browser-1.json").read_text(encoding="utf-8"))
    page = opened(tab(), export(book))
    page.wait_for_selector(".front")
    with_storage(page, entries)
    for step in (4, 3, 2):
        expect_step(page, step)
        press(page, "Undo")
    expect_step(page, 1)
    press(page, "Saves")
    page.get_by_text("Load", exact=True).press("Enter")
    press(page, "Replace the game I am playing")
    expect_step(page, 2)


def test_an_answer_writes_one_stop_and_may_be_cut_short_anywhere(tab, export, book):
    page = opened(tab(), export(book), "Begin")
    answer(page, 104)
    page.evaluate(WATCH)
    answer(page, 1)
    moments = page.evaluate("moments")
    assert [len(stops_in(each)) for each in moments] == [101, 101, 100]
    for entries, step in zip(moments, (105, 106, 106), strict=True):
        expect_step(with_storage(page, entries), step)
        assert page.evaluate("gamebook.game.story().length") == 101
        answer(page, 1)
        assert len(stops_in(page.evaluate(EVERYTHING))) == 100
    press(page, "Saves")
    assert len(Game.restore(load(book), downloaded(page, "Export")).story()) == 101
    page.get_by_text("Delete", exact=True).press("Enter")
    page.locator("details[open] button").press("Enter")
    assert page.evaluate(EVERYTHING) == {}


def test_a_refused_write_leaves_storage_as_it_was_and_the_next_catches_up(tab, export, book):
    page = opened(tab(), export(book), "Begin", "On")
    before = page.evaluate(EVERYTHING)
    page.evaluate(WATCH)
    page.evaluate("key => { window.refused = key }", SLOT)
    answer(page, 2)
    assert page.evaluate(EVERYTHING) == before
    page.evaluate("window.refused = null")
    answer(page, 1)
    expect_step(opened(page, page.url, "Continue"), 5)
    assert page.evaluate("gamebook.game.story().length") == 5


def test_a_missing_stop_costs_only_the_undo_before_it(tab, export, book):
    page = opened(tab(), export(book), "Begin")
    answer(page, 4)
    entries = page.evaluate(EVERYTHING)
    del entries[next(key for key in stops_in(entries) if "Step 2." in entries[key])]
    expect_step(with_storage(page, entries), 5)
    assert page.evaluate("gamebook.game.story().length") == 3


def test_storage_that_is_cleared_in_play_is_filled_again(tab, export, book):
    page = opened(tab(), export(book), "Begin", "On", "On")
    page.evaluate("localStorage.clear()")
    answer(page, 1)
    expect_step(opened(page, page.url, "Continue"), 4)
    assert page.evaluate("gamebook.game.story().length") == 4


def test_a_newer_layout_is_refused_and_kept(tab, export, book):
    page = opened(tab(), export(book), "Begin", "On")
    entries = page.evaluate(EVERYTHING)
    entries[SLOT] = entries[SLOT].replace('{"version":1,', '{"version":2,')
    page.evaluate(PUT, entries)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("newer version")
    assert page.evaluate(EVERYTHING) == entries
