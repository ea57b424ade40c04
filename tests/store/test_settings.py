"""/settings: the limits, the time zone and the role to call."""

import pytest

from tests.bot.room import whispered


@pytest.fixture
def boss(room):
    return room.add("Boss", manage_guild=True)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"max_stake": 3}, "default stake, 5, would be above the highest, 3"),
        ({"max_turn_seconds": 30}, "60 seconds, would be above the longest, 30"),
        ({"time_zone": "Narnia"}, "do not know that time zone"),
        ({"time_zone": "CST"}, "`Asia/Shanghai · "),
        ({"rules": "nonsense"}, "nonsense"),
    ],
)
async def test_a_refusal_says_that_nothing_changed_and_why(room, boss, options, why):
    await room.say(boss, "settings", stake=5)
    before = await room.bot.room.servers.get(room.guild.id)
    answer = whispered(await room.say(boss, "settings", chip_name="beans", **options))
    assert answer.startswith("Nothing was changed.") and why in answer
    assert await room.bot.room.servers.get(room.guild.id, afresh=True) == before


async def test_the_cap_the_zone_and_the_role_are_kept_and_shown(room, boss):
    role = room.guild.create_role("players", mentionable=True)
    options = {"max_turn_seconds": 120, "time_zone": "taipei", "call_role": role}
    answer = whispered(await room.say(boss, "settings", **options))
    for part in ("at most 2 minutes", "Asia/Taipei", f"<@&{role.id}>"):
        assert part in answer
    server = await room.bot.room.servers.get(room.guild.id, afresh=True)
    assert (server.max_turn_seconds, server.call_role) == (120, role.id)
    assert "Role to call: none" in whispered(await room.say(boss, "settings", call_nobody=True))
    everyone = room.guild.default_role
    assert "whole server" in whispered(await room.say(boss, "settings", call_role=everyone))
    offered = await boss.autocomplete(room.channel, "settings", "time_zone", "new y")
    assert [choice["value"] for choice in offered] == ["America/New_York"]
    await room.say(boss, "settings", time_zone=offered[0]["name"])
    server = await room.bot.room.servers.get(room.guild.id, afresh=True)
    assert server.time_zone == "America/New_York"
