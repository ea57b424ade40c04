"""What is put on a hand, a hint or a notice, keeps to the budget as the hand itself does."""

import re

import pytest

from data.formats.messages import Obstacle
from data.games import DAIDI
from data.players import Player, Preferences
from data.words import LANGUAGES, LOCALES, Words
from engine.daidi.cards import read_move, show
from engine.daidi.naming import place_name
from engine.daidi.players.advice import hint
from engine.phrase import Phrase
from engine.table import Phase
from screens.daidi.panels import DaiDiPanels
from screens.daidi.picker import hint_panel
from screens.table.questions import whether_to_hint
from screens.table.renderer import Conditions, Renderer
from screens.table.scene import Scene
from screens.text import length
from screens.zebra.panels import ZebraPanels
from tests.bot import test_daidi_screens as daidi
from tests.bot import test_zebra_screens as zebra

ADVICE = (LOCALES / "en" / "daidi_advice.ftl").read_text(encoding="utf-8")
PANELS = {"daidi": DaiDiPanels(), "zebra": ZebraPanels()}
OBSTACLES = (Obstacle.NO_PERMISSION, Obstacle.NO_ACCESS, Obstacle.LOCKED, Obstacle.UNKNOWN)


def with_a_bet(table):
    """A bet that has been made takes longer to tell than one that is awaited."""
    deal = table.deal
    return table if deal.over else table.with_deal(deal.apply(0, deal.legal(0)[-1]))


@pytest.fixture(scope="module")
def tables():
    dai_di = (table for seed in range(4) for table, _ in daidi.moments(seed))
    both = (*dai_di, *map(with_a_bet, list(zebra.crowded_tables())[::2]))
    return [table for table in both if table.phase is Phase.PLAYING]


@pytest.fixture(scope="module")
def hints(tables):
    views = ((t, t.deal.view(t.waiting[0])) for t in tables if t.terms.game == "daidi")
    return [(table, hint(DAIDI.master, view, hurried=True)) for table, view in views]


def within_budget(panel):
    text = panel.payload()["content"]
    assert length(text) <= 320 and len(text.splitlines()) <= 8, text
    return text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_question_before_a_hint(tables, language):
    for table in tables:
        scene = Scene.of(table, table.waiting[0], language)
        assert scene.words("hint-costs") in within_budget(
            whether_to_hint(scene, PANELS[table.terms.game])
        )


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hint_even_where_there_is_a_notice(hints, language):
    renderer = Renderer(PANELS, {}.get)
    for table, advice in hints:
        scene = Scene.of(table, table.waiting[0], language)
        panel = renderer.finished(
            hint_panel(scene, *advice), scene, Conditions(obstacle=Obstacle.NO_ACCESS)
        )
        assert "💡" in within_budget(panel)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_reason_that_can_be_put_together(hints, language):
    """A difference and the odds, with five cards wherever there can be five."""
    five, words = read_move("10D 10C 10H QD QC"), Words(language)
    details = dict.fromkeys(re.findall(r"\$(\w+)", ADVICE), 26)
    details |= {"cards": show(five), "card": "10♥", "place": place_name(3), "chips": "1,000.5"}

    def longest(start, other):
        keys = re.findall(f"^{start}-\\S+", ADVICE, re.M)
        said = (Phrase(key, **details | {"other": other}) for key in keys)
        return max(said, key=lambda phrase: len(words.say(phrase)))

    first, second = longest("rather", show(five)), longest("odds", Phrase("rather-the-other"))
    reason = Phrase("hint-and", first=first, second=second)
    for table, _ in hints[::4]:
        within_budget(hint_panel(Scene.of(table, table.waiting[0], language), five, reason))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_notice_of_an_obstacle(tables, language):
    for number, table in enumerate(tables):
        obstacle, renderer = OBSTACLES[number % len(OBSTACLES)], Renderer(PANELS, {}.get)
        for seat in table.seats[:3]:
            player = Player(seat.player, 1, seat.name, language, None, Preferences())
            text = within_budget(renderer.panel(table, player, Conditions(obstacle=obstacle)))
            assert text.splitlines()[-1].startswith("⚠️")
