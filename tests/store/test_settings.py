"""/settings: the limits, the time zone and the role to call."""

import pytest

from tests.bot.room import menus, whispered


@pytest.fixture
def boss(room):
    return room.add("Boss", manage_guild=True)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"max_stake": 3}, "default stake, 5, would be above the highest, 3"),
        ({"stake": 9, "max_stake": 3}, "Choose a lower `stake` or a higher `max_stake`."),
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


async def test_the_panel_changes_settings_and_offers_nothing_past_a_limit(room, boss):
    await room.say(boss, "presets save", name="Gran", rules="bombs=on")
    panel = (await room.say(boss, "settings", max_stake=4)).response
    assert [option.value for option in menus(panel)[1].options] == ["1", "2", "3"]
    for name, value in {"rules": "Gran", "stake": "3", "turn": "120", "language": "ja"}.items():
        await boss.select(panel, [value], custom_id=f"settings:{name}")
    server = await room.bot.room.servers.get(room.guild.id, afresh=True)
    assert (server.rules, server.stake) == ({"bombs": True}, 3)
    assert (server.turn_seconds, server.language) == (120, "ja")
    shown = [option.label for menu in menus(panel) for option in menu.options if option.default]
    assert shown == ["Stake: 3", "Turn timer: 2 minutes", "🌐 Language: 日本語"]

    await boss.click(panel, label="Reset")
    assert await room.bot.room.servers.get(room.guild.id, afresh=True) == server
    await boss.click(panel, label="Reset")
    server = await room.bot.room.servers.get(room.guild.id, afresh=True)
    assert (server.stake, list(server.saved_rules), room.public()) == (1, ["Gran"], [])


async def test_the_panels_forms_take_a_zone_a_chip_name_and_limits(room, boss):
    panel = (await room.say(boss, "settings")).response

    async def fill(label, **boxes):
        return await boss.submit_modal(await boss.click(panel, label=label), boxes)

    await fill("Time zone", zone="taipei")
    await fill("Chip name", name="beans")
    await fill("Limits", max_stake=" ２０", max_turn_seconds="120")
    assert "not “many”" in whispered(await fill("Limits", max_stake="many", max_turn_seconds="90"))
    for part in ("Asia/Taipei", "called: beans", "at most 20", "at most 2 minutes"):
        assert part in panel.content
