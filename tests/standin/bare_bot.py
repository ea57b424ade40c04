"""A discord.py bot that only acknowledges clicks: the floor that Big Zebra is measured against."""

import os
import sys

import discord
import yarl

# The same event loop as Big Zebra's, so that the ratios are fair.
if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run


class BareBot(discord.Client):
    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True), guild_ready_timeout=0.1)

    async def on_interaction(self, interaction):
        await interaction.response.defer()


if __name__ == "__main__":
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    run(BareBot().start(os.environ["DISCORD_TOKEN"]))
