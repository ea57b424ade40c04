"""A deal that was played on for places, once it is in the books."""

from data.games import DAIDI
from tests.store.books import book, finished
from tests.store.evening import rows

# Bob is out second and Carol last, though she held fewer cards when Alice went out.
RECORD = {
    "game": "daidi",
    "rules": {"play_on": True},
    "stake": 1,
    "hands": ["AS", "5C 6C", "4D"],
    "leader": 0,
    "moves": ["AS", "pass", "pass", "5C", "pass", "6C"],
    "salt": "5a17",
}


async def booked(room, evening):
    *_, deal = DAIDI.replay(RECORD)
    sitters = [await evening.id_of(person) for person in room.people[:3]]
    record = deal.record() | {"salt": RECORD["salt"]}
    await book(evening.db, finished("daidi", sitters, record, deal.outcome, **evening.where()))


async def test_the_replay_tells_each_place_as_it_is_taken(room, evening):
    await booked(room, evening)
    replay = await evening.ask(room.erin, "history", deal=1)
    first = await evening.press(room.erin, replay, "›")
    assert "Alice goes out 1st" in first.content and "pays" not in first.content
    last = await evening.press(room.erin, first, "»")
    assert "Bob goes out 2nd" in last.content and "comes 3rd" in last.content
    assert "Bob pays Alice 1\nCarol pays Alice 2" in last.content


async def test_ratings_follow_the_places(room, evening):
    await booked(room, evening)
    board = rows(await evening.ask(room.erin, "leaderboard", game="daidi", by="rating"))
    points = {row.split()[-1]: int(row.split()[1].rstrip("?")) for row in board}
    assert points["Alice"] > points["Bob"] > points["Carol"]
