"""Pictures are judged by eye. These tests hold what an eye would not check every time."""

import struct
import zlib
from dataclasses import replace
from io import BytesIO
from itertools import combinations
from random import Random

import pytest
from PIL import Image, ImageChops

from data.games import ZEBRA
from engine.daidi.cards import DECK, read_cards
from engine.zebra.cards import BETS, COLOURS
from screens.daidi import pictures as daidi
from screens.daidi.pictures import HandPicture, PlaysPicture, SeatArt
from screens.pictures import palette
from screens.pictures.chart import Chart
from screens.pictures.lettering import drawable, name_label
from screens.pictures.lobby import LobbyPicture
from screens.pictures.png import Strip, png
from screens.zebra import cards as zebra_cards
from screens.zebra import pictures as zebra
from screens.zebra.felt import Sitter
from tests.pictures.samples import NAMES, pictures, played_at_random


def opened(picture):
    return Image.open(BytesIO(picture.draw()))


def on_a_phone(picture):
    """At 360 pixels wide, and without colour."""
    return opened(picture).convert("L").reduce(2)


def difference(one, other):
    """How many pixels are clearly lighter or darker."""
    return sum(ImageChops.difference(one, other).histogram()[64:])


def table(**changes):
    seats = (replace(SeatArt("Ann", 5), **changes), SeatArt("Bo", 9), SeatArt("Cy", 13))
    return daidi.TablePicture(seats, read_cards("9D 9S"), 1, 0)


def test_every_picture_of_whole_deals_is_a_small_sound_png():
    drawn = [picture for _, picture in pictures(4, Random(7))]
    drawn += [zebra.RulesPicture(), PlaysPicture(tuple(DECK[n : n + 5] for n in range(0, 40, 5)))]
    for picture in set(drawn):
        file = picture.draw()
        assert len(file) < 50_000, picture
        Image.open(BytesIO(file)).verify()
        image = Image.open(BytesIO(file))
        assert image.width == 720
        assert image.getextrema()[1] < len(palette.COLOURS) // 3 <= 256
        assert not image.has_transparency_data, "the theme must not show through"


