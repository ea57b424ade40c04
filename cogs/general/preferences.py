"""/preferences: a player's own choices, which follow them to every server."""

from __future__ import annotations

from discord import app_commands
from discord.ext import commands

from cogs.actions import action
from cogs.general.languages import AUTOMATIC, CHOICES, language_name, stored
from cogs.request import Request
from cogs.table.alias import Alias, read_alias
from cogs.tree import command
from data import players
from data.words import LANGUAGES
from engine.phrase import Typed
from screens.panel import Button, Menu, Option, Panel, Style, button_rows
from screens.text import lines
from service.tables import TableService

_PREFIX = "prefer"
_SWITCHES = ("pictures", "four_colour", "by_suit", "auto_pass", "dms")


class Preferences(commands.Cog):
    def __init__(self, people: players.Players, tables: TableService) -> None:
        self._players, self._tables = people, tables

    @command()
    @app_commands.choices(language=CHOICES)
    async def preferences(
        self,
        request: Request,
        pictures: bool | None = None,
        four_colour: bool | None = None,
        by_suit: bool | None = None,
        auto_pass: bool | None = None,
        dms: bool | None = None,
        language: str | None = None,
        alias: Alias | None = None,
    ) -> None:
        given = zip(_SWITCHES, (pictures, four_colour, by_suit, auto_pass, dms), strict=True)
        choices: dict[str, bool | str] = {name: on for name, on in given if on is not None}
        if language is not None:
            choices["language"] = stored(language)
        if alias is not None:
            choices["alias"] = read_alias(alias)
        if choices:
            await self._choose(request, choices)
        await request.whisper(_panel(request))

    @action(_PREFIX)
    async def _clicked(self, request: Request, name: str, value: str = "") -> None:
        choice: bool | str = ""
        if name in _SWITCHES:
            choice = value == "on"
        elif name == "language":
            choice = stored(value)
        await self._choose(request, {name: choice})
        await request.update(_panel(request))

    async def _choose(self, request: Request, choices: dict[str, bool | str]) -> None:
        request.player = await self._players.prefer(await request.enrol(), **choices)
        if alias := choices.get("alias"):
            await self._tables.rename(request.player.id, str(alias))
        for table in await self._tables.of_player(request.player_id):
            # Their hand may look different, or it may be their turn, with a pass to be made.
            self._tables.review(table.id)


def _panel(request: Request) -> Panel:
    chosen = request.player.preferences if request.player else players.Preferences()
    told, buttons = [], []
    for name in _SWITCHES:
        on, key = getattr(chosen, name), name.replace("_", "-")
        mark, label = "✅" if on else "⬜", request.labels(f"prefer-{key}")
        told.append(f"{mark} **{label}** · {request.words(f'command-preferences-{key}')}")
        style = Style.primary if on else Style.secondary
        buttons.append(
            Button(label, f"{_PREFIX}:{name}:{'off' if on else 'on'}", style, emoji=mark)
        )
    if chosen.alias:
        told.append(request.words("preferences-alias", name=Typed(chosen.alias)))
        buttons.append(Button(request.labels("button-find-unalias"), f"{_PREFIX}:alias"))
    else:
        told.append(request.words("preferences-no-alias"))
    options = tuple(
        Option(
            language_name(code, request.labels), code or AUTOMATIC, chosen=code == chosen.language
        )
        for code in ("", *LANGUAGES)
    )
    menu = Menu(f"{_PREFIX}:language", request.labels("command-preferences-language"), options)
    return Panel(lines(request.words("preferences"), *told), (*button_rows(buttons, 2), menu))
