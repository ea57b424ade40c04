"""Any order of the suits: how it is typed, explained and played."""

from random import Random

import pytest

from data.games import DAIDI
from data.words import LANGUAGES, Words
from engine.daidi.deal import Deal
from engine.daidi.rule_names import explained, setting_name, value_name
from engine.daidi.rules import Rules
from engine.daidi.suit_orders import SUIT_ORDERS
from engine.daidi.typed_rules import complete_rules, read_choices
from engine.game import BadRecord
from engine.phrase import Refusal
from tests.daidi.test_rules import ALL_VALUES

NAMES = (
    "D C H S",
    "♦ ♣ ♥ ♠",
    "♦️ ♣️ ♥️ ♠️",
    "diamonds clubs hearts spades",
    "Diamond Club Heart Spade",
    "方塊 梅花 紅心 黑桃",
    "方片 草花 红桃 黑桃",
    "ダイヤ クラブ ハート スペード",
    "wajik keriting hati sekop",
)


def typed(text):
    return read_choices(text, DAIDI.presets)


@pytest.mark.parametrize("names", NAMES)
def test_every_order_is_read_in_letters_symbols_and_words_among_other_rules(names):
    rng, name_of = Random(names), dict(zip("DCHS", names.split(), strict=True))
    for order in SUIT_ORDERS:
        suits = [name_of[letter] for letter in order]
        ways = [gap.join(suits) for gap in (" ", ", ", "、", "<", " < ", "-", "/", " -> ")]
        ways += [" > ".join(suits[::-1]), "{}, {}, {} and {}".format(*suits)]
        ways += [] if names.isascii() and len(names) > 7 else ["".join(suits)]
        for way in ways:
            setting = rng.choice(("suits=", "suit order: ", "suits ", "花色順序＝"))
            after = rng.choice(("", " capsa", ", spare card", " dragon", " 黑桃二限制", " hk"))
            assert typed(setting + way + after) == {"suits": order, **typed(after)}, way


@pytest.mark.parametrize(
    "given",
    ["DCH", "DDHS", "DCHSS", "♦♣♥", "diamond club hearts", "d c h straights", "♠>♥<♣>♦", "s>h c d"],
)
def test_an_order_that_is_short_repeats_a_suit_or_runs_both_ways_is_refused(given):
    with pytest.raises(Refusal, match="bad-suits") as refusal:
        typed(f"suits={given}")
    assert all("DCHS" in Words(language).say(refusal.value.phrase) for language in LANGUAGES)
    with pytest.raises(BadRecord, match="any other order"):
        list(DAIDI.replay({"hands": ["3D", "4D"], "rules": {"suits": given}}))


@pytest.mark.parametrize(
    ("begun", "orders"), [("suits=hd", ["HDCS", "HDSC"]), ("suits=♠ ♥ ♣", ["SHCD"])]
)
def test_the_lowest_suits_are_completed(begun, orders):
    assert complete_rules(begun, DAIDI.presets) == [f"suits={order}" for order in orders]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_value_has_its_own_short_explanation_and_can_be_typed_as_shown(language):
    say = Words(language).say
    values = [(name, value) for name, each in ALL_VALUES.items() for value in each]
    lines = {say(explained(*value)) for value in values}
    assert len(lines) == len(values) and max(map(len, lines)) <= 80
    for name, value in values:
        assert typed(f"{say(setting_name(name))}={say(value_name(value))}") == {name: value}


@pytest.mark.parametrize("order", SUIT_ORDERS)
def test_the_order_sorts_the_hands_and_names_the_opening_card(order):
    deal = Deal.shuffled(Rules(suits=order), 4, Random(order))
    assert deal.position.opening.code == f"3{order[0]}"
    for hand in deal.hands:
        assert list(hand) == sorted(hand, key=lambda card: (card.rank, order.index(card.code[-1])))
    assert list(DAIDI.replay(deal.record())) == [deal]
