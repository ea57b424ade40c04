"""What the bot says of an import that the database has failed in the middle of."""

from tests.bot.room import menus
from tests.service.test_imports import LONG, failing_after_a_batch


async def test_nothing_is_called_done_until_it_is(room):
    mia, database = room.add("Mia", manage_guild=True), room.bot.room.database
    preview = await room.say(mia, "score import", file=("club.csv", LONG.encode()))
    async with failing_after_a_batch(database):
        await mia.click(preview.response.message, label="Import")
    assert "keep trying" in room.private(mia)[-1].content
    assert "is importing old scores, which is not finished" in room.public()[-1].content
    await room.wait(15)

    past = (await room.say(mia, "score import")).response.message
    sure = (await mia.select(past, [menus(past)[0].options[0].value])).response.message
    async with failing_after_a_batch(database):
        await mia.click(sure, label="Undo the import")
    assert "keep trying" in room.private(mia)[-1].content
    assert "is undoing an import, which is not finished" in room.public()[-1].content
    await room.wait(15)
    assert "nobody" in (await room.say(mia, "leaderboard")).response.content
