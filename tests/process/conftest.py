import pytest
import pytest_asyncio

from tests.process.club import open_club
from tests.standin.audit import Audit


@pytest.fixture
async def club(tmp_path):
    async with open_club(tmp_path) as club:
        yield club


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def _shared_club(tmp_path_factory):
    """A club whose one bot serves a whole file of tests, since starting it is most of the cost."""
    async with open_club(tmp_path_factory.mktemp("club")) as club:
        await club.open()
        yield club


@pytest.fixture
def running(_shared_club):
    _shared_club.audit = Audit()
    return _shared_club
