"""While this machine's address is banned, nobody can play and no clock runs."""

from types import SimpleNamespace

import discord

from tests.bot.test_fair_clocks import dealt, moves


async def test_a_turn_gets_back_the_time_of_an_ip_ban(room):
    await dealt(room)
    # It ends before the warning is due, whose failure would hold the clock by itself.
    # simcord has no such answer to give, so the first probe gets through.
    told = {"Content-Type": "text/html", "Retry-After": "25"}
    ban = discord.HTTPException(SimpleNamespace(status=429, reason="", headers=told), "<h1>")
    with room.env._bot_scope():
        room.bot.parts.rest.ban.notice(ban)
    await room.tap(room.alice, "5♦")
    await room.wait(78)
    assert await moves(room) == []
    await room.wait(60)
    assert (await moves(room))[0] == "3D"
