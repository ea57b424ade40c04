"""What Gamble Zebra's table, hand and details say, in every language and at their most crowded."""

from dataclasses import replace
from random import Random

import pytest

from data.games import ZEBRA
from data.players import Preferences
from data.words import LANGUAGES
from engine.lobby import Lobby
from engine.match import Match
from engine.place import Display, Place
from engine.seat import Seat
from engine.table import Dealt, Ending, Phase, Table
from engine.terms import Terms
from engine.zebra.cards import COLOURS
from engine.zebra.players.advice import hint
from screens.panel import MAX_BUTTONS, MAX_ROWS, MAX_TEXT
from screens.table.scene import Scene
from screens.zebra.details import details_page
from screens.zebra.hand import hand_panel
from screens.zebra.table import table_panel
from screens.zebra.wording import news
from tests.zebra.games import RECORD, after, random_game

ID = 10**18
CHANNEL = Place(ID, ID)
ALONE = Place(0, ID, displays=(Display.DMS,))
LONGEST = [f"{letter}{'*_~|' * 8}"[:32] for letter in "ABCDE"]
EVERY_OPTION = {"shown": "colour", "unclaimed": "carry", "colour_change": "point_card"}
PAGES = ((), ["rounds"], ["cards"])
TIES = [[bet] * 5 for bet in ("change", "double", *(f"W{n}" for n in range(1, 7)))]


def table_of(deal, names=("Alice", "Bob"), place=CHANNEL, turn_seconds=60, **seat):
    seats = tuple(
        Seat(name, number + 1, colour=COLOURS[number], **seat) for number, name in enumerate(names)
    )
    terms = Terms("zebra", deal.rules.to_json(), turn_seconds=turn_seconds)
    table = Table(
        1,
        place,
        terms,
        Lobby(1),
        Match(seats, 1),
        2e9,
        Dealt(deal, seal="f" * 64),
        phase=Phase.PLAYING,
    )
    return table.ended(Ending.FINISHED, 2e9) if deal.over else table


def scene_of(table, seat=None, language="en", pictures=True, **rest):
    return Scene.of(table, seat, language, preferences=Preferences(pictures=pictures), **rest)


def crowded_deals():
    """Five seats: four rounds carried to a tie or to one taker, and two games at random."""
    record = RECORD | {"specials": ["change double"] * 5, "rules": EVERY_OPTION}
    for last in (["W8"] * 5, ["W8", "B1", "B1", "B1", "B1"]):
        yield from ZEBRA.replay(record | {"moves": [*TIES, ["W7"] * 5, last]})
    for seed in (24, 31):
        yield from list(random_game(seed))[::3]


CROWDED = list(crowded_deals())


def crowded_tables(place=CHANNEL):
    for deal in CROWDED:
        yield table_of(deal, LONGEST, place)
        late = {"timeouts": 1, "timed_out": "change"}
        yield table_of(deal, LONGEST, place, 23 * 3600 + 1, **late)
        yield table_of(deal, LONGEST, place, away=True, **late)


@pytest.mark.parametrize("language", LANGUAGES)
def test_under_a_picture_a_table_or_a_hand_has_8_lines_and_320_characters_at_most(language):
    for table in crowded_tables():
        if table.phase is Phase.OVER:
            continue
        own = scene_of(table, 0, language)
        panels = [table_panel(scene_of(table, None, language, unreachable=range(5)))]
        panels.append(hand_panel(own))
        if not own.away:
            panels.append(hand_panel(own, hint(ZEBRA.master, own.view)))
        for panel in panels:
            assert len(panel.text.splitlines()) <= 8, panel.text
            assert len(panel.text) <= 320, panel.text
            assert not own.view.between_rounds or news(own).colour in panel.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_clipped_from_a_text_only_message_or_the_details(language):
    for table in (*crowded_tables(), *crowded_tables(ALONE)):
        public = scene_of(table, None, language, pictures=False, unreachable=range(5))
        panels = [hand_panel(scene_of(table, 0, language, pictures=False))]
        if table.place.public:
            panels += table_panel(public), *(details_page(public, page) for page in PAGES)
        for panel in panels:
            assert len(panel.text) <= MAX_TEXT, panel.text


def test_every_legal_bet_is_one_tap_beside_the_hint_and_the_details():
    for seed in range(32):
        for deal in list(random_game(seed))[:-1:4]:
            rows = hand_panel(scene_of(table_of(deal, LONGEST[: deal.seats]), 0)).rows
            assert len(rows) <= MAX_ROWS
            assert max(map(len, rows)) <= MAX_BUTTONS
            actions = [button.target.split(":", 3)[-1] for row in rows for button in row]
            assert {*(f"bet:{code}" for code in deal.legal(0)), "hint", "details"} <= set(actions)


@pytest.mark.parametrize("pictures", [True, False])
def test_a_secret_bet_changes_no_other_hand_and_no_picture_of_the_table(pictures):
    rng = Random(1)
    for deal in random_game(8):
        if len(deal.waiting) < 2 or 1 not in deal.waiting:
            continue
        bet = deal.apply(1, rng.choice(deal.legal(1)))
        tables = [table_of(each, LONGEST[:3]) for each in (deal, bet)]
        one, other = (hand_panel(scene_of(table, 0, pictures=pictures)) for table in tables)
        assert one == other
        one, other = (table_panel(scene_of(table, pictures=pictures)) for table in tables)
        assert one.has_files_of(other)
        assert one.text != other.text


