"""/zebra tutorial, from its first lesson to the real game that follows."""

import pytest

from data.words import LANGUAGES
from screens.zebra.tutorial import LESSONS
from tests.bot.room import buttons, controls
from tests.bot.test_zebra_games import bet_buttons


async def tap(room, ending):
    page = room.private(room.alice)[-1]
    [target] = [c.custom_id for c in controls(page) if c.custom_id.endswith(f":{ending}")]
    await room.alice.click(page, custom_id=target)
    return room.private(room.alice)[-1]


async def test_the_lessons_tell_what_the_cards_do_and_end_in_a_real_game(room):
    await room.say(room.alice, "zebra tutorial")
    pages = [await tap(room, lesson.bet) for lesson in LESSONS]
    assert len(room.private(room.alice)) == 1
    assert not room.public()
    for page, said, shown in (
        (pages[1], "5 with −1 scores 4", "You ⭐4 · white 8, black 7 → ⚪8 ⚫7"),
        (pages[3], "we tied at 8", "⚪8 ⚫0; Coach ⭐0 · white 6, white 2 → ⚪8 ⚫0"),
        (pages[5], "You lead 12 to 0", "You ⭐12 · black 8, Colour change → ⚪8 ⚫0; Coach ⭐0"),
    ):
        assert said in page.content
        assert shown in page.attachments[0].description

    await tap(room, "play")
    assert len((await room.table()).seats) == 5
    assert bet_buttons(room.hand_message(room.alice))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_other_choice_is_explained_and_the_lesson_stays(room, language):
    await room.say(room.alice, "preferences", language=language, pictures=False)
    await room.say(room.alice, "zebra tutorial")
    for lesson in LESSONS:
        before = room.private(room.alice)[-1].content
        assert "⚪3/⚫6" in before, "with no picture, the hand is in the text"
        for other in sorted(set(lesson.choices) - {lesson.bet}):
            assert (await tap(room, other)).content.startswith(f"{before}\n\n💡")
        await tap(room, lesson.bet)


async def test_help_opens_the_tutorial_beside_itself(room):
    page = (await room.say(room.alice, "help")).response
    await room.alice.click(page, label="Learn Gamble Zebra")
    _, lesson = room.private(room.alice)
    assert list(buttons(lesson)) == ["⚪1", "⚪8", "⚫1"]
    assert "white 1 and black 0. Try **White 8**" in (await tap(room, "W1")).content
