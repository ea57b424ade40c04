"""What strangers may learn and ask of each other, and what an erasure leaves in force."""

import pytest

from data.exports import data_about
from tests.bot.room import buttons, controls, everything_in, open_room, whispered
from tests.bot.test_find import notice, queue, table_of, tap, waiting


@pytest.fixture
async def rivals(room):
    """Alice, as Masked, and Bob have finished a matched deal."""
    pair = room.alice, room.bob
    for person, alias in zip(pair, ({"alias": "Masked"}, {}), strict=True):
        await person.user.slash("preferences", pictures=False)
        await queue(room, person, "zebra", **alias)
    await room.wait(31)
    for person in pair:
        await tap(room, person, "Add computers")
    while await table_of(room, room.alice):
        await room.wait(61)
    return pair


async def drop_alias(person):
    panel = await person.user.slash("preferences")
    return await person.user.click(panel.response.message, label="Drop my alias")


async def erase(person):
    panel = (await person.user.slash("privacy")).response.message
    asked = (await person.user.click(panel, label="Erase me")).response.message
    question = asked.content
    await person.user.click(asked, label="Erase me for good")
    return question


async def test_a_dropped_alias_stays_on_its_deals_and_gives_way_to_a_made_up_name(room, rivals):
    alice, bob = rivals
    await drop_alias(alice)
    history = (await bob.user.slash("history", world=True)).response
    [menu] = [each for each in controls(history) if hasattr(each, "options")]
    told = [everything_in(history), str(menu.options)]
    replay = await bob.user.select(history.message, ["1"], custom_id=menu.custom_id)
    told.append(everything_in(replay.response))
    told.append(everything_in((await bob.user.slash("stats", world=True)).response))
    board = everything_in((await bob.user.slash("leaderboard", world=True)).response)
    assert "Alice" not in "".join(told) + board
    made_up = (await room.bot.room.players.find(alice.id)).world_name
    assert made_up in board and made_up not in "".join(told)
    assert all("Masked" in text for text in told[1:]) and "Block" in buttons(replay.response)


async def test_the_waiting_message_follows_the_name(room):
    await queue(room, room.alice, alias="Masked")
    await room.alice.user.slash("preferences", alias="Veiled")
    assert "see you as Veiled" in notice(room, room.alice).content
    await drop_alias(room.alice)
    assert "see you as Zebra " in notice(room, room.alice).content
    assert "made up for you" in whispered(await room.alice.user.slash("zebra find"))


async def test_strangers_are_offered_one_rematch(room, rivals):
    alice, bob = rivals
    result, before = room.hand_message(alice), len(room.dms(bob))
    for _ in range(3):
        answer = await alice.user.click(result, label="Rematch")
        await alice.user.slash("zebra leave")
    assert len(room.dms(bob)) == before + 1
    assert "offered already" in whispered(answer)


async def test_a_block_ends_the_offer_and_keeps_the_two_apart_until_it_is_lifted(room, rivals):
    alice, bob = rivals
    await room.tap(alice, "Rematch")
    whom = await room.tap(bob, "Block")
    await bob.user.click(whom.response.message, label="Masked")
    assert await table_of(room, bob) is None
    await erase(alice)
    for person in room.people[:4]:
        await queue(room, person)
    assert len(await waiting(room)) == 4
    panel = (await bob.user.slash("privacy")).response.message
    asked = await bob.user.click(panel, label="Unblock everyone (1)")
    player = await room.bot.room.players.find(bob.id)
    assert await room.bot.room.contact.count_blocked(player.id) == 1
    await bob.user.click(asked.response.message, label="Lift every block")
    await room.wait(31)
    assert await table_of(room, bob)


async def test_an_invitation_mentions_someone_once_until_they_join(room):
    async def invite():
        await room.say(room.alice, "daidi start", invite=room.bob)
        return sum(f"<@{room.bob.id}>" in message.content for message in room.public())

    for _ in range(3):
        assert await invite() == 1
        await room.say(room.alice, "daidi stop")
    await erase(room.alice)
    assert await invite() == 1
    await room.say(room.bob, "daidi join")
    await room.say(room.alice, "daidi stop")
    assert await invite() == 2


@pytest.mark.parametrize(("alias", "why"), [("evil.com/free", "link"), ("Computer", "computer")])
async def test_an_alias_that_is_refused_stores_nothing(room, alias, why):
    for command in ("preferences", "daidi find"):
        assert why in whispered(await room.say(room.alice, command, alias=alias))
    assert await room.bot.room.players.find(room.alice.id) is None


async def test_a_bar_and_the_days_try_outlast_an_erasure(room):
    manager = room.add("Mod", manage_guild=True)
    await room.say(manager, "admin bar", member=room.alice)
    await room.alice.user.slash("daidi daily")
    question = await erase(room.alice)
    await room.restart()
    assert "barred" in (await room.say(room.alice, "daidi start")).response.content
    assert "one try" in whispered(await room.alice.user.slash("daidi daily"))
    assert "keyed hash" in question


async def test_each_invitation_is_in_its_readers_language(room):
    await room.bob.user.slash("preferences", language="ja")
    await room.say(room.alice, "daidi start", invite=room.bob, invite_2=room.carol)
    for_bob, for_carol = room.public()[-1].content.splitlines()
    assert f"<@{room.bob.id}>" in for_bob and "saved you a seat" not in for_bob
    assert f"<@{room.carol.id}>" in for_carol and "saved you a seat" in for_carol


async def test_an_export_has_names_blocks_invitations_and_the_operators_bar(room, rivals):
    alice, bob = rivals
    await alice.user.click((await room.tap(alice, "Block")).response.message, label="Bob")
    await room.say(alice, "daidi start", invite=room.carol)
    service = room.bot.room
    await service.people.bar_from_world(alice.id, on=True)
    found = {each: await service.players.find(each.id) for each in (*rivals, room.carol)}
    hers, his = [await data_about(service.database, found[each]) for each in (alice, bob)]
    keys = "world_names", "people_blocked", "invitations_unanswered", "barred_from_world"
    assert [hers[key] for key in keys] == [["Masked"], 1, [found[room.carol].id], True]
    assert [his[key] for key in keys] == [["Bob"], 0, [], False]


@pytest.mark.parametrize(("key", "barred"), [("k" * 32, True), ("x" * 32, False)])
async def test_a_bar_holds_on_any_machine_that_has_the_erasure_key(tmp_path, key, barred):
    async with open_room(str(tmp_path / "bigzebra.db"), ERASURE_KEY="k" * 32) as room:
        manager = room.add("Manager", manage_guild=True)
        await room.say(manager, "admin bar", member=room.bob)
        await erase(room.bob)
        file = room.bot.room.players.erasures.path
        assert "k" * 32 not in file.read_text()
        file.unlink()
        room.settings["ERASURE_KEY"] = key
        await room.restart()
        await room.say(room.bob, "daidi start")
        assert (await room.table() is None) == barred
