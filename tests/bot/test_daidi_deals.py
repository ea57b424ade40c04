"""Whole deals of Dai Di, from /daidi start to /leaderboard."""

import pytest

from data.daidi_expert import load_expert
from data.daidi_master import load_master
from data.games import DAIDI, GAMES
from engine.daidi.cards import read_cards
from engine.daidi.game import DaiDi
from screens.text import plain_suits
from tests.bot.room import CARD, buttons, everything_in, menus, whispered


def assert_nothing_leaks(room, deal):
    hidden = [set(hand) - {deal.position.opening} for hand in deal.hands]

    def check(messages, seat):
        secret = set(deal.pile).union(*(hand for s, hand in enumerate(hidden) if s != seat))
        text = " ".join(map(everything_in, messages))
        assert not {str(card) for card in secret} & set(CARD.findall(text))
        assert not {card.code for card in secret} & set(text.replace("'", " ").split())

    check(room.public(), None)
    for seat, person in enumerate(room.people[: deal.seats]):
        check(room.dms(person) + room.private(person), seat)


async def by_command(room, person):
    offered = await person.autocomplete(room.channel, "daidi play", "cards", "")
    await room.say(person, "daidi play", cards=offered[-2:][0]["value"])


async def by_click(room, person):
    hand = room.hand_message(person)
    if offered := menus(hand):
        await room.choose(person, offered[-1].options[-1].value)
    else:
        await room.tap(person, next(iter(buttons(hand))))
    for label in buttons(room.hand_message(person)):
        if label.endswith("anyway"):
            await room.tap(person, label)


async def details_of(room):
    return whispered(await room.erin.click(room.table_message(), label="Details"))


@pytest.mark.parametrize("move", [by_command, by_click])
@pytest.mark.parametrize("people", [2, 3, 4])
async def test_a_whole_deal_shows_no_hidden_card_and_reaches_the_leaderboard(room, people, move):
    await room.start(people, stake=2)
    table_id = (await room.table()).id
    while table := await room.table():
        assert_nothing_leaks(room, table.deal)
        await move(room, await room.on_turn())

    outcome = (await room.bot.room.tables.get(table_id)).deal.outcome
    winner, won = room.people[outcome.winners[0]], max(outcome.scores)
    result = room.table_message().content
    assert f"**{winner.name}** wins {won} chips" in result
    assert result.count(" × 2 = ") == people - 1
    assert len(room.public()) == 1
    assert all(len(room.dms(person)) == 1 for person in room.people[:people])
    board = (await room.say(room.alice, "leaderboard")).response.attachments[0].description
    first = next(line for line in board.splitlines() if any(p.name in line for p in room.people))
    assert winner.name in first
    assert str(won) in board


async def test_three_computers_play_at_once(any_room):
    room = any_room
    await room.say(room.alice, "daidi start", computers=3, level="easy")
    while await room.table():
        await by_click(room, room.alice)
    assert "wins" in room.table_message().content
    assert "wins" in room.hand_message(room.alice).content


async def test_the_hand_panel_holds_all_that_a_player_needs(room):
    await room.start(2)
    await room.rig(hands=["3D 9S 9D", "KH 4C 10H 10S"], leader=0, moves=["9D 9S"])
    panel = room.hand_message(room.bob)
    for part in ("To beat: **`9♠ 9♦`**", "Alice: ❗1", "Bob: 4"):
        assert part in panel.content
    assert next(iter(buttons(panel))) == "10♠ 10♥"
    assert not menus(panel)
    assert buttons(panel)["Table"].url.endswith(f"{room.channel.id}/{room.table_message().id}")
    assert not buttons(panel)["Pass"].disabled
    assert panel.attachments[0].description == "Your hand: 4♣ 10♥ 10♠ K♥"
    assert "Last card!" in room.table_message().content

    by_command = whispered(await room.say(room.bob, "daidi hand"))
    by_button = await room.bob.click(room.table_message(), label="My hand")
    assert by_command == whispered(by_button) == panel.content


async def test_a_private_hand_in_the_channel_is_playable_and_kept_current(room):
    await room.start(2)
    await room.rig(hands=["3D 5D 9D", "4C 6C 7C"], leader=0)
    peek = (await room.say(room.alice, "daidi hand")).response
    await room.alice.click(peek, label=plain_suits("3♦"))
    await room.tap(room.bob, "4♣")
    assert "To beat: **`4♣`**" in room.private(room.alice)[-1].content


