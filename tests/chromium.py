"""Starting Chromium."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

# The headless shell has no window of its own to build, so it opens a tab with a third of the work.
NAMES = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
PATH = next(filter(None, map(shutil.which, NAMES)), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@contextmanager
def launched():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=PATH, args=QUIET)
