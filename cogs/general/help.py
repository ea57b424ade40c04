"""/help"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from discord import ButtonStyle, app_commands
from discord.ext import commands

from cogs.ask import Ask, Interaction
from cogs.daidi import tutorial
from cogs.panel import Button, Panel
from cogs.pictures.daidi import PlaysPicture
from cogs.table.scene import Scene
from cogs.text import lines, paragraphs
from engine.daidi.cards import read_cards
from engine.phrase import Phrase

if TYPE_CHECKING:
    from cogs.client import BigZebra

_PREFIX = "help"
_PLAYS = tuple(map(read_cards, ("3D", "9S 9H", "10D JC QH KS AD")))


class Help(commands.Cog):
    def __init__(self, bot: BigZebra) -> None:
        self.bot = bot
        bot.on_click(_PREFIX, self.clicked)

    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        ask, settings = Ask.of(interaction), self.bot.settings
        words, labels = ask.words, ask.labels
        # The operator's own words, so a link or an address in them may stay one.
        contact = settings.operator_contact
        text = paragraphs(
            words("help"),
            lines(
                await self._house_rules(ask),
                words("help-contact", contact=contact) if contact else "",
            ),
        )
        buttons = [Button(labels("button-tutorial"), f"{_PREFIX}:tutorial", ButtonStyle.success)]
        for game in self.bot.games:
            label = labels("button-rules-of", game=Phrase(f"game-{game}"))
            buttons.append(Button(label, f"{_PREFIX}:{game}"))
        if settings.privacy_url:
            buttons.append(Button(labels("button-privacy"), settings.privacy_url, ButtonStyle.link))
        await ask.whisper(Panel(text, (tuple(buttons),), PlaysPicture(_PLAYS), labels("help-alt")))

    async def clicked(self, ask: Ask, parts: Sequence[str]) -> None:
        if parts[0] == "tutorial":
            await ask.whisper(tutorial.lesson(ask, 0))
        else:
            await self.bot.games[parts[0]].explain(ask)

    async def _house_rules(self, ask: Ask) -> str:
        if table := await self.bot.host.in_channel(ask.interaction.channel_id or 0):
            terms = self.bot.panels[table.terms.game].terms(Scene.of(table, None, ask.language))
            return ask.words(
                "help-this-table", game=Phrase(f"game-{table.terms.game}"), terms=terms
            )
        return ""
