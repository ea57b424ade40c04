"""/privacy: what is stored about the caller, a copy of it, and its erasure."""

from __future__ import annotations

import asyncio
import json

from discord.ext import commands

from cogs.actions import action
from cogs.request import Request
from cogs.scores.files import download
from cogs.tree import command
from data.database import Database
from data.exports import data_about
from data.players import Player
from data.settings import Settings
from engine.phrase import Refusal
from screens import confirm
from screens.blocks import UNBLOCK
from screens.panel import Button, Download, Panel, Style
from screens.text import paragraphs
from service.contact import Contact
from service.erasing import Eraser
from service.queues import FairQueue

_EXPORT, _ASK_ERASE, _ERASE = "my-data", "ask-erase", "erase"


class Privacy(commands.Cog):
    def __init__(
        self,
        settings: Settings,
        database: Database,
        eraser: Eraser,
        contact: Contact,
        exports: FairQueue,
    ) -> None:
        self._settings, self._database = settings, database
        self._eraser, self._contact, self._exports = eraser, contact, exports

    @command()
    async def privacy(self, request: Request) -> None:
        settings = self._settings
        topics = "stored", "nights", "sheets", "limits"
        text, buttons = [request.words(f"privacy-{topic}") for topic in topics], []
        if request.player:
            buttons.append(Button(request.labels("button-export"), _EXPORT))
            buttons.append(Button(request.labels("button-erase"), _ASK_ERASE, Style.danger))
            if blocked := await self._contact.count_blocked(request.player.id):
                buttons.append(Button(request.labels("button-unblock", people=blocked), UNBLOCK))
        else:
            text.append(request.words("refused-nothing-stored"))
        if settings.operator_contact:
            text.append(request.words("privacy-contact", contact=settings.operator_contact))
        if url := settings.privacy_url:
            buttons.append(Button(request.labels("button-policy"), url, Style.link))
        await request.whisper(Panel(paragraphs(*text), (tuple(buttons),)))

    @action(confirm.CANCEL)
    async def _cancel(self, request: Request) -> None:
        await request.update(request.words("never-mind"))

    @action(_EXPORT)
    async def _export(self, request: Request) -> None:
        player = _stored(request)

        async def gather() -> Download:
            data = await data_about(self._database.reader, player)
            text = await asyncio.to_thread(json.dumps, data, ensure_ascii=False, indent=1)
            return await download("my-data.json", text.encode(errors="replace"))

        file = await self._exports.run(request.asker, gather, key=(_EXPORT, player.id))
        await request.whisper(Panel(request.words("privacy-file"), download=file))

    @action(_ASK_ERASE)
    async def _ask_erase(self, request: Request) -> None:
        text = paragraphs(request.words("erase-confirm"), request.words("erase-keeps"))
        label = request.labels("button-erase-sure")
        await request.update(
            confirm.question(request.labels, text, label, f"{_ERASE}:{_stored(request).id}")
        )

    @action(_ERASE)
    async def _erase(self, request: Request, meant_for: int) -> None:
        player = _stored(request)
        if player.id != meant_for:
            # They were erased and have played since, and this button was not meant for that.
            raise Refusal("stale")
        await self._eraser.erase(player.id)
        await request.update(request.words("erase-done"))


def _stored(request: Request) -> Player:
    if request.player is None:
        raise Refusal("nothing-stored")
    return request.player
