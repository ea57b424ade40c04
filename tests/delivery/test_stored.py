"""Messages that a released format kept in places of their own are found by the one sender."""

import sqlite3
from contextlib import closing
from pathlib import Path

from data.database import open_database
from data.messages import Messages, Slot, TableMessages
from data.tickets import WAITING, Tickets
from messaging.message import Message, Status

FORMAT_3 = Path(__file__).parents[1] / "store" / "formats" / "3.sql"
UNDER_WAY = """
INSERT INTO nights VALUES (7, 0, 1, 2, 1, 0, 0, '{}');
INSERT INTO night_spots VALUES
    (7, 'standings:0', '{"v":2,"status":"held","channel_id":2,"message_id":3,"decision":4}');
INSERT INTO tickets VALUES (1, 'daidi', 5, 0, 'made', 0, 1456074443980800037, 1456089543487782926);
INSERT INTO daily_posts VALUES
    (8, 9, 'en', '2026-03-06', '2026-03-07', 0), (10, 11, 'en', '2026-03-07', '2026-03-07', 0);
"""


async def test_a_night_a_wait_and_a_morning_keep_their_messages(tmp_path):
    path = tmp_path / "kept.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(FORMAT_3.read_text(encoding="utf-8") + UNDER_WAY)
    async with await open_database(str(path)) as db:
        standings = Message.of((await Messages(db, "night").load(7))[Slot("standings")])
        assert (standings.status, standings.message_id) == (Status.SHOWN, 3)
        assert standings.given.held and standings.given.decision == 4

        [(slot, wait)] = (await Messages(db, WAITING).load(1)).items()
        assert slot.kind == WAITING and Message.of(wait).exists
        assert (wait.channel_id, wait.message_id) == (1456074443980800037, 1456089543487782926)
        assert (await Tickets(db).of_player(1)).queued

        mornings = Messages(db, "morning")
        assert await mornings.owners() == [8]
        board = (await mornings.load(8))[Slot("board", 20260307)]
        assert (board.status, board.channel_id) == ("unconfirmed", 9)

        assert len(await TableMessages(db).load(3616855461902429503)) == 4
