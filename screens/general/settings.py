"""A server's settings, in words."""

from __future__ import annotations

from typing import Any

from data.servers import Server
from data.times.zones import name_zone, time_in
from data.words import Words
from engine.phrase import Phrase, Typed
from screens.general.languages import language_name
from screens.table.frame import duration
from screens.table.panels import Panels


def tell_settings(server: Server, game: Panels[Any], words: Words, now: float) -> str:
    """The server's rules are those of that `game`."""
    channels = " ".join(f"<#{channel_id}>" for channel_id in server.channels)
    return words(
        "settings",
        rules=game.house_rules(server.rules, words),
        stake=server.stake,
        highest=server.max_stake,
        time=duration(server.turn_seconds, words.language),
        longest=duration(server.max_turn_seconds, words.language),
        zone=Typed(name_zone(server.time_zone)),
        now=time_in(server.time_zone, now),
        role=f"<@&{server.call_role}>" if server.call_role else Phrase("settings-no-role"),
        language=language_name(server.language, words),
        chips=Typed(server.chip_name) or Phrase("chips-usual"),
        channels=channels or Phrase("settings-any-channel"),
    )
