"""A quick run of each fuzzer. Anything but one of the product's own errors fails the test."""

import pytest

from fuzz import TARGETS
from gamebook.runtime import limits


@pytest.mark.parametrize("name", TARGETS)
def test_nothing_crashes(name, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 20_000)
    for seed in range(1_500):
        TARGETS[name](seed)
