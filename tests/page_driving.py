"""Playing an exported book in a browser's tab."""

from pathlib import Path

from playwright.sync_api import expect

STEPS = "stat n = 0\npage p:\n ~ n += 1\n Step {n}.\n * On -> p\n * Further -> p"


def press(page, name):
    """By key, which need not wait out the guard against double clicks."""
    named = {"name": name, "exact": True}
    page.get_by_role("button", **named).or_(page.get_by_role("link", **named)).first.press("Enter")


def opened(page, url, *presses):
    page.goto(url)
    for name in presses:
        press(page, name)
    return page


def expect_step(page, number):
    expect(page.locator(".prose")).to_have_text(f"Step {number}.")


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return Path(download.value.path()).read_text(encoding="utf-8")
