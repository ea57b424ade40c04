"""The `at` option of /night start, through the real bot."""

from tests.bot.room import whispered
from tests.bot.test_night import stored


async def test_a_time_in_doubt_opens_nothing_until_a_reading_is_chosen(room):
    typed = "tomorrow 10:00"
    answer = whispered(await room.say(room.alice, "night start", game="daidi", at=typed))
    assert not room.public()
    morning, evening = await room.alice.autocomplete(room.channel, "night start", "at", typed)
    assert morning["name"] in answer and evening["name"] in answer
    assert evening["name"].endswith("22:00 · UTC")
    await room.say(room.alice, "night start", game="daidi", at=evening["value"])
    assert (await stored(room)).starts_at % (24 * 3600) == 22 * 3600
