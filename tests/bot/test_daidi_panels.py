"""Playing with one thumb."""

from random import Random

import pytest

from data.words import LANGUAGES, Words
from engine.daidi.cards import DECK, write_cards, write_move
from engine.daidi.deal import Deal
from engine.lobby import Lobby
from engine.match import Match
from engine.place import Place
from engine.seat import Seat
from engine.table import Dealt, Phase, Table
from engine.terms import Terms
from screens.daidi.hand import hand_panel
from screens.daidi.picker import picker
from screens.daidi.rules import rules_page
from screens.daidi.table import table_panel
from screens.panel import MAX_TEXT, Menu
from screens.table.scene import Scene
from tests.bot.room import buttons, whispered
from tests.daidi.test_rules import mixed_rules
from tests.standin.checks import message_problems


def table_with(deal):
    seats = tuple(Seat("*" * 32, player) for player in range(1, deal.seats + 1))
    terms = Terms("daidi", deal.position.rules.differences(), deals=9)
    return Table(
        2**62, Place(1, 2), terms, Lobby(1), Match(seats, 1), 0, Dealt(deal), phase=Phase.PLAYING
    )


@pytest.mark.parametrize("seed", range(12))
def test_every_single_and_pair_is_one_choice_and_every_panel_is_within_discords_limits(seed):
    rng = Random(seed)
    cards = DECK if seed == 0 else rng.sample(DECK, 52)
    size = (39, 26, 13)[seed % 3]
    deal = Deal.laid_out(mixed_rules(rng), (cards[:size], cards[size:][:13]), leader=0)
    language = LANGUAGES[seed % len(LANGUAGES)]
    assert len(rules_page(deal.position.rules, Words(language)).text) <= MAX_TEXT
    for _ in range(4):
        [seat] = deal.waiting
        scene = Scene.of(table_with(deal), seat, language)
        hand = hand_panel(scene)
        offered = {o.value for row in hand.rows if isinstance(row, Menu) for o in row.options}
        quick = (b.target.split(":") for b in hand.rows[0] if not isinstance(hand.rows[0], Menu))
        offered |= {parts[4] for parts in quick if parts[3] == "play"}
        legal = scene.view.plays()
        assert {write_move(play.cards) for play in legal if len(play.cards) <= 2} <= offered
        assert offered <= set(deal.legal(seat))
        public = table_panel(Scene.of(table_with(deal), None, language))
        for panel in (hand, public, *(picker(scene, "ff0", page) for page in range(3))):
            assert list(message_problems(panel.payload(), {})) == []
            assert len(panel.text) <= MAX_TEXT
        deal = deal.play(seat, rng.choice(scene.view.legal()))


async def test_any_play_is_built_from_the_largest_hand(room):
    await room.start(2)
    await room.rig(hands=[write_cards(DECK[:39]), "AS 2D"], leader=0)
    await room.tap(room.alice, "Pick cards")
    for label in ("5♠", "5♥", "5♦", "More (1/3)", "8♣"):
        await room.tap(room.alice, label)
    [why] = [label for label, b in buttons(room.hand_message(room.alice)).items() if b.disabled]
    assert why.startswith("Four cards are never a play")
    for label in ("More (2/3)", "Q♥", "Q♥", "More (3/3)", "More (1/3)", "8♦"):
        await room.tap(room.alice, label)
    await room.wait(16)
    await room.tap(room.alice, "Play full house, 5s over 8s")
    assert (await room.table()).deal.record()["moves"] == ["5D 5H 5S 8D 8C"]


async def test_a_click_that_would_leave_only_the_two_of_spades_asks_first(room):
    await room.start(2)
    await room.rig(hands=["3D 2S", "4C 5C"], leader=0)
    await room.tap(room.alice, "3♦")
    assert "only `2♠`" in room.hand_message(room.alice).content
    await room.tap(room.alice, "Back")
    await room.tap(room.alice, "3♦")
    assert await room.on_turn() is room.alice
    await room.tap(room.alice, "Play 3♦ anyway")
    assert await room.on_turn() is room.bob

    await room.rig(hands=["3D 2S", "4C 5C"], leader=0)
    await room.say(room.alice, "daidi play", cards="3d")
    assert await room.on_turn() is room.bob


async def test_sorting_by_suit_is_remembered(room):
    await room.start(2)
    await room.rig(hands=["3S 4D 5S 6D", "4C 5C"], leader=1)
    await room.tap(room.alice, "By suit")
    await room.tap(room.bob, "4♣")
    assert "4♦ 6♦ 3♠ 5♠" in room.hand_message(room.alice).attachments[0].description


async def test_a_hint_gives_a_move_and_a_reason_unless_the_table_has_none(room):
    await room.start(2)
    await room.rig(hands=["9D 9S", "4C 5C"], leader=0)
    assert "not your turn" in whispered(await room.say(room.bob, "daidi hint"))
    asked = await room.say(room.alice, "daidi hint")
    assert "cannot raise your rating" in whispered(asked)
    assert "empties" not in whispered(asked) and not (await room.table()).seats[0].hinted
    await room.alice.click(asked.response, label="Show the hint")
    assert "**`9♠ 9♦`**. It empties" in room.private(room.alice)[-1].content
    assert (await room.table()).seats[0].hinted
    await room.tap(room.alice, "Hint")
    await room.tap(room.alice, "Play pair of 9s")

    await room.start(2, hints=False)
    person = await room.on_turn()
    assert "Hint" not in buttons(room.hand_message(person))
    assert "turned off" in whispered(await room.say(person, "daidi hint"))


async def test_text_only_and_four_colours_are_a_players_own_choice(room):
    await room.start(2)
    await room.rig(hands=["3D 4C", "5D 6C"], leader=0)
    classic = room.hand_message(room.bob).attachments[0].url
    await room.say(room.bob, "preferences", four_colour=True)
    panel = (await room.say(room.alice, "preferences")).response
    await room.alice.click(panel, label="Pictures")
    assert room.hand_message(room.bob).attachments[0].url != classic
    assert not room.hand_message(room.alice).attachments
    assert not (await room.say(room.alice, "daidi rules")).response.attachments
    assert room.table_message().attachments
    assert "Your hand: `3♦ 4♣`" in room.hand_message(room.alice).content
    assert "3♦" in buttons(room.hand_message(room.alice))
