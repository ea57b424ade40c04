"""/history: the finished deals in one set of books, newest first."""

from __future__ import annotations

from data.scores.booked import BookedDeal
from engine.game import Level
from engine.phrase import Phrase, Typed
from engine.result import Result
from screens.panel import Button, Menu, Option, Panel
from screens.scores.buttons import HISTORY, OPEN
from screens.scores.scene import ScoreScene, signed
from screens.text import lines, relative
from service.scores import (
    NEWEST,
    History,
)


def history(scene: ScoreScene, found: History) -> Panel:
    labels, names = scene.labels, scene.names(found.names)
    text, options = [], []
    for deal in found.deals:
        seats = scene.seat_names(deal.result, names)
        text.append(lines(summary(scene, deal, seats), _own_part(scene, deal.result)))
        description = labels.escape(", ".join(seats))
        options.append(Option(labels.say(heading(deal)), str(deal.number), description))
    target, newer, older = scene.target(HISTORY, found.player), found.newer, found.older
    turn = (
        Button(labels("button-newer"), f"{target}:{newer or NEWEST}", disabled=not newer),
        Button(labels("button-older"), f"{target}:{older or 0}", disabled=not older),
    )
    choose = scene.target(OPEN, found.player, found.start)
    menu = Menu(choose, labels("history-choose"), tuple(options))
    return Panel(lines(*text), (menu, turn if older or newer else ()))


def heading(deal: BookedDeal) -> Phrase:
    return Phrase("history-deal", deal=str(deal.number), game=Phrase(f"game-{deal.result.game}"))


def headline(deal: BookedDeal) -> Phrase:
    key = "history-line" if deal.voided_at is None else "history-line-void"
    when = Phrase("history-undated") if deal.result.undated else relative(deal.result.finished_at)
    line = Phrase(key, deal=heading(deal), time=when)
    return Phrase("history-real", line=line) if deal.result.real_cards else line


def summary(scene: ScoreScene, deal: BookedDeal, seats: list[Typed]) -> str:
    first, *sharing = deal.result.outcome.winners
    result = scene.words(
        "history-shared" if sharing else "history-won",
        name=seats[first],
        others=len(sharing),
        score=scene.score(deal.result.game, deal.result.outcome.scores[first]),
    )
    if not any(map(deal.result.won, deal.result.outcome.winners)):
        result = scene.words("history-played-for", result=result)
    return lines(scene.words.say(headline(deal)), f"-# {result}")


def _own_part(scene: ScoreScene, result: Result) -> str:
    """The reader's score if they played, and the level of the computers if there were any."""
    words, seats = scene.words, {player: seat for seat, player in result.people.items()}
    parts = []
    if scene.visitor.player in seats:
        score = result.outcome.scores[seats[scene.visitor.player]]
        parts.append(words("history-yours", score=signed(score)))
    if levels := [it for it in Level if any(seat.level is it for seat in result.seats)]:
        named = " / ".join(words(f"level-{level}") for level in levels)
        parts.append(words("history-level", levels=named))
    return "-# " + " · ".join(parts) if parts else ""