async def test_commands_work_in_the_dm(room):
    await room.start(2)
    await room.rig(hands=["3D 5D 9D", "4C 6C 7C"], leader=0)
    assert whispered(await room.alice.user.slash("daidi play", cards="3d")) == "You played `3♦`."
    assert whispered(await room.bob.user.slash("daidi pass")) == "You passed."
    await room.alice.user.slash("daidi hand")
    [panel] = room.dms(room.alice)
    assert "5♦ 9♦" in panel.attachments[0].description


@pytest.mark.parametrize(
    ("cards", "why"),
    [
        ("77", "A pair of 7s does not beat `9♠ 9♦`."),
        ("7h", "It takes 2 cards to beat `9♠ 9♦`."),
        ("AS AH", "`A♠` is not in your hand."),
        ("@everyone", "“@\u200beveryone” is not a card."),
        ("3d " * 100, "That is too long: 200 characters at most."),
    ],
)
async def test_a_refusal_is_private_says_why_and_changes_nothing(room, cards, why):
    await room.start(2)
    await room.rig(hands=["3D 9S 9D", "7H 7C 4C"], leader=0, moves=["9D 9S"])
    before = await room.table()
    assert whispered(await room.say(room.bob, "daidi play", cards=cards)).startswith(why)
    assert await room.table() == before


async def test_when_several_plays_fit_they_are_offered(room):
    await room.start(2)
    await room.rig(hands=["7D 7C 7H 9D", "4C 5C"], leader=0)
    offer = (await room.say(room.alice, "daidi play", cards="pair of 7s")).response
    assert set(buttons(offer)) == {"7♣ 7♦", "7♥ 7♦", "7♥ 7♣"}
    await room.alice.click(offer, label=plain_suits("7♥ 7♦"))
    assert (await room.table()).deal.hands[0] == read_cards("7C 9D")


async def test_autocomplete_offers_every_kind_and_only_on_ones_turn(room):
    await room.start(2)
    hand = "3D 3C 3H 3S 4D 4C 5D 5H 6D 6S 7D 7C 8H 9D 10D 10S JC QH KD AD 2C 2H"
    await room.rig(hands=[hand, "4H 8S 8D JH JS"], leader=0)

    async def offered(person, typed=""):
        choices = await person.autocomplete(room.channel, "daidi play", "cards", typed)
        return [choice["value"] for choice in choices]

    deal = (await room.table()).deal
    first = await offered(room.alice)
    assert len(first) == 25
    assert set(first) <= set(deal.legal(0))
    assert len({deal.view(0).check(read_cards(move)).kind for move in first}) == 8
    assert await offered(room.bob) == await offered(room.erin) == []
    assert (await offered(room.alice, "1"))[:2] == ["10D", "10S"]
    assert (await offered(room.alice, "2h 2"))[0] == "2C 2H"
    assert (await offered(room.alice, "queen of hea"))[0] == "QH"
    assert all("QH" in move for move in await offered(room.alice, "q♥"))
    await room.say(room.alice, "daidi play", cards="4d")
    assert await offered(room.bob, "8") == ["8D", "8S", "pass"]
    assert await offered(room.bob, "pa") == await offered(room.bob, "xyz") == ["pass"]


async def test_an_offer_too_long_for_a_menu_spans_all_that_fit_and_says_so(room):
    await room.start(2)
    await room.rig(hands=["3D 3C 4D 4C 5D 5C 6H 6C 7H 7S 8D 9D", "KS"], leader=0)
    offer = await room.say(room.alice, "daidi play", cards="straight")
    labels = " ".join(option.label for option in menus(offer.response)[0].options)
    assert all(run in labels for run in ("3 to 7", "4 to 8", "5 to 9"))
    assert "only some" in whispered(offer)


async def test_whoever_opens_is_told_which_card_to_play_instead_of_passing(room):
    await room.start(2)
    await room.rig(hands=["3D 9C", "KS"])
    assert "must include `3♦`" in whispered(await room.say(room.alice, "daidi pass"))


async def test_normal_moves_for_an_expert_that_fails(room, monkeypatch, tmp_path, caplog):
    weightless = DaiDi(DAIDI.presets, lambda: load_expert(tmp_path / "missing.npz"), load_master)
    monkeypatch.setitem(GAMES, "daidi", weightless)
    await room.start(1, computers=1, level="expert")
    await room.rig(hands=["4D 3C 6C 7H 9S JH KC AC", "5D 5H 8S 10D QD"], leader=0)
    await room.choose(room.alice, "4D")
    # The weakest move is a pass, and easy would break the pair.
    assert (await room.table()).deal.record()["moves"] == ["4D", "8S"]
    assert "The expert computer failed with FileNotFoundError" in caplog.text
