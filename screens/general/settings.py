"""The settings of a server or a group chat: in words, and as a panel that changes them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from data.games import DESCRIPTIONS
from data.server_changes import MAX_CHIP_NAME
from data.servers import Server
from data.times.zones import name_zone, time_in
from data.words import Words
from engine.phrase import Phrase, Typed
from screens.general.languages import language_menu, language_name
from screens.panel import Box, Button, Form, Menu, Option, Panel, Style
from screens.reader import Reader
from screens.table.frame import duration
from screens.table.panels import Panels
from screens.text import lines

PREFIX = "settings"
MAX_ZONE_TYPED = 100

_LONGEST_NUMBER = 10
_STAKES = (1, 2, 3, 5, 10, 20, 50, 100)
_TURN_SECONDS = (15, 30, 60, 120, 300, 600, 3600, 8 * 3600, 24 * 3600)


class Home(NamedTuple):
    """A server or a group chat."""

    settings: Server
    games: Mapping[str, Panels[Any]]
    is_group: bool


def settings_panel(reader: Reader, home: Home, now: float) -> Panel:
    server, labels = home.settings, reader.labels
    buttons = ("zone", "chips", *(() if home.is_group else ("limits",)), "reset")
    rows = (
        _rules_menu(home, labels),
        _numbers_menu(
            "stake",
            server.stake,
            (stake for stake in _STAKES if stake <= server.max_stake),
            lambda stake: labels("choose-stake", stake=stake),
        ),
        _numbers_menu(
            "turn",
            server.turn_seconds,
            (seconds for seconds in _TURN_SECONDS if seconds <= server.max_turn_seconds),
            lambda seconds: labels("choose-turn", time=duration(seconds, labels.language)),
        ),
        language_menu(f"{PREFIX}:language", server.language, labels),
        tuple(Button(labels(f"button-settings-{name}"), f"{PREFIX}:{name}") for name in buttons),
    )
    note = "" if home.is_group else reader.words("settings-by-options")
    return Panel(lines(_in_words(home, reader.words, now), note), rows)


def zone_form(labels: Words, prefix: str) -> Form:
    title = labels("button-settings-zone")
    box = Box("zone", title, MAX_ZONE_TYPED, labels("settings-zone-hint"))
    return Form(f"{prefix}:zone:typed", title, (box,))


def chips_form(server: Server, labels: Words) -> Form:
    title = labels("button-settings-chips")
    box = Box("name", title, MAX_CHIP_NAME, labels("command-settings-chip-name"), server.chip_name)
    return Form(f"{PREFIX}:chips:typed", title, (box,))


def limits_form(server: Server, labels: Words) -> Form:
    limits = {"max_stake": server.max_stake, "max_turn_seconds": server.max_turn_seconds}
    boxes = tuple(
        Box(name, labels(f"settings-{name.replace('_', '-')}"), _LONGEST_NUMBER, text=str(limit))
        for name, limit in limits.items()
    )
    return Form(f"{PREFIX}:limits:typed", labels("button-settings-limits"), boxes)


def ask_reset(reader: Reader) -> Panel:
    buttons = (
        Button(reader.labels("button-settings-reset"), f"{PREFIX}:reset:sure", Style.danger),
        Button(reader.labels("button-never-mind"), f"{PREFIX}:open"),
    )
    return Panel(reader.words("ask-settings-reset"), (buttons,))


def tell_changes(who: Typed, before: Home, after: Home, words: Words, now: float) -> str:
    """The lines of the panel that are new, if any are."""
    old, new = (_in_words(home, words, now).splitlines() for home in (before, after))
    changed = [line for line in new if line not in old]
    return lines(words("settings-changed-by", who=who), *changed) if changed else ""


def _in_words(home: Home, words: Words, now: float) -> str:
    server = home.settings
    channels = " ".join(f"<#{channel_id}>" for channel_id in server.channels)
    return words(
        "settings-of-group" if home.is_group else "settings",
        rules=lines(*_each_games_rules(home, words)),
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


def _each_games_rules(home: Home, words: Words) -> Iterator[str]:
    for name, game in home.games.items():
        if rules := game.house_rules(DESCRIPTIONS[name].kept_by(home.settings).rules, words):
            yield words("settings-rules", game=Phrase(f"game-{name}"), rules=rules)


def _rules_menu(home: Home, labels: Words) -> Menu:
    """None shows as chosen, since the rules may be those of several presets or of none."""
    options: dict[str, Option] = {}
    for name, game in home.games.items():
        description, names = DESCRIPTIONS[name], game.suggest_rules("", home.settings, labels)
        unusual = (value for values in description.options.values() for value in values[1:])
        for each in (*description.presets_of(home.settings), *unusual):
            options.setdefault(each, Option(names.get(each, each), each, labels(f"game-{name}")))
    return Menu(f"{PREFIX}:rules", labels("choose-rules"), tuple(options.values()))


def _numbers_menu(
    name: str, chosen: int, usual: Iterable[int], label: Callable[[int], str]
) -> Menu:
    numbers = sorted({chosen, *usual})
    options = tuple(Option(label(each), str(each), chosen=each == chosen) for each in numbers)
    return Menu(f"{PREFIX}:{name}", label(chosen), options)
