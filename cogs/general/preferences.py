"""/preferences: a player's own choices, which follow them to every server."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from discord import ButtonStyle, app_commands
from discord.ext import commands

from cogs import clock
from cogs.ask import Ask, Interaction
from cogs.general.languages import AUTOMATIC, CHOICES, language_name, stored
from cogs.panel import Button, Menu, Option, Panel, button_rows
from cogs.text import lines
from data import players
from data.words import LANGUAGES

if TYPE_CHECKING:
    from cogs.client import BigZebra

_PREFIX = "prefer"
_SWITCHES = ("pictures", "four_colour", "by_suit", "auto_pass", "dms")


class Preferences(commands.Cog):
    def __init__(self, bot: BigZebra) -> None:
        self.bot = bot
        bot.on_click(_PREFIX, self.clicked)

    @app_commands.command()
    @app_commands.choices(language=CHOICES)
    async def preferences(
        self,
        interaction: Interaction,
        pictures: bool | None = None,
        four_colour: bool | None = None,
        by_suit: bool | None = None,
        auto_pass: bool | None = None,
        dms: bool | None = None,
        language: str | None = None,
    ) -> None:
        ask = Ask.of(interaction)
        given = zip(_SWITCHES, (pictures, four_colour, by_suit, auto_pass, dms), strict=True)
        choices: dict[str, bool | str] = {name: on for name, on in given if on is not None}
        if language is not None:
            choices["language"] = stored(language)
        if choices:
            await self._choose(ask, choices)
        await ask.whisper(_panel(ask))

    async def clicked(self, ask: Ask, parts: Sequence[str]) -> None:
        name = parts[0]
        await self._choose(ask, {name: stored(ask.values[0]) if ask.values else parts[1] == "on"})
        await ask.update(_panel(ask))

    async def _choose(self, ask: Ask, choices: dict[str, bool | str]) -> None:
        ask.player = await self.bot.players.prefer(await ask.enrol(), **choices)
        for table in await self.bot.host.of_player(ask.player_id):
            self.bot.delivery.touch(table.id)
            # It may be their turn, with a pass to be made for them.
            self.bot.host.alarms.set(table.id, clock.now())


def _panel(ask: Ask) -> Panel:
    chosen = ask.player.preferences if ask.player else players.Preferences()
    told, buttons = [], []
    for name in _SWITCHES:
        on, key = getattr(chosen, name), name.replace("_", "-")
        mark, label = "✅" if on else "⬜", ask.labels(f"prefer-{key}")
        told.append(f"{mark} **{label}** · {ask.words(f'command-preferences-{key}')}")
        style = ButtonStyle.primary if on else ButtonStyle.secondary
        buttons.append(
            Button(label, f"{_PREFIX}:{name}:{'off' if on else 'on'}", style, emoji=mark)
        )
    options = tuple(
        Option(language_name(code, ask.labels), code or AUTOMATIC, chosen=code == chosen.language)
        for code in ("", *LANGUAGES)
    )
    menu = Menu(f"{_PREFIX}:language", ask.labels("command-preferences-language"), options)
    return Panel(lines(ask.words("preferences"), *told), (*button_rows(buttons, 2), menu))
