"""/privacy: what is stored about the caller, a copy of it, and its erasure."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Sequence
from typing import TYPE_CHECKING

from discord import ButtonStyle, app_commands
from discord.ext import commands

from cogs.ask import Ask, Interaction
from cogs.panel import Button, Panel
from cogs.scores import confirm
from cogs.scores.desk import download
from cogs.text import paragraphs
from data.players import Player
from data.scores.exports import data_about
from engine.phrase import Refusal

if TYPE_CHECKING:
    from cogs.client import BigZebra

_EXPORT, _ASK_ERASE, _ERASE = "my-data", "ask-erase", "erase"


class Privacy(commands.Cog):
    def __init__(self, bot: BigZebra) -> None:
        self.bot = bot
        # An export is built in memory, so one runs at a time.
        self._exporting = asyncio.Lock()
        bot.on_click(_EXPORT, self._export)
        bot.on_click(_ASK_ERASE, self._ask_erase)
        bot.on_click(_ERASE, self._erase)
        bot.on_click(confirm.CANCEL, confirm.cancel)

    @app_commands.command()
    async def privacy(self, interaction: Interaction) -> None:
        ask, settings = Ask.of(interaction), self.bot.settings
        text, buttons = [ask.words("privacy-stored")], []
        if ask.player:
            buttons.append(Button(ask.labels("button-export"), _EXPORT))
            buttons.append(Button(ask.labels("button-erase"), _ASK_ERASE, ButtonStyle.danger))
        else:
            text.append(ask.words("refused-nothing-stored"))
        if settings.operator_contact:
            text.append(ask.words("privacy-contact", contact=settings.operator_contact))
        if url := settings.privacy_url:
            buttons.append(Button(ask.labels("button-policy"), url, ButtonStyle.link))
        await ask.whisper(Panel(paragraphs(*text), (tuple(buttons),)))

    async def _export(self, ask: Ask, parts: Sequence[str]) -> None:
        async with self._exporting:
            data = await data_about(self.bot.database.reader, _stored(ask))
            text = await asyncio.to_thread(json.dumps, data, ensure_ascii=False, indent=1)
            file = await download("my-data.json", text.encode(errors="replace"))
        await ask.whisper(Panel(ask.words("privacy-file"), download=file))

    async def _ask_erase(self, ask: Ask, parts: Sequence[str]) -> None:
        text, label = ask.words("erase-confirm"), ask.labels("button-erase-sure")
        await ask.update(confirm.question(ask, text, label, f"{_ERASE}:{_stored(ask).id}"))

    async def _erase(self, ask: Ask, parts: Sequence[str]) -> None:
        player = _stored(ask)
        if player.id != int(parts[0]):
            # They were erased and have played since, and this button was not meant for that.
            raise Refusal("stale")
        # Tables first: should that fail, the person is still known, and can try again.
        await self.bot.host.forget(player.id)
        await self.bot.players.erase(player.id)
        await self.bot.database.scrub()
        await ask.update(ask.words("erase-done"))


def _stored(ask: Ask) -> Player:
    if ask.player is None:
        raise Refusal("nothing-stored")
    return ask.player
