"""Starting Chromium, for the benchmarks and the tests."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

# The benchmarks measure the whole browser, as a reader has it.
WHOLE = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
# The headless shell has no window of its own to build, so it opens a tab with a third of the work.
LIGHTEST = shutil.which("chromium-headless-shell") or WHOLE
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@contextmanager
def launched(path):
    if path is None:
        raise SystemExit("Chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)
