"""A fresh database for each test: SQLite, and PostgreSQL too when TEST_POSTGRES_URL is set."""

import asyncio
import os
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from data.database import open_database

POSTGRES_URL = os.environ.get("TEST_POSTGRES_URL")
KINDS = ["sqlite", "postgres"] if POSTGRES_URL else ["sqlite"]

needs_postgres = pytest.mark.skipif(not POSTGRES_URL, reason="TEST_POSTGRES_URL is not set")


def administer(server_url, sql):
    async def run():
        import asyncpg

        connection = await asyncpg.connect(server_url)
        try:
            await connection.execute(sql)
        finally:
            await connection.close()

    # On a thread of its own, so that it works inside a running loop and outside one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, run()).result()


@contextmanager
def fresh_postgres(server_url=POSTGRES_URL):
    """The URL of a new, empty database on that server, which is dropped afterwards."""
    name = f"bigzebra_test_{secrets.token_hex(6)}"
    administer(server_url, f"CREATE DATABASE {name}")
    try:
        yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
    finally:
        administer(server_url, f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def postgres_url(monkeypatch, tmp_path):
    # Where its erasures file goes.
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    if not POSTGRES_URL:
        pytest.skip("TEST_POSTGRES_URL is not set")
    with fresh_postgres() as url:
        yield url


@pytest.fixture(params=KINDS)
def database_url(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return str(tmp_path / "bigzebra.db")


@pytest.fixture
async def database(database_url):
    db = await open_database(database_url)
    yield db
    await db.close()
