import pytest

from machines.comparison import JavaScript


@pytest.fixture(scope="session")
def javascript():
    with JavaScript() as node:
        yield node
