"""The welcome, as the gateway tells of a joining."""

import asyncio

from tests.patience import PATIENCE
from tests.standin.world import GUILDS


async def test_a_server_that_adds_the_bot_is_welcomed_once_and_an_old_one_is_not(club):
    discord = club.discord
    old, new = discord.add_channel(), discord.add_channel(discord.add_guild(has_bot=False))
    await club.open()
    await discord.slash(discord.add_user("Ann"), old, "help").answered()

    new.guild.has_bot = True
    # Discord leaves this field out for a joining, and only then.
    joining = {key: value for key, value in new.guild.payload().items() if key != "unavailable"}
    joining["system_channel_id"] = str(new.id)
    async with asyncio.timeout(PATIENCE):
        while not new.messages:
            # Until two seconds pass with no server, discord.py takes each for an old one.
            await asyncio.sleep(2.5)
            for _ in range(2):
                discord.gateway.dispatch("GUILD_CREATE", new.guild, GUILDS, lambda: joining)
            await asyncio.sleep(0.5)
    [welcome] = new.messages.values()
    assert [each["label"] for each in welcome.controls] == ["Play", "Learn", "Set up"]
    assert "</help:" in welcome.content
    assert not any("Hello" in each.content for each in old.messages.values())
