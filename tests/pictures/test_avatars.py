"""Avatars, from a CDN that is a dictionary."""

import asyncio
from io import BytesIO
from random import Random
from types import SimpleNamespace

import pytest
from discord import Asset
from PIL import Image

from cogs import avatars
from cogs.avatars import Avatars, path_of
from screens.pictures.lettering import initials
from screens.pictures.lobby import LobbyPicture


def file(size=(64, 64), colour="orange", mode="RGB", kind="PNG"):
    Image.new(mode, size, colour).save(saved := BytesIO(), kind)
    return saved.getvalue()


class Cdn:
    def __init__(self, **files):
        self.files, self.asked = files, []

    async def fetch(self, path):
        self.asked.append(path)
        await asyncio.sleep(0)
        return self.files[path]


def test_the_path_is_of_a_still_png_and_prefers_the_servers_avatar():
    own = Asset._from_avatar(None, 7, "a_abc")
    here = Asset._from_guild_avatar(None, 9, 7, "def")
    assert path_of(SimpleNamespace(avatar=own)) == "/avatars/7/a_abc.png?size=64"
    assert path_of(SimpleNamespace(avatar=own, guild_avatar=here)) == (
        "/guilds/9/users/7/avatars/def.png?size=64"
    )
    assert path_of(SimpleNamespace(avatar=None, guild_avatar=None)) == ""


async def test_an_avatar_is_fetched_once_however_many_tables_want_it():
    cdn = Cdn(ann=file())
    kept = Avatars(cdn.fetch)
    assert kept.get("ann") is None
    assert await asyncio.gather(kept.load(["ann", "", "ann"]), kept.load(["ann"])) == [True, True]
    assert not await kept.load(["ann"])
    assert cdn.asked == ["ann"]


@pytest.mark.parametrize(("mode", "colour"), [("RGB", "orange"), ("RGBA", 0), ("P", 3), ("LA", 9)])
async def test_any_kind_of_png_reaches_the_picture(mode, colour):
    kept = Avatars(Cdn(ann=file((128, 90), colour, mode)).fetch)
    assert await kept.load(["ann"])
    with_avatar = LobbyPicture(("Ann",), 4, avatars=(kept.get("ann"),))
    assert with_avatar.draw() != LobbyPicture(("Ann",), 4).draw()


async def test_missing_broken_and_huge_files_are_refused_and_not_asked_for_again():
    bad = {
        "text": b"<html>",
        "cut": file()[:60],
        "gif": file(kind="GIF"),
        "wide": file((4000, 4000), 0, "1"),
        "heavy": file() + bytes(avatars.MAX_FILE_BYTES),
    }
    cdn, paths = Cdn(**bad), [*bad, "missing"]
    kept = Avatars(cdn.fetch)
    assert not await kept.load(paths)
    assert not await kept.load(paths)
    assert sorted(cdn.asked) == sorted(paths)
    assert {kept.get(path) for path in paths} == {None}


async def test_a_fetch_that_hangs_does_not_hold_back_the_others(monkeypatch):
    async def fetch(path):
        return file() if path == "ann" else await asyncio.Future()

    monkeypatch.setattr(avatars, "FETCH_SECONDS", 0.5)
    kept = Avatars(fetch)
    assert await kept.load(["ann", "slow"])
    assert kept.get("slow") is None


async def test_the_cache_is_bounded_and_a_full_one_does_not_fetch_in_circles(monkeypatch):
    monkeypatch.setattr(avatars, "CACHE_BYTES", 10_000)
    Image.frombytes("RGB", (64, 64), Random(1).randbytes(64 * 64 * 3)).save(f := BytesIO(), "PNG")
    cdn = Cdn(**dict.fromkeys("abcde", f.getvalue()))
    kept = Avatars(cdn.fetch)
    assert await kept.load("abcde")
    assert 0 < sum(len(kept.get(path) or b"") for path in "abcde") <= 10_000
    assert not await kept.load("abcde")


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        *(("ann", "A"), ("Mei Ling Tan", "ML"), ("Ann (2)", "A"), ("🦓 _bo_", "B")),
        *(("陳 大文", "陳"), ("Ken 太郎", "K"), ("محمد", ""), ("🦓", "")),
    ],
)
def test_initials(name, letters):
    assert initials(name) == letters


def test_chinese_names_are_drawn_as_themselves():
    assert len({LobbyPicture((name,), 4).draw() for name in ("小明", "小朋", "小め", "")}) == 4
