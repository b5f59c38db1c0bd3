import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real saves or caches."""
    monkeypatch.setenv("GAMEBOOK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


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
