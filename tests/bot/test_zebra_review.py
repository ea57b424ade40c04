"""Reviewing a game of Gamble Zebra, and trying a bet again."""

from data.players import Preferences
from data.words import LANGUAGES
from engine.seat import Seat
from screens.panel import MAX_TEXT
from screens.reader import Reader
from screens.table.review import review_panel
from screens.zebra.moments import review
from tests.bot.room import buttons, whispered
from tests.bot.test_daidi_review import answer_to, open_review
from tests.bot.test_zebra_games import reveal, rigged
from tests.zebra.games import after

# Nobody takes a card until the last, a white 4. Alice could tie for it, and bets black.
TIES = ["B12 change", "double change", *(f"W{n} W{n}" for n in (1, 2, 3, 4, 6, 7))]
THROWN = {
    "rules": {"shown": "colour"},
    "points": "5W 2W 1W 3W 4W",
    "moves": [bets.split() for bets in (*TIES, "W5 W5")],
}


async def thrown_away(room):
    await rigged(room, record=THROWN, shown="colour")
    await reveal(room, "B1", "W8")


async def test_a_review_names_the_slip_and_the_luck_long_after_the_table_has_gone(room):
    await thrown_away(room)
    await room.wait(3600)
    await room.restart()
    replay = (await room.say(room.alice, "history", deal=1)).response
    page = answer_to(await room.alice.click(replay, label="Review"))
    page = (await room.alice.click(page, label="Luck")).response
    assert "Your score: 0." in page.content and not page.message.attachments
    assert "Try again from here" not in buttons(page)
    page = (await room.alice.click(page, label="Round 5, bet 2")).response
    assert "You bet black 1. Better: **white 8**" in page.content
    assert "Your cards: ⚪8/⚫1" in page.message.attachments[0].description
    stranger = await room.erin.click(room.table_message(), label="Review")
    assert "not have a seat" in whispered(stranger)


async def test_two_taps_on_try_again_open_one_unscored_table_at_that_bet(room):
    await thrown_away(room)
    page = await open_review(room, room.alice)
    page = (await room.alice.click(page, label="Round 5, bet 2")).response
    for _ in range(2):
        await room.alice.click(page, label="Try again from here")
    player = (await room.bot.room.players.find(room.alice.id)).id
    [table] = await room.bot.room.tables.of_player(player)
    assert (table.deal.decision, table.books_key) == (9, None)
    assert [seat.colour for seat in table.seats] == ["red", "blue"]
    [hand] = [m for m in room.private(room.alice) if "Choose your second bet" in m.content]
    await room.alice.click(hand, label="⚪8→13")
    await room.wait(15)
    [result] = [m for m in room.private(room.alice) if m.id == hand.id]
    assert "not scored" in result.content and "Review" not in buttons(result)


def test_without_pictures_each_page_says_what_was_at_stake_in_every_language():
    record = after(*TIES, "W5 W5", "B1 W8", **THROWN).record()
    pages, seats = review(record, 0, ()), (Seat("A", 1, colour="red"), Seat("B", 2, colour="blue"))
    assert 9 not in [page.decision for page in review(record, 0, (9,))]
    for language in LANGUAGES:
        reader = Reader(language, Preferences(pictures=False))
        texts = [review_panel(reader, (1, 1), seats, pages, n).text for n in range(len(pages))]
        assert "POINT" in texts[0] and "⚪8/⚫1" in texts[0]
        assert max(map(len, texts)) <= MAX_TEXT
