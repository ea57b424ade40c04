"""A PostgreSQL server of the run's own, so that its processor time is the run's too."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.standin.audit import opened
from tests.standin.process import ROOT

_SCRIPT = ROOT / ".ci/postgres"


@contextmanager
def throwaway_postgres():
    url = subprocess.check_output([_SCRIPT, "start"], text=True).strip()
    try:
        yield url
    finally:
        subprocess.run([_SCRIPT, "stop", url], check=True)


async def server_of(url):
    async with opened(url) as database:
        home = Path(await database.value("SHOW data_directory"))
    return psutil.Process(int((home / "postmaster.pid").read_text().split()[0]))
