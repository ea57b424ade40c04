import pytest

from tests.store.evening import Evening


@pytest.fixture
def evening(room):
    return Evening(room)


@pytest.fixture
def any_evening(any_room):
    """The same, once on each kind of database."""
    return Evening(any_room)
