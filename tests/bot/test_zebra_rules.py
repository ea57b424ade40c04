"""Gamble Zebra's rules in the lobby's editor, the server's settings, presets and nights."""

from engine.zebra.rules import Rules
from tests.bot.room import menus, whispered


async def rules_at(room):
    return Rules(**(await room.table()).terms.rules)


async def test_a_lobby_starts_from_the_servers_rules_and_its_host_changes_them(room):
    mia = room.add("Mia", manage_guild=True)
    await room.say(mia, "presets save", name="Gran", rules="colour point_card")
    panel = whispered(await room.say(mia, "settings", rules="carry"))
    assert "- Gamble Zebra: After a tie" in panel
    assert "**Gran** (Gamble Zebra): Colour shown, Change POINT card" in whispered(
        await room.say(mia, "presets list")
    )
    await room.restart()
    await room.say(room.alice, "zebra start")
    assert await rules_at(room) == Rules(unclaimed="carry")

    editor = (await room.alice.click(room.table_message(), label="Rules")).response
    editor = (await room.alice.click(editor, label="Colour shown")).response
    assert await rules_at(room) == Rules("colour", "carry")
    [menu] = menus(editor.message)
    await room.alice.select(editor.message, ["Gran"], custom_id=menu.custom_id)
    assert await rules_at(room) == Rules("colour", "discard", "point_card")
    assert "hides its value" in room.table_message().content
    assert "SHUNROID" in whispered(await room.bob.click(room.table_message(), label="Rules"))


async def test_a_night_takes_typed_rules_and_the_options(room):
    await room.say(room.alice, "night start", game="zebra", rules="carry", shown="colour")
    [sign_up] = room.public()
    assert "hides its value" in sign_up.content and "waits for the next taker" in sign_up.content
