"""Answering autocomplete."""

from __future__ import annotations

from typing import Any

from discord.app_commands import Choice

from cogs.request import Interaction, Request
from screens.table.panels import Panels


def offered(labels: dict[str, str]) -> list[Choice[str]]:
    return [Choice(name=label, value=value) for value, label in labels.items()]


async def suggest_rules(
    game: Panels[Any], interaction: Interaction, typed: str
) -> list[Choice[str]]:
    request = Request.of(interaction)
    return offered(game.suggest_rules(typed, await request.server(), request.labels))
