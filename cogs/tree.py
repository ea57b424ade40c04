"""The slash commands' common ground: their words, in every language, and their errors.

Descriptions come from the catalogues. For `/daidi start stake` the keys tried are
`command-daidi-start-stake`, `command-start-stake` and `option-stake`. A name or a choice is
translated by `name-<its English name>`.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeAlias

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from cogs.ask import Ask, Interaction
from data.database import DatabaseError
from data.words import ENGLISH, Words, catalogue, language_of
from engine.phrase import Refusal

if TYPE_CHECKING:
    from cogs.client import BigZebra

Named: TypeAlias = app_commands.Command[Any, ..., Any] | app_commands.Group

_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)


class Tree(app_commands.CommandTree["BigZebra"]):
    client: BigZebra

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        if (ask := self.client.receive(interaction)) is None:
            return False
        try:
            await ask.identify()
        except Exception as error:
            if interaction.type is not discord.InteractionType.autocomplete:
                await ask.fail(error)
                return False
        return True

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            return
        if isinstance(error, app_commands.CommandInvokeError):
            await Ask.of(interaction).fail(error.original)
        else:
            await Ask.of(interaction).fail(Refusal("unknown-command"))

    async def prepare(self) -> None:
        """Raises LookupError for a command or option that the catalogue does not describe."""
        for command in self.walk_commands():
            command.description = str(english(_key(command)))
            if isinstance(command, app_commands.Command):
                options = {
                    p.name: english(_key(command, p.display_name)) for p in command.parameters
                }
                app_commands.describe(**options)(command)
                command._callback = _whispering_refusals(command._callback)
        await self.set_translator(_Translator())


def _whispering_refusals(callback: Callable[..., Any]) -> Callable[..., Any]:
    """A refusal is an answer, so it does not travel to `on_error` as faults do."""

    @wraps(callback)
    async def command(cog: object, interaction: Interaction, **options: Any) -> None:
        try:
            await callback(cog, interaction, **options)
        except (Refusal, DatabaseError) as refusal:
            await Ask.of(interaction).fail(refusal)

    return command


def english(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(Words()(key))


def _key(command: Named, option: str = "") -> str:
    paths = (command.qualified_name.replace(" ", "-"), command.name)
    keys = [f"command-{path}-{option}" if option else f"command-{path}" for path in paths]
    for key in (*keys, f"option-{option}"):
        for spelling in (key, key.replace("_", "-")):
            if catalogue(ENGLISH).has_message(spelling):
                return spelling
    raise LookupError(f"The English catalogue lacks {keys[0]}")


def name_key(name: str) -> str:
    return "name-" + name.lower().replace("_", "-").replace(" ", "-")


class _Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if (language := language_of(locale.value)) == ENGLISH:
            return None
        data: Any = context.data
        if context.location in (*_NAMES, Location.choice_name):
            key = name_key(string.message)
        elif context.location is Location.parameter_description:
            key = _key(data.command, data.display_name)
        else:
            key = _key(data)
        return Words(language)(key) if catalogue(language).has_message(key) else None
