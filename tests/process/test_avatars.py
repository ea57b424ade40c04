"""Avatars, from Discord's CDN to the table's picture."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from tests.standin.cdn import colour
from tests.standin.people import Party
from tests.standin.process import until

pytestmark = pytest.mark.asyncio(loop_scope="module")

# Hashes whose colours the palette can mix, and which nothing else on a table has.
TEAL, PINK, LILAC = "a15", "c23", "a7"


def shows(message, avatar):
    """Whether its picture has a patch of that avatar's colour, once the dithering is blurred."""
    found = (Image.open(BytesIO(png)).convert("RGB").reduce(6) for png in message.files.values())
    return any(
        np.sum(np.abs(np.asarray(picture, int) - colour(avatar)).max(axis=2) < 10) >= 8
        for picture in found
    )


@pytest.mark.parametrize("game", ["daidi", "zebra"])
async def test_the_table_shows_each_avatar_and_prefers_the_servers(running, game):
    discord = running.discord
    party = Party(discord, game, 2)
    ann, bob = party.people
    ann.avatar, bob.avatar = TEAL, LILAC
    discord.join(bob, party.channel.guild, avatar=PINK)
    discord.cdn.fetched.clear()
    await running.deal_to(party)
    await until(lambda: shows(party.table, TEAL) and shows(party.table, PINK))
    assert not shows(party.table, LILAC)
    await party.move()
    await running.close_the_books(party)
    assert len(discord.cdn.fetched) == 2


async def test_a_table_goes_on_without_them_when_the_cdn_is_down(running, monkeypatch):
    cdn = running.discord.cdn
    monkeypatch.setattr(cdn, "down", True)
    cdn.fetched.clear()
    party = Party(running.discord, "daidi", 2)
    party.people[0].avatar = TEAL
    await running.deal_to(party)
    await party.move()
    await until(lambda: cdn.fetched)
    assert party.table.files and not shows(party.table, TEAL)
    await running.close_the_books(party)
    assert len(cdn.fetched) == 1
