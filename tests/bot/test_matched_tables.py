"""A table of strangers from deal to rematch, and what it must never tell them of each other."""

import pytest

from data.games import GAMES
from engine.table import Phase
from tests.bot.room import CARD, buttons, controls, everything_in, whispered
from tests.bot.test_find import queue, table_of

MOVE = {"daidi": ("daidi play", "cards"), "zebra": ("zebra bet", "card")}


@pytest.fixture(params=GAMES)
async def game(request):
    return request.param


@pytest.fixture
async def strangers(room, game):
    """Each from a server of their own. All but the last have an alias. Text is quick."""
    people = []
    for number in range(GAMES[game].max_seats):
        guild = room.env.create_guild(f"Server{number}")
        channel = guild.create_text_channel(f"channel{number}")
        user = room.env.create_user(
            f"handle{number}", global_name=f"Account{number}", avatar="f" * 32
        )
        people.append(person := guild.add_member(user, nick=f"Nick{number}"))
        person.home = channel
        await person.user.slash("preferences", pictures=False)
        alias = {"alias": f"Mask{number}"} if number < GAMES[game].max_seats - 1 else {}
        await queue(room, person, game, channel=channel, **alias)
    return people


async def on_turn(room, people, table):
    player = await room.bot.room.players.get(table.awaited[0])
    return next(person for person in people if person.id == player.discord_id)


async def play_out(room, game, people):
    """By typed moves from autocomplete, in the DM and in a server by turns."""
    command, option = MOVE[game]
    while table := await table_of(room, people[0]):
        person = await on_turn(room, people, table)
        if game == "daidi":
            seat = table.waiting[0]
            hands = GAMES[game].report(table.deal)["hands"]
            others = {card for n, hand in enumerate(hands) if n != seat for card in hand.split()}
            seen = CARD.findall(everything_in(room.hand_message(person)))
            assert not others & {card.translate(str.maketrans("♦♣♥♠", "DCHS")) for card in seen}
        actor, where = (person.user, ()) if table.decision % 2 else (person, (person.home,))
        choices = await actor.autocomplete(*where, command, option, "")
        move = next((c["value"] for c in choices if c["value"] != "pass"), "pass")
        whispered(await actor.slash(*where, command, **{option: move}))
        assert (await room.bot.room.tables.get(table.id)).version > table.version


async def test_strangers_learn_only_each_others_world_names(room, game, strangers):
    first, reader = strangers[0], strangers[1]
    assert not any(seat.avatar for seat in (await table_of(room, first)).seats)
    await play_out(room, game, strangers)
    assert not room.hand_message(reader).attachments
    await reader.user.slash("preferences", pictures=True)
    result = room.hand_message(reader)
    for label in ("Details", "Review") if game == "daidi" else ("Details",):
        await reader.user.click(result, label=label)
    await reader.user.slash("leaderboard", game=game, world=True)
    history = await reader.user.slash("history", world=True)
    [menu] = [each for each in controls(history.response) if hasattr(each, "options")]
    await reader.user.select(
        history.response.message, [menu.options[0].value], custom_id=menu.custom_id
    )

    await room.tap(first, "Rematch")
    for person in strangers[1:]:
        await person.user.click(room.hand_message(person), label="Join")
    again = await table_of(room, first)
    assert again.phase is Phase.PLAYING and not again.terms.hints
    assert not any(seat.avatar for seat in again.seats)

    told = " ".join(
        str(call.json) for call in room.env.http_requests if "commands" not in call.path
    )
    told += " ".join(map(everything_in, reader.user.dm_channel.history()))
    last = len(strangers) - 1
    assert "Mask0" in told and f"Account{last}" in told
    secrets = ["Nick", "handle", "Server0", "channel0", "<@", "<#", "f" * 32]
    for secret in (*secrets, *(f"Account{number}" for number in range(last))):
        assert secret not in told
    assert not any(room.public(person.home) for person in strangers)


async def test_a_leaver_may_come_back_and_nobody_can_stop_the_table(room, game, strangers):
    leaver = strangers[0]
    await leaver.slash(leaver.home, f"{game} leave")
    assert sum(seat.away for seat in (await table_of(room, leaver)).seats) == 1
    await room.tap(leaver, "Take my seat back")
    table = await table_of(room, leaver)
    assert not any(seat.away for seat in table.seats)
    assert "Mask0" in {seat.name for seat in table.seats}
    await leaver.user.slash(f"{game} leave")
    await leaver.slash(leaver.home, f"{game} join")
    assert not any(seat.away for seat in (await table_of(room, leaver)).seats)
    for person in strangers:
        await person.user.slash(f"{game} stop")
        await person.slash(person.home, f"{game} stop")
    assert (await table_of(room, leaver)).phase is Phase.PLAYING


async def test_a_table_where_nobody_moves_is_played_out_and_booked(room, game, strangers):
    for _ in range(12):
        await room.wait(61)
    assert await table_of(room, strangers[0]) is None
    assert "Rematch" in buttons(room.hand_message(strangers[0]))
    # They know the terms by now.
    assert "in the queue" in whispered(await strangers[0].user.slash(f"{game} find"))


async def test_a_first_alias_is_not_shown_to_those_who_have_seen_the_account(room, game, strangers):
    last = strangers[-1]
    await last.slash(last.home, f"{game} start")
    await last.user.slash("preferences", alias="Late")
    player = await room.bot.room.players.find(last.id)
    names = {
        t.seats[t.seat_of(player.id)].name for t in await room.bot.room.tables.of_player(player.id)
    }
    assert names == {f"Account{len(strangers) - 1}", f"Nick{len(strangers) - 1}"}
    assert "Late" not in everything_in(room.hand_message(strangers[0]))
