"""What a person is told when a seat is given up or lost."""

from __future__ import annotations

from typing import Any

from data.words import Words
from engine import match_seats, seating
from engine.occasion import Daily, NightRound
from engine.phrase import Phrase, Typed
from engine.table import Ending, Phase, Table
from screens.panel import Button, Panel, Style
from screens.table import frame
from screens.table.scene import Scene
from screens.text import distinct, lines


def left(before: Table, after: Table, player: int | None, words: Words) -> str:
    """What will now become of the seat, the deal and the match."""
    if before.phase is Phase.LOBBY:
        return words("done-left-last" if after.phase is Phase.OVER else "done-left")
    if before.match.is_next_up(player):
        return words("done-left-queue")
    match = ""
    if match_seats.has_next_deal(before):
        match = words("left-match" if match_seats.goes_on(after) else "left-match-ends")
    match = lines(match, _night_goes_on(after, words))
    if before.phase is Phase.BETWEEN_DEALS:
        return match
    if not before.holds_cards(player):
        return lines(words("left-out"), match)
    deal = words("left-played-out" if after.unattended else "left-deal")
    books = words("left-unscored" if after.books_key is None else "left-scored")
    return lines(deal, words("left-daily") if isinstance(after.occasion, Daily) else books, match)


def stopped(before: Table, after: Table, player: int | None, words: Words) -> str:
    if after.ending is Ending.VOIDED:
        return words("done-voided")
    if after.phase is Phase.OVER:
        return words("done-stopped")
    return left(before, after, player, words) if after.match.deserted else words("done-last-deal")


def voided(scene: Scene[Any], moderator: str) -> str:
    """For everyone to read."""
    [name] = distinct([moderator], scene.labels("erased-name"))
    game, players = Phrase(f"game-{scene.terms.game}"), Typed(", ".join(scene.names))
    return scene.words("voided-by", name=name, game=game, players=players)


def lost_seat(scene: Scene[Any], player: int, *, way_back: bool) -> Panel:
    """What takes the place of a hand. With `way_back`, it has a button while there is one."""
    table, words = scene.table, scene.words
    if player in table.lobby.barred:
        news = words("lost-removed", stage="dealt" if _was_dealt_in(table, player) else "lobby")
    elif table.terms.rotate and table.match.is_next_up(player):
        return _on_the_bench(scene, player)
    elif table.match.is_next_up(player) and match_seats.has_next_deal(table):
        news = words("lost-next-up")
    elif former := match_seats.former_seat(table, player):
        key = "lost-away" if former.seat.away else "lost-bench"
        news = lines(words(key, deal=former.until), _night_goes_on(table, words))
    else:
        news = words("lost-seat")
    back = Button(scene.labels("button-back"), frame.lasting_id(scene, "back"), Style.success)
    offered = way_back and table.match.number and not seating.why_not_join(table, player)
    return Panel(lines(_heading(scene), news), ((back,),) if offered else ())


def _on_the_bench(scene: Scene[Any], player: int) -> Panel:
    table, words = scene.table, scene.words
    if not match_seats.has_next_deal(table):
        return Panel(lines(_heading(scene), words("bench-no-more")))
    ahead = [seat.player for seat in table.match.next_up].index(player)
    return Panel(lines(_heading(scene), words("bench-yours", ahead=ahead)))


def _heading(scene: Scene[Any]) -> str:
    place = scene.table.place
    where = f" · <#{place.channel_id}>" if place.public and place.guild_id else ""
    return f"**{scene.words(f'game-{scene.terms.game}')}**{where}"


def _night_goes_on(table: Table, words: Words) -> str:
    """Giving up a night's table does not keep anyone from being dealt into its next round."""
    return words("night-only-this-table") if isinstance(table.occasion, NightRound) else ""


def _was_dealt_in(table: Table, player: int) -> bool:
    return table.match.number > 0 and player in table.match.named
