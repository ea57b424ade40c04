"""A morning post that Discord will not take. test_daidi_daily.py has the usual course."""

from datetime import date

import pytest

from data.daily import posts
from data.messages import Messages


@pytest.mark.parametrize(("status", "code", "goes_on"), [(403, 50001, True), (404, 10003, False)])
async def test_a_refused_board_is_not_sent_again_and_a_lost_channel_ends_the_posts(
    room, status, code, goes_on
):
    database, path = room.bot.room.database, f"/channels/{room.channel.id}/messages"
    long_ago = date(2020, 1, 1)
    await posts.post_in(database, room.guild.id, room.channel.id, "en", long_ago)
    room.env.inject_error("POST", path, status=status, code=code, times=1)
    await room.wait(2 * 3600)
    assert len(room.calls("POST", path)) == 1 and not room.public()
    assert await Messages(database, "morning").owners() == []
    await room.wait(24 * 3600)
    assert len(room.public()) == goes_on
    assert await posts.posting_servers(database) == [room.guild.id] * goes_on
