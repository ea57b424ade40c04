"""Reviewing a deal, trying a moment again, and playing the master."""

from engine.daidi.cards import read_cards
from engine.game import Level
from engine.table import Ending
from screens.text import plain_suits
from service.queues import REVIEWS_A_MINUTE
from tests.bot.room import CARD, buttons, everything_in, whispered


def answer_to(result):
    assert whispered(result)
    return result.response if result.response and result.ephemeral else result.followups[0]


async def thrown_away(room):
    """Alice's second move wins her the lead. Her third splits the pair that would have won."""
    await room.start(2)
    moves = ["5D", "6C", "2S", "pass"]
    await room.rig(hands=["3D 3S 5D 2S", "4C 6C"], leader=0, moves=moves)
    await room.say(room.alice, "daidi play", cards="3D")
    await room.say(room.bob, "daidi play", cards="4C")


async def open_review(room, person):
    return answer_to(await person.click(room.table_message(), label="Review"))


async def test_a_review_shows_the_slip_by_the_players_own_count_and_then_the_best_move(room):
    await thrown_away(room)
    review = await open_review(room, room.alice)
    assert "your move 3" in review.content
    assert "Played: `3♦`. Better by about 2.0 chips: **`3♠ 3♦`**.\nIt empties" in review.content
    [picture] = review.message.attachments
    assert picture.description == "Your hand: 3♦ 3♠"

    await room.alice.click(review, label="⭐ 2")
    [page] = [m for m in room.private(room.alice) if "Your review" in m.content]
    assert "your move 2" in page.content and "Best move played: **`2♠`**" in page.content
    assert "4♣" not in CARD.findall(everything_in(page))
    for _ in range(REVIEWS_A_MINUTE):
        assert "your move 3" in (await open_review(room, room.alice)).content
    stranger = await room.erin.click(room.table_message(), label="Review")
    assert "not have a seat" in whispered(stranger)


async def test_without_pictures_a_review_says_what_the_picture_would(room):
    await room.say(room.alice, "preferences", pictures=False)
    await thrown_away(room)
    review = await open_review(room, room.alice)
    assert not review.message.attachments
    assert "Your hand: `3♦ 3♠`" in review.content and "**Bob** · 1 card" in review.content


async def test_a_move_that_the_clock_made_is_not_reviewed(room):
    await room.start(2, turn_seconds=30)
    await room.rig(hands=["3D 3S", "4C"], leader=0)
    await room.wait(31)
    await room.say(room.bob, "daidi play", cards="4C")
    assert "I found none" in (await open_review(room, room.alice)).content


async def test_trying_again_replays_the_moment_in_private_and_in_no_books(room):
    await thrown_away(room)
    before = (await room.say(room.alice, "stats")).response.content
    review, public = await open_review(room, room.alice), len(room.public())
    player = (await room.bot.room.players.find(room.alice.id)).id

    await room.alice.click(review, label="Try again from here")
    [first] = await room.bot.room.tables.of_player(player)
    await room.alice.click(review, label="Try again from here")
    assert await room.bot.room.tables.of_player(player) == [first]
    await room.wait(5)
    hand = answer_to(await room.alice.click(review, label="Try again from here"))
    [table] = await room.bot.room.tables.of_player(player)
    assert (await room.bot.room.tables.get(first.id)).ending is Ending.STOPPED
    assert table.deal.hands == (read_cards("3D 3S"), read_cards("4C"))
    assert [seat.level for seat in table.seats] == [None, Level.EXPERT]

    [pair] = [label for label in buttons(hand) if "3♠ 3♦" in label]
    await room.alice.click(hand, label=plain_suits(pair))
    result = room.private(room.alice)[-1]
    assert "not scored" in result.content and "Review" not in buttons(result)
    assert len(room.public()) == public
    assert (await room.say(room.alice, "stats")).response.content == before


async def test_the_master_takes_a_seat(room):
    await room.start(1, computers=1, level="master")
    await room.rig(hands=["4C 5C", "3D 2H 2S"], leader=1)
    await room.wait(15)
    assert (await room.table()).seats[1].level is Level.MASTER
    assert (await room.table()).deal.decision > 0


async def test_history_offers_the_review_long_after_the_table_has_gone(room):
    await thrown_away(room)
    await room.wait(3600)
    await room.restart()
    replay = (await room.say(room.alice, "history", deal=1)).response
    assert "your move 3" in whispered(await room.alice.click(replay, label="Review"))
