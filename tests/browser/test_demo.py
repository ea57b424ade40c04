import re

import pytest

playwright = pytest.importorskip("playwright.sync_api", reason="needs the dev extra")

from tests.browser.visitor import DESKTOP, PHONE, chromium, visit  # noqa: E402

pytestmark = pytest.mark.browser
expect = playwright.expect
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def expect_picture(message):
    picture = message.locator(".attachment-image")
    expect(picture).to_have_js_property("naturalWidth", 720)
    expect(picture).to_have_attribute("alt", re.compile(r"\w+ .*\d"))


def test_dai_di_is_played_to_the_leaderboard_on_a_phone(browser):
    with visit(browser, PHONE) as alex:
        alex.type("/daidi start computers:3")
        expect(alex.hand).to_contain_text(re.compile(r"(\d+|[JQKA])[♦♣♥♠]"))
        expect_picture(alex.table)
        expect_picture(alex.hand)

        if alex.wait_for_turn():
            expect(alex.moves.first).to_be_in_viewport()
        alex.play_out()
        expect(alex.table).to_contain_text(re.compile(r"wins \d+ chips?"))
        expect_picture(alex.table)

        alex.pick("/leaderboard")
        expect(alex.messages.last.get_by_role("button").first).to_be_in_viewport()
        expect(alex.messages.last).to_contain_text(re.compile(r"Leaderboard.*Alex", re.I | re.S))


def test_zebra_is_played_from_the_lobby_to_the_leaderboard_on_a_desktop(browser):
    with visit(browser, DESKTOP) as alex:
        alex.type("/zebra start bots:1")
        expect(alex.messages.filter(has_text="no option bots")).to_contain_text("computers")
        alex.type("/zebra start")
        alex.click(alex.table.get_by_role("button", name="Add computer"))
        alex.click(alex.table.get_by_role("button", name="Deal"))
        expect_picture(alex.hand)
        expect(alex.moves.first).to_be_in_viewport()

        assert alex.play_out() >= 10
        expect(alex.table).to_contain_text("🏆")
        expect_picture(alex.table)

        alex.type("/leaderboard game:zebra")
        expect(alex.messages.last).to_contain_text(re.compile(r"Leaderboard.*Alex", re.I | re.S))