@pytest.mark.parametrize("seed", range(5))
def test_strips_join_into_one_stream_with_the_right_checksum(seed):
    rng = Random(seed)
    rows = [rng.randbytes(721 * rng.randint(1, 200)) for _ in range(rng.randint(1, 5))]
    file = png(*(Strip.of(memoryview(each).cast("B", (len(each) // 721, 721))) for each in rows))
    stream, at = b"", 8
    while at < len(file):
        size, kind = struct.unpack_from(">I4s", file, at)
        stream += file[at + 8 : at + 8 + size] if kind == b"IDAT" else b""
        at += size + 12
    assert zlib.decompress(stream) == b"".join(rows)


@pytest.mark.parametrize("four_colour", [False, True])
def test_any_two_covered_cards_differ_on_a_phone_without_colour(four_colour):
    seen = {
        card: on_a_phone(HandPicture((card, *DECK[:12]), four_colour=four_colour)) for card in DECK
    }
    margins = {card: image.crop((0, 85, 36, 170)) for card, image in seen.items()}
    for one, other in combinations(DECK, 2):
        assert difference(margins[one], margins[other]) >= 12, (one, other)


@pytest.mark.parametrize("size", [1, 6, 7, 13, 14, 26, 27, 39])
def test_no_card_of_a_hand_is_hidden_even_by_raised_ones(size):
    hand = DECK[:size]
    for place in range(size):
        changed = (*hand[:place], DECK[(place + 1) % 4 + 48], *hand[place + 1 :])
        raised = frozenset(hand) - {hand[place]}
        one, other = (on_a_phone(HandPicture(cards, raised)) for cards in (hand, changed))
        assert difference(one, other) > 80, place


def test_a_hand_wraps_after_thirteen_cards_and_otherwise_keeps_its_height():
    def height(size, **more):
        return opened(HandPicture(DECK[:size], **more)).height

    assert height(0) == height(13) < height(14) == height(26) < height(27) == height(39)
    assert height(13, raised=frozenset(DECK[:2]), to_beat=DECK[-5:]) == height(13)


def test_the_four_colour_deck_gives_each_suit_its_own_ink():
    def inks(card, four_colour):
        image = opened(PlaysPicture(((card,),), four_colour))
        counts = {number: count for count, number in image.getcolors()}
        named = {"red": palette.RED, "blue": palette.BLUE, "green": palette.GREEN}
        return {name for name, ink in named.items() if counts.get(palette.number_of(ink), 0) > 300}

    aces = read_cards("AD AC AH AS")
    assert [inks(ace, False) for ace in aces] == [{"red"}, set(), {"red"}, set()]
    assert [inks(ace, True) for ace in aces] == [{"blue"}, {"green"}, {"red"}, set()]


@pytest.mark.parametrize("change", [{"on_turn": True}, {"passed": True}, {"cards": 1}])
def test_a_seats_state_shows_without_colour(change):
    assert difference(on_a_phone(table()), on_a_phone(table(**change))) > 100


def test_the_table_shows_the_play_its_player_and_the_pile():
    plain = table()
    for change in ({"to_beat": ()}, {"played_by": 2}, {"pile": 13}):
        assert difference(on_a_phone(plain), on_a_phone(replace(plain, **change))) > 10, change


def test_the_result_shows_long_hands_and_the_largest_payments():
    def result(left, chips):
        winner = SeatArt("Ann", 0, winner=True, chips=-chips)
        loser = SeatArt("Bo", len(left), shown=left, chips=chips)
        return on_a_phone(daidi.TablePicture((winner, loser), DECK[-1:], 0, 0))

    shown = result(DECK[:39], -156_000_000)
    assert difference(shown, result((*DECK[:38], DECK[50]), -156_000_000)) > 50
    assert difference(shown, result(DECK[:39], -156_000_001)) > 0


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Alice", "Alice"),
        ("Nguyễn Thị", "Nguyễn Thị"),
        ("Zoe\u0308", "Zoë"),
        ("Дмитрий", "Дмитрий"),
        ("Ｋｅｎ", "Ken"),
        ("𝓑𝓸𝓫", "Bob"),
        ("🦓 Mei ❤️", "Mei"),
        ("two\nlines\u202e", "two lines"),
        ("**@everyone**", "**@everyone**"),
        ("小明", "小明"),
        ("陳嘉欣嘅喆", "陳嘉欣嘅喆"),
        ("张伟", "张伟"),
        ("髙橋さくら・ﾕｳ", "髙橋さくら・ユウ"),
        ("김민준", "김민준"),
        ("Ken太郎", "Ken太郎"),
        ("Ken สมชาย", ""),
        ("محمد", ""),
        ("👨‍👩‍👧", ""),
        ("1️⃣", "1"),
        ("(🦓)", ""),
        ("\ud83e", ""),
        ("", ""),
    ],
)
def test_a_name_is_drawn_whole_or_not_at_all(name, drawn):
    assert drawable(name) == drawn


def test_a_name_that_cannot_be_drawn_leaves_the_seat_as_if_it_had_none():
    nameless = table(name="").draw()
    assert {table(name=name).draw() for name in ("محمد", "สมชาย", "🦓🦓")} == {nameless}
    assert table(name="Ann").draw() != nameless


@pytest.mark.parametrize("name", ["W" * 32, "陳" * 32, "i" * 10_000, "A B C D E F G H I J K"])
def test_a_long_name_stays_on_its_plate(name):
    assert 100 < name_label(name, palette.PAPER, palette.PLATE, 128).width <= 130


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_each_arrival_changes_the_lobby(seats):
    drawn = {LobbyPicture(NAMES[:taken], seats).draw() for taken in range(seats + 1)}
    assert len(drawn) == seats + 1


def test_a_seat_that_is_only_held_differs_without_colour():
    taken, held = (on_a_phone(LobbyPicture(NAMES[:2], 4, awaited=seats)) for seats in ((), (1,)))
    assert difference(taken, held) > 100


def test_every_zebra_bet_differs_without_colour():
    def grey(bet):
        image = zebra_cards.played(bet, palette.RED).image.copy()
        image.putpalette(palette.COLOURS)
        return image.convert("L").reduce(2)

    for one, other in combinations(BETS.values(), 2):
        assert difference(grey(one), grey(other)) > 30, (one, other)


def zebra_table(deal, seat=None):
    sitters = tuple(map(Sitter, NAMES[: deal.seats], COLOURS))
    return zebra.TablePicture(deal.view(seat), sitters).draw()


@pytest.mark.parametrize("shown", ["value", "colour"])
def test_no_picture_changes_with_a_secret_bet(shown):
    rng = Random(3)
    for deal in played_at_random(ZEBRA.deal({"shown": shown}, 2, 1, rng), rng):
        if len(deal.waiting) == 2:
            after = [deal.apply(0, bet) for bet in deal.legal(0)]
            for reader in (None, 0, 1):
                assert {zebra_table(one, reader) for one in after} == {zebra_table(deal, reader)}


@pytest.mark.parametrize("values", [(), (0,), (5, 5), (-3, 10**12), (0.5, 1.5, -2.25)])
def test_a_chart_of_odd_values_still_has_a_line(values):
    assert opened(Chart(values)).histogram()[palette.number_of(palette.GOLD)] > 1000


def test_a_long_chart_keeps_a_single_peak():
    rising = list(range(10_000))
    peaked = [*rising[:1234], 9_000, *rising[1235:]]
    assert difference(on_a_phone(Chart(tuple(rising))), on_a_phone(Chart(tuple(peaked)))) > 100
