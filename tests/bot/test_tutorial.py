"""The Dai Di tutorial."""

from engine.daidi.cards import read_move, show
from screens.daidi import tutorial
from screens.panel import Button, Panel
from screens.text import plain_suits
from tests.bot.room import buttons

STRAIGHT = ("7♦", "8♣", "9♠", "10♥", "J♦")


async def to_the_last_lesson(person, page):
    for lesson in tutorial.LESSONS[:-1]:
        for move in sorted(lesson.choices, key=lambda move: move == lesson.move):
            await person.click(page, label=plain_suits(show(read_move(move)) or "Pass"))
            assert ("Try again" in page.content) == (move != lesson.move)


async def test_it_is_one_private_deal_that_explains_wrong_moves_and_leads_to_a_real_one(room):
    erin, page = room.erin, (await room.say(room.erin, "daidi tutorial")).response
    await to_the_last_lesson(erin, page)
    assert "**Flush**: five of one suit" in page.content
    for label in ("Pick cards", "8♣", "7♦", "8♣", "Play single 7♦"):
        await erin.click(page, label=plain_suits(label))
    assert "all five cards together win" in page.content

    for label in ("Pick cards", *STRAIGHT[:4]):
        await erin.click(page, label=plain_suits(label))
    assert buttons(page)["Tap the cards to play"].disabled
    for label in (STRAIGHT[4], "Play straight, 7 to J"):
        await erin.click(page, label=plain_suits(label))
    assert "You win!" in page.content
    assert room.public() == []

    await erin.click(page, label="Play a real deal")
    [table] = await room.bot.room.tables.of_player((await room.bot.room.players.find(erin.id)).id)
    assert (table.match.number, [seat.level for seat in table.seats]) == (1, [None, *["easy"] * 3])


async def test_the_buttons_that_the_last_lesson_once_had_still_work(room):
    page = (await room.say(room.erin, "daidi tutorial")).response
    for move, answer in (("7D 8C 9S 10H", "Four cards are never"), ("7D 8C 9S 10H JD", "You win!")):
        posted = Panel("", ((Button(move, f"tutorial:5:{move}"),),)).payload()
        room.env.backend.get_message(room.channel.id, page.id).components = posted["components"]
        await room.erin.click(page, label=plain_suits(move))
        assert answer in page.content
