"""Which names strangers may be shown, and whom blocks keep apart."""

from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from data.aliases import aliases
from data.games import GAMES
from engine import matching
from engine.matching import Offer, Ticket
from engine.seat import Seat

LINKS = (
    "evil.com/free",
    "EVIL.COM",
    "discord.gg",
    "t.me/x",
    "t.me",
    "Mr.Wu/x",
    "mr.com",
    "http://x",
    "ｅｖｉｌ．ｃｏｍ",
    "evil。cn",
)
COMPUTERS = (
    "otterbot",
    "F0xbot 2",
    "CPUキツネ",
    "Bot Naga",
    "Computer",
    " computer!",
    "Bot 2",
    "B0t",
    "CPU3",
    "電腦1",
    "C\u043emputer",
    "Ann 🤖",
)


@pytest.mark.parametrize("name", [*LINKS, *COMPUTERS, "evil[.]com", "evil.c\u200dom"])
def test_links_and_computers_are_refused_and_never_shown(name):
    assert aliases().why_not(name)
    for shown in (aliases().shown(name, "", "Ann"), aliases().shown("", "", name)):
        assert shown.startswith("Zebra ") and not aliases().why_not(shown)


@pytest.mark.parametrize(
    "name",
    ["Mr.Smith", "Mr.Wu", "dr.li", "J.Ng", "A.J.", "Dr. Wu", "Botan", "陳大文", "007", "v1.25"],
)
def test_ordinary_names_are_shown(name):
    assert aliases().shown(name, "Zebra 1000", "Ann") == name


def test_someone_whom_all_have_blocked_holds_up_nobody():
    queue = [Ticket(player, "daidi", player) for player in range(5)]
    group = matching.next_group(queue, 4, 10, {(by, 0) for by in range(1, 5)})
    assert {ticket.player for ticket in group} == {1, 2, 3, 4}


@given(
    st.lists(st.tuples(st.integers(0, 9), st.sampled_from(Offer)), max_size=8),
    st.sets(st.sampled_from(list(permutations(range(8), 2))), max_size=20),
)
def test_no_table_seats_someone_with_a_person_whom_they_blocked(waiting, blocks):
    queue = [Ticket(n, "daidi", n, rating, offer) for n, (rating, offer) in enumerate(waiting)]
    group = matching.next_group(queue, 4, 100, blocks)
    assert not blocks & set(permutations([ticket.player for ticket in group], 2))
    assert len(set(group)) == len(group) <= 4
    assert len(group) == 4 or all(ticket.offer is Offer.ACCEPTED for ticket in group)
    assert group or all(ticket.offer is not Offer.ACCEPTED for ticket in queue)


@pytest.mark.parametrize(
    ("blocks", "asked"), [({(2, 1)}, {1, 3}), ({(1, 2)}, {1, 3}), ({(3, 2)}, {1, 2})]
)
def test_a_rematch_asks_nobody_to_sit_with_someone_blocked(blocks, asked):
    people = [Seat(f"P{player}", player) for player in (1, 2, 3)]
    old = matching.deal_in(1, GAMES["daidi"], people, Random(1), 0)
    assert set(matching.for_rematch(old, 1, blocks).players) == asked
