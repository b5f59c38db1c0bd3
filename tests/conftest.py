import os
import shutil
import signal
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from bench import chromium
from gamebook.books import shelf
from gamebook.books.cache import Cache

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def children_hear_signals():
    """A signal that nohup or a shell has this run ignore would be ignored by what a test starts, too.

    A handler that does nothing shields this process as well, and is not inherited.
    """
    for name in ("SIGHUP", "SIGINT"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


@pytest.fixture(scope="session")
def compiled_shelf(tmp_path_factory):
    """A folder for each bundled book's cache, so that no test has to compile what another has."""
    folders = [tmp_path_factory.mktemp("shelf") / Path(Cache(book).folder).name for book in shelf.bundled()]
    for folder in folders:
        folder.mkdir()
    return folders


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, compiled_shelf):
    """No test touches the real saves or caches."""
    home = tmp_path / "home"
    monkeypatch.setenv("GAMEBOOK_HOME", str(home))
    monkeypatch.setenv("LANGUAGE", "en")  # the shelf would follow the developer's own
    (home / "cache").mkdir(parents=True)
    with suppress(OSError):  # Windows may allow no links; then the tests only take longer
        for folder in compiled_shelf:
            (home / "cache" / folder.name).symlink_to(folder, target_is_directory=True)
    return home


@pytest.fixture
def no_home(home):
    """For a test that must start with nothing there."""
    shutil.rmtree(home)


@pytest.fixture(scope="module")
def browser():
    if chromium.LIGHTEST is None:
        pytest.skip("Chromium is not on the PATH")
    with chromium.launched(chromium.LIGHTEST) as browser:
        yield browser


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so there a skipped test is a failed one."""
    report = yield
    if report.skipped and os.environ.get("GAMEBOOK_NO_SKIPS"):
        report.outcome, report.longrepr = (
            "failed",
            f"Skipped, which is not allowed here: {report.longrepr[2]}",
        )
    return report
