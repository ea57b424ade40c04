"""What someone sees who looks for a table of strangers: the terms, and then how the wait stands."""

from __future__ import annotations

from typing import Any

from data.games import GAMES
from engine import matching
from engine.matching import Offer, Ticket
from engine.phrase import Phrase, Typed
from screens.panel import Button, Panel, Style
from screens.table.frame import duration
from screens.table.panels import Panels
from screens.text import labelling, lines, paragraphs, relative, speaking

PREFIX = "find"


def introduction(game: str, panels: Panels[Any], language: str, name: str, kind: str) -> Panel:
    """The `name` is of the `kind` alias, account or made-up."""
    alias = kind == "alias"
    words, agreed = speaking(language), matching.terms_of(game)
    seen = words("find-seen", name=Typed(name))
    hide = (
        words("find-alias-hides")
        if alias
        else words("find-no-alias", kind=kind, command=f"/{game} find")
    )
    terms = words(
        "find-terms",
        seats=GAMES[game].max_seats,
        rules=panels.terms(agreed, "", words),
        time=duration(agreed.turn_seconds, language),
    )
    start = _button(game, "incognito" if alias else "start", language, Style.success)
    rows = (start, _button(game, "rules", language)), (_button(game, "unalias", language),)
    text = paragraphs(_title(game, "find-title", language), lines(seen, hide), terms)
    return Panel(text, rows if alias else rows[:1])


def entered(language: str, dm_channel: int | None) -> Panel:
    """With a link to the DM where the wait is shown, unless the reader is there already."""
    if dm_channel is None:
        return Panel(speaking(language)("find-entered-here"))
    link = f"https://discord.com/channels/@me/{dm_channel}"
    to_dm = Button(labelling(language)("button-find-dm"), link, Style.link)
    return Panel(speaking(language)("find-entered"), ((to_dm,),))


def waiting(ticket: Ticket, language: str, name: str) -> Panel:
    game, words = ticket.game, speaking(language)
    how = words(
        f"find-offer-{ticket.offer.replace('_', '-')}",
        seats=GAMES[game].max_seats,
        offer=duration(matching.OFFER_SECONDS, language),
        gather=duration(matching.GATHER_SECONDS, language),
    )
    limit = words("find-limit", name=Typed(name), when=relative(ticket.ends_at))
    computers = _button(game, "computers", language, Style.success)
    choices = {
        Offer.MADE: (computers, _button(game, "wait", language)),
        Offer.DECLINED: (computers,),
    }
    rows = choices.get(ticket.offer, ()), (_button(game, "stop", language),)
    return Panel(lines(_title(game, "find-looking", language), how, f"-# {limit}"), rows)


def over(game: str, language: str, why: Phrase | None = None) -> Panel:
    reason = speaking(language).say(why) if why else ""
    again = _button(game, "again", language)
    return Panel(lines(_title(game, "find-over", language), reason), ((again,),))


def _title(game: str, key: str, language: str) -> str:
    words = speaking(language)
    return f"🌐 **{words(f'game-{game}')}** · {words(key)}"


def _button(game: str, action: str, language: str, style: Style = Style.secondary) -> Button:
    return Button(labelling(language)(f"button-find-{action}"), f"{PREFIX}:{game}:{action}", style)
