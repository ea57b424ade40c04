"""The JSON columns: each has a version, and names that renaming an attribute cannot change."""

import asyncio
import json
from dataclasses import fields, replace

import pytest

from data.database import open_database
from data.formats.choices import StoredPreferences, StoredServer
from data.formats.messages import Obstacle, Token
from data.formats.tables import StoredPlace, StoredSeat, StoredTable, StoredTerms
from data.messages import Slot, TableMessages
from data.players import Players, Preferences
from data.servers import Server, Servers
from data.tables import Damaged, Tables, decode, encode
from engine.lobby import Lobby
from engine.match import Match
from engine.place import Place
from engine.seat import Seat
from engine.table import Table
from engine.terms import Terms
from messaging.message import Message, Status, Want
from screens.panel import Panel

LOBBY = Table(1, Place(2, 3), Terms("daidi"), Lobby(1), Match(), 0.0)


@pytest.mark.parametrize(
    ("kind", "stored"),
    [
        (Table, StoredTable),
        (Lobby, StoredTable),
        (Match, StoredTable),
        (Seat, StoredSeat),
        (Terms, StoredTerms),
        (Place, StoredPlace),
        (Server, StoredServer),
        (Preferences, StoredPreferences),
    ],
)
def test_no_field_is_left_out_of_its_schema(kind, stored):
    assert {field.name for field in fields(kind)} - {"id", "lobby", "match", "dealt"} <= set(
        stored.__struct_fields__
    )


def test_a_table_of_an_unknown_version_is_not_guessed_at():
    state = json.loads(encode(LOBBY))
    assert state["v"] == 2
    with pytest.raises(Damaged):
        decode(1, 0, json.dumps(state | {"v": 99}))


async def test_a_message_is_stored_without_what_it_shows(database):
    await Tables(database).insert(LOBBY, 0)
    known = {"status": Status.SHOWN, "message_id": 9, "token": Token("t", 5, "@original")}
    message = Message(**known, obstacle=Obstacle.LOCKED, given=Want(Panel("2♠")), failures=3)
    await TableMessages(database).save(1, Slot("table"), message.stored(0, 0))
    assert json.loads(await database.value("SELECT state FROM spots")) == {
        "v": 2,
        "status": "shown",
        "message_id": 9,
        "token": {"value": "t", "at": 5, "target": "@original"},
        "obstacle": "locked",
    }


async def test_two_changes_sent_together_both_count(database):
    players, servers = Players(database), Servers(database)
    ann = await players.meet(1, "Ann", "en")
    await asyncio.gather(
        players.prefer(ann, by_suit=True),
        players.prefer(ann, dms=False),
        servers.change(7, lambda server: replace(server, stake=5)),
        servers.change(7, lambda server: replace(server, chip_name="nuts")),
    )
    assert (await players.get(ann.id)).preferences == Preferences(by_suit=True, dms=False)
    assert await servers.get(7) == Server(stake=5, chip_name="nuts")


async def test_a_second_process_sees_a_change_of_settings(postgres_url):
    async with await open_database(postgres_url) as one, await open_database(postgres_url) as two:
        ours, theirs = Servers(one), Servers(two)
        assert (await ours.get(7)).stake == 1
        await theirs.save(7, Server(stake=5))
        assert (await ours.get(7)).stake == 5
