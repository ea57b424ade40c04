"""The pictures that the bot really posts are the same whatever is hidden from their reader."""

from random import Random

import pytest

from engine.daidi.cards import DECK, read_cards, write_cards
from tests.zebra.games import RECORD

SEEN = ("3D 3S 9H", "5C 5H", "", "KD KS")
MOVES = ["3D 3S", "5C 5H", "pass", "KD KS"]


async def pictures(*messages):
    return [await picture.read() for message in messages for picture in message.attachments]


async def seen_by(room, game, person=None):
    """In the channel, and for a person in their DM and their private hand too."""
    if person is None:
        found = await pictures(*room.public())
        assert found
        return found
    await room.say(person, f"{game} hand")
    found = await pictures(*room.dms(person), room.private(person)[-1])
    assert found
    return found


def daidi_deal(seed, moves, known=None, seats=4):
    """The cards to be played stay put, as does all of the `known` seat. The seed deals the rest."""
    hands = [list(read_cards(cards)) if cards else [] for cards in SEEN]
    rest = [card for card in DECK if not any(card in hand for hand in hands)]
    for seat in sorted(range(seats), key=lambda seat: seat != known):
        Random(0 if seat == known else seed).shuffle(rest)
        hands[seat] += [rest.pop() for _ in range(11 - len(hands[seat]))]
    dealt = [write_cards(hand) for hand in hands]
    return {"hands": dealt, "pile": write_cards(rest), "leader": 0, "moves": MOVES[:moves]}


async def daidi_seen(room, person, record):
    await room.rig(**record)
    return await seen_by(room, "daidi", person)


async def test_the_public_dai_di_table_does_not_depend_on_any_hidden_card(room):
    await room.start(4)
    shown = []
    for moves in (0, 2, 4):
        one, other = [await daidi_seen(room, None, daidi_deal(seed, moves)) for seed in (1, 2)]
        assert one == other, moves
        assert one not in shown, "the picture must follow the deal"
        shown.append(one)


@pytest.mark.parametrize("seat", [0, 1], ids=["on turn", "waiting"])
async def test_a_dai_di_hand_depends_on_nobody_elses_cards(room, seat):
    await room.start(4)
    person = room.people[seat]
    one, other = [await daidi_seen(room, person, daidi_deal(seed, 4, seat)) for seed in (1, 2)]
    assert one == other
    assert one != await daidi_seen(room, person, daidi_deal(1, 4))


@pytest.mark.parametrize(
    ("shown", "other_points"), [("value", "5B 2B 4W 1W 3B"), ("colour", "5B 4W 2B 1W 3B")]
)
async def test_zebra_pictures_depend_on_no_secret_bet_special_card_or_deck(
    room, shown, other_points
):
    async def seen(person, bet, **record):
        await room.rig(**RECORD | {"moves": [["W8", "B4"], ["B5", "W7"], ["W1", "W2"]]} | record)
        await room.say(room.bob, "zebra bet", card=bet)
        return await seen_by(room, "zebra", person)

    await room.start(2, "zebra", shown=shown)
    decks = {"points": other_points, "gambles": "-3 +3 -2 +1 +1"}
    for person, alices in ((None, "change change"), (room.alice, RECORD["specials"][0])):
        one = await seen(person, "change")
        assert one == await seen(person, "B12", specials=[alices, "12 12"], **decks)
        assert one != await seen(person, "change", moves=[])
