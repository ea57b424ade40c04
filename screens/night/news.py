"""What people have to be told about a night. Each is a new message, since an edit tells nobody."""

from __future__ import annotations

from collections.abc import Mapping

from engine.night.night import News, Tidings
from screens.night.scene import NightScene, full_time
from screens.panel import Panel, Style
from screens.text import lines, relative

# As many mentions as fit in a message beside the longest news.
MENTIONS = 60


def news(scene: NightScene, told: News, users: Mapping[int, int]) -> list[Panel]:
    """`users` has the Discord ids of those whom it names. A crowd takes several messages."""
    night, words = scene.night, scene.words
    if told.kind is Tidings.REMINDER:
        text = _reminder(scene)
    elif told.kind is Tidings.CALLED_OFF:
        text = lines(words("night-news-called-off"), words(f"night-closed-{night.close}"))
    else:
        known = told.who in users
        who = f"<@{users[told.who or 0]}>" if known else words.escape(scene.name(told.who or 0))
        text = words(f"night-news-{told.kind}", who=who, when=full_time(told.starts_at or told.at))
    buttons = (scene.button("here", Style.success), scene.button("leave"))
    rows = (buttons,) if told.kind is Tidings.REMINDER else ()
    panels = []
    for start in range(0, len(told.to) or 1, MENTIONS):
        pings = tuple(users[player] for player in told.to[start:][:MENTIONS] if player in users)
        mentions = "" if told.who else " ".join(f"<@{user}>" for user in pings)
        panels.append(Panel(lines(scene.title, text, mentions), rows, pings=pings))
    return panels


def _reminder(scene: NightScene) -> str:
    night, words = scene.night, scene.words
    return lines(
        words("night-news-reminder", when=relative(night.dealing_at)),
        words("league-confirm" if night.is_final else "night-confirm") if night.unconfirmed else "",
    )
