"""/help"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from discord.ext import commands

from cogs.request import Request
from cogs.tree import command
from cogs.zebra import tutorial as zebra_tutorial
from data.settings import Settings
from engine.daidi.cards import read_cards
from engine.phrase import Phrase
from screens.daidi.pictures import PlaysPicture
from screens.panel import Button, Panel, Style, button_rows
from screens.table.scene import Panels, Scene
from screens.text import lines, paragraphs
from service.tables import TableService

_PREFIX = "help"
_PLAYS = tuple(map(read_cards, ("3D", "9S 9H", "10D JC QH KS AD")))


class Help(commands.Cog):
    def __init__(
        self,
        settings: Settings,
        tables: TableService,
        panels: Mapping[str, Panels[Any]],
    ) -> None:
        self._settings, self._tables, self._panels = settings, tables, panels

    @command()
    async def help(self, request: Request) -> None:
        settings = self._settings
        words, labels = request.words, request.labels
        # The operator's own words, so a link or an address in them may stay one.
        contact = settings.operator_contact
        text = paragraphs(
            words("help"),
            lines(
                await self._house_rules(request),
                words("help-contact", contact=contact) if contact else "",
            ),
        )
        buttons = [Button(labels("button-tutorial"), f"{_PREFIX}:tutorial", Style.success)]
        buttons.append(zebra_tutorial.start_button(labels))
        for game in self._panels:
            label = labels("button-rules-of", game=Phrase(f"game-{game}"))
            buttons.append(Button(label, f"{_PREFIX}:{game}"))
        if settings.privacy_url:
            buttons.append(Button(labels("button-privacy"), settings.privacy_url, Style.link))
        await request.whisper(
            Panel(text, button_rows(buttons), PlaysPicture(_PLAYS), labels("help-alt"))
        )

    async def _house_rules(self, request: Request) -> str:
        table = await self._tables.in_channel(request.interaction.channel_id or 0)
        if table and table.place.public:
            terms = self._panels[table.terms.game].terms(Scene.of(table, None, request.language))
            return request.words(
                "help-this-table", game=Phrase(f"game-{table.terms.game}"), terms=terms
            )
        return ""