def test_the_hand_tells_the_rounds_result_and_names_the_gamble_card():
    table = table_of(after("W8 B4", "B5 change"))
    assert hand_panel(scene_of(table, 1)).text.splitlines()[1:] == [
        "🦓 Round 1 turns up **black 5**.",
        "**Alice** takes it, 5 to 0.",
        "POINT 5, GAMBLE −3: 2 points.",
        "🟢 **Choose your first bet.**",
        "-# Round 2 of 5 · ⏱️ 1 minute a turn",
    ]


def test_the_colour_that_counted_is_told_after_a_reversal():
    table = table_of(after("W8 B4", "B5 change", rules={"colour_change": "point_card"}))
    told = "Round 1: black 5, reversed to **white**.\n**Alice** takes it, 8 to 0."
    assert told in table_panel(scene_of(table)).text


@pytest.mark.parametrize(
    ("first", "white", "black", "specials"),
    [
        ("W8 B4", "⚪1→9 ⚪2→10 ⚪3→11", "⚫2 ⚫3 ⚫4 ⚫5", "⚪12→20 ⚫12 Double→⚪16"),
        ("double B4", "⚪1→2 ⚪2→4 ⚪3→6", "⚫1→2 ⚫2→4 ⚫3→6", "⚪12→24 ⚫12→24"),
    ],
)
def test_bets_go_by_colour_from_low_to_high_and_a_second_says_its_total(
    first, white, black, specials
):
    rows = hand_panel(scene_of(table_of(after(first)), 0)).rows
    labels = [" ".join(button.label for button in row if ":bet:" in button.target) for row in rows]
    assert labels[::2] == [white, black, specials]
    assert rows[0][0].style != rows[2][0].style


def test_a_bet_after_a_colour_change_says_which_colour_it_would_count_for():
    rows = hand_panel(scene_of(table_of(after("W8 change")), 1)).rows
    assert (rows[0][0].label, rows[-1][0].label) == ("⚪1→⚫", "Colour change→0")


def test_the_result_of_one_game_of_a_match_has_the_running_totals():
    table = table_of(CROWDED[10], "ABCDE").with_match(scores=((7, 0, -1, 0, 0),))
    table = replace(table, terms=replace(table.terms, deals=2), phase=Phase.BETWEEN_DEALS)
    assert "After deal 1: A 7 · B 0 · D 0 · E 0 · C −1" in table_panel(scene_of(table)).text


def test_the_second_bet_is_made_in_sight_of_the_first_ones():
    table = table_of(after("W8 B4"))
    hand = hand_panel(scene_of(table, 0))
    assert hand.picture.draw() != hand_panel(scene_of(table_of(after("W8 B5")), 0)).picture.draw()
    assert "Bob ⭐0 · black 4" in hand.alt
    assert "**Bob** · ⭐0 · ⚫4" in hand_panel(scene_of(table, 0, pictures=False)).text


def test_carried_cards_are_announced_and_so_is_their_loss():
    record = {"specials": ["change double"] * 2, "rules": {"unclaimed": "carry"}}
    ties = [" ".join(bets[:2]) for bets in TIES]

    def told(*reveals):
        return hand_panel(scene_of(table_of(after(*reveals, **record)), 0)).text

    assert "The card waits for the next taker.\nAlso at stake: **black 5**" in told(*ties[:2])
    assert "lost" not in told(*ties[:6])
    assert "Last round: if nobody takes them, the carried cards are lost." in told(*ties)
    assert "the 5 waiting cards are lost" in told(*ties, "W7 W7", "W8 W8")
    taken = told(*ties, "W7 W7", "W8 B1")
    assert "⚫5 −3 = 2, ⚪2 ×2 = 4, ⚫1 +1 = 2, ⚪3 +2 = 5, ⚪4 −1 = 3: 16 points." in taken


def test_each_taken_point_card_is_matched_with_its_own_gamble_card():
    for seed in range(32):
        *_, deal = random_game(seed)
        view = deal.view(None)
        taken = {n: found for n in range(5) if (found := view.taken(n))}
        assert all(pair.point == deal.points[n] for n, (_, pair) in taken.items())
        for seat in range(deal.seats):
            assert tuple(pair for by, pair in taken.values() if by == seat) == view.pairs(seat)


def test_a_hand_that_is_the_table_too_keeps_the_house_rules_in_text_only_mode():
    deal = after(rules={"shown": "colour"})
    alone, seated = (
        hand_panel(scene_of(table_of(deal, place=place), 0, pictures=False)).text
        for place in (ALONE, CHANNEL)
    )
    assert "hides its value" in alone and "hides its value" not in seated
    assert "f" * 64 not in alone + seated


def test_the_details_have_the_rules_every_bet_and_the_cards_that_are_left():
    scene = scene_of(table_of(after("W8 B4", "B5 change", "double W2")))
    rules, log, cards = (details_page(scene, page).text for page in PAGES)
    assert "f" * 64 in rules
    assert "**Colour change** moves your other card" in rules
    assert log.splitlines()[1:] == [
        "**Round 1, black 5:** Alice takes it with 5 on black.",
        "-# POINT 5, GAMBLE −3: 2 points.",
    ]
    assert cards.splitlines()[1:] == [
        "`1` **Alice**",
        "⚪8 ⚫5 · Double",
        "-# Left, white/black: 1/8 2/7 3/6 5/4 6/3 7/2",
        "`2` **Bob**",
        "⚫4 Colour change · ⚪2",
        "-# Left, white/black: 1/8 3/6 4/5 6/3 7/2 8/1",
    ]
