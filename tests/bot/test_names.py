"""Awkward names and suit signs, as the real bot sends them."""

import re

import pytest

from screens.text import length
from tests.bot.room import controls, whispered

BARE_SUIT = re.compile("[♦♣♥♠](?![\ufe0e\ufe0f])")


def seat(room, *names):
    users = [room.env.create_user(f"user{n}", global_name=name) for n, name in enumerate(names)]
    room.people = [room.guild.add_member(user) for user in users]
    room.alice = room.people[0]


def labels(message):
    for control in controls(message):
        yield getattr(control, "label", None) or getattr(control, "placeholder", None) or ""
        for option in getattr(control, "options", ()):
            yield f"{option.label} {option.description}"


async def test_everyone_in_a_lobby_can_be_seen_and_told_apart(room):
    seat(room, "Otterbot", "\u3164", "\u041etterbot")
    await room.say(room.alice, "zebra start", computers=1)
    for person in room.people[1:3]:
        await room.say(person, "zebra join")
    [picture] = room.table_message().attachments
    assert "Otterbot (1), Otterbot, user1, \u041etterbot (4)" in picture.description


@pytest.mark.parametrize(("game", "people"), [("daidi", 4), ("zebra", 5)])
async def test_the_longest_names_leave_every_message_whole(room, game, people):
    seat(room, *(emoji * 32 for emoji in "🦓🐯🐼🐸🐙"))
    for person in room.people:
        await room.say(person, "preferences", pictures=False)
    await room.start(people, game)
    if game == "daidi":
        await room.rig(hands=["3D 2S", "4D 5D", "6D 7D", "8D 9D"], leader=0, moves=["2S"])
    else:
        deal = (await room.table()).deal
        while len(deal.record()["moves"]) < 8:
            deal = deal.apply(deal.waiting[0], deal.legal(deal.waiting[0])[0])
        await room.rig(**deal.record())
    while table := await room.table():
        number = table.waiting[0]
        command, option = ("daidi play", "cards") if game == "daidi" else ("zebra bet", "card")
        await room.say(room.people[number], command, **{option: table.deal.legal(number)[0]})
        for message in (*room.public(), *room.dms(room.people[number])):
            assert length(message.content) < 1980, "one that fills the limit may have been cut"
            assert all(length(one.description) <= 1024 for one in message.attachments)


async def test_no_suit_is_left_to_become_an_emoji_and_a_label_can_be_typed_back(room):
    await room.start(2)
    await room.rig(hands=["3D 9S 9D 10H 4C", "7H 7C 7D 8S"], leader=0)
    offered = await room.alice.autocomplete(room.channel, "daidi play", "cards", "")
    texts = [*labels(room.hand_message(room.alice)), *(choice["name"] for choice in offered)]
    assert any("10♥" in text for text in texts)

    [pair] = [choice["name"] for choice in offered if choice["name"].count("9") >= 2]
    answers = [whispered(await room.say(room.alice, "daidi play", cards=pair))]
    assert (await room.table()).deal.record()["moves"] == ["9D 9S"]
    for typed in ("7♥", "A♠", "♠♠x"):
        answers.append(whispered(await room.say(room.bob, "daidi play", cards=typed)))
    assert all(re.search("[♦♣♥♠]", answer) for answer in answers)
    for text in (*texts, *(re.sub("`.*?`", "", answer) for answer in answers)):
        assert not BARE_SUIT.search(text)
