"""/history: the finished deals in one set of books, newest first."""

from __future__ import annotations

from cogs.scores.reader import ScoreReader
from data.scores.booked import BookedDeal
from data.scores.history import deal_numbers, deals_numbered
from engine.phrase import Phrase, Refusal, Typed
from screens.panel import Button, Menu, Option, Panel
from screens.text import lines, relative

PREFIX = "history"
OPEN = "open"
PAGE_SIZE = 8
NEWEST = 2**53


async def history(reader: ScoreReader, player: int | None = None, start: int = NEWEST) -> Panel:
    """Deals from number `start` back: everyone's, or those of one `player`."""
    db, guild_id, labels = reader.db, reader.guild_id, reader.labels
    numbers = await deal_numbers(db, guild_id, player, start, PAGE_SIZE + 1)
    if not numbers:
        raise reader.no_deals() if player else Refusal("no-history")
    numbers, older = numbers[:PAGE_SIZE], numbers[PAGE_SIZE:]
    newer = await deal_numbers(db, guild_id, player, numbers[0] + 1, PAGE_SIZE, newer=True)
    deals = await deals_numbered(db, guild_id, numbers)
    names = await reader.names(sorted(who for deal in deals for who in deal.result.people.values()))

    text, options = [], []
    for deal in deals:
        seats = reader.seat_names(deal, names)
        text.append(summary(reader, deal, seats))
        description = labels.escape(", ".join(seats))
        options.append(Option(labels.say(heading(deal)), str(deal.number), description))
    target = reader.target(PREFIX, player or 0)
    pager = (
        Button(
            labels("button-newer"), f"{target}:{max(newer, default=NEWEST)}", disabled=not newer
        ),
        Button(labels("button-older"), f"{target}:{max(older, default=0)}", disabled=not older),
    )
    menu = Menu(reader.target(OPEN, player or 0, start), labels("history-choose"), tuple(options))
    return Panel(lines(*text), (menu, pager if older or newer else ()))


def heading(deal: BookedDeal) -> Phrase:
    return Phrase("history-deal", deal=str(deal.number), game=Phrase(f"game-{deal.result.game}"))


def headline(deal: BookedDeal) -> Phrase:
    key = "history-line" if deal.voided_at is None else "history-line-void"
    return Phrase(key, deal=heading(deal), time=relative(deal.result.finished_at))


def summary(reader: ScoreReader, deal: BookedDeal, seats: list[Typed]) -> str:
    first, *sharing = deal.result.outcome.winners
    result = reader.words(
        "history-shared" if sharing else "history-won",
        name=seats[first],
        others=len(sharing),
        score=reader.score(deal.result.game, deal.result.outcome.scores[first]),
    )
    if not any(map(deal.result.won, deal.result.outcome.winners)):
        result = reader.words("history-played-for", result=result)
    return lines(reader.words.say(headline(deal)), f"-# {result}")
