"""Keeping the score of real cards, through the whole bot."""

import json

from engine.sheets.sheet import IDLE_SECONDS
from tests.bot.room import buttons, menus, whispered


def sheet_of(room):
    [message] = [m for m in room.public() if "score sheet" in m.content]
    return message


async def fill(person, opened, *texts):
    names = [label["component"]["custom_id"] for label in opened.modal["components"]]
    return await person.submit_modal(opened, dict(zip(names, texts, strict=True)))


async def erase(person, privacy):
    asked = await person.click(privacy, label="Erase me")
    await person.click(asked.response.message, label="Erase me for good")


async def test_an_evening_on_one_message(room):
    alice, bob = room.alice, room.bob
    await room.say(alice, "score start", guests="Gran, **Po** @everyone", stake=2)
    assert "Join" in whispered(await bob.click(sheet_of(room), label="Add deal"))
    await bob.click(sheet_of(room), label="Join")

    form = await bob.click(sheet_of(room), label="Add deal")
    labels = [label["label"] for label in form.modal["components"]]
    assert labels == ["Alice", "Gran", "**Po** @everyone", "Bob"]
    await room.restart()
    await fill(bob, form, "０", "3*", "7", "11")
    text = sheet_of(room).content
    assert "Gran: 3 cards × 2 × 2 (starred) = 12" in text and "Entered by Bob" in text
    assert "@everyone" not in text and "**Po**" not in text
    assert "Alice +48" in sheet_of(room).attachments[0].description

    assert "13 cards at most" in whispered(await room.say(alice, "score add", deal="0 14 1 1"))
    await room.say(alice, "score add", deal="1 0 1 1")
    await alice.click(sheet_of(room), label="Undo")
    assert "Alice took back deal 2" in sheet_of(room).content

    listed = (await alice.click(sheet_of(room), label="Correct")).response.message
    [menu] = menus(listed)
    form = await alice.select(listed, [menu.options[0].value], custom_id=menu.custom_id)
    await fill(alice, form, "0", "3", "7", "1")
    assert "Alice corrected deal 1" in sheet_of(room).content

    asked = await bob.click(sheet_of(room), label="Finish")
    assert "Add deal" in buttons(sheet_of(room))
    await bob.click(asked.response.message, label="Finish")
    assert "Bob owes Alice **2 chips**" in sheet_of(room).content
    debts = await bob.click(sheet_of(room), label="Settle up")
    assert "Bob owes Alice **2 chips**" in whispered(debts)
    assert "Bob owes" in sheet_of(room).content


async def test_a_tap_changes_who_is_playing_and_guests_come_later(room):
    await room.say(room.alice, "score start", game="zebra")
    assert "2 players" in whispered(await room.alice.click(sheet_of(room), label="Add deal"))
    form = await room.alice.click(sheet_of(room), label="Add guests")
    await fill(room.alice, form, "A, B, C, D, E")
    [menu] = menus(sheet_of(room))
    values = [option.value for option in menu.options]
    assert "2 to 5" in whispered(await room.alice.select(sheet_of(room), values))
    await room.alice.select(sheet_of(room), [values[5], values[1]])
    await room.say(room.alice, "score add", deal="12, 30")
    assert "A 12 · E 30" in sheet_of(room).content
    await room.wait(IDLE_SECONDS + 1)
    assert "idle hours" in sheet_of(room).content and not buttons(sheet_of(room))


async def test_a_void_and_an_erasure_show_and_a_deleted_sheet_comes_back(room):
    await room.say(room.alice, "score start")
    await room.bob.click(sheet_of(room), label="Join")
    for line in ("0 3", "5 0"):
        await room.say(room.bob, "score add", deal=line)
    mia = room.add("Mia", manage_guild=True, manage_messages=True)
    await mia.click(
        (await room.say(mia, "admin void", deal=1)).response.message, label="Void deal 1"
    )
    assert "Alice −5 · Bob +5" in sheet_of(room).content

    privacy = (await room.say(room.bob, "privacy")).response.message
    [file] = (await room.bob.click(privacy, label="Export my data")).response.message.attachments
    assert json.loads(await file.read())["score_sheets"][0]["deals_entered"] == [1, 2]
    await erase(room.bob, privacy)
    await mia.delete(sheet_of(room))
    assert "Alice −5 · Someone +5" in sheet_of(room).content and "Bob" not in sheet_of(room).content


async def test_in_the_dm_and_in_words_alone(room):
    alice = room.alice.user
    await alice.slash("preferences", pictures=False)
    await alice.slash("score start", guests="Gran")
    await alice.slash("score add", deal="0 4")
    [message] = room.dms(room.alice)
    assert "Deal 1: Alice +4 · Gran −4" in message.content and not message.attachments
    assert "Join" not in buttons(message)
    assert "Gran owes Alice" in (await alice.slash("settle")).response.content
    assert "Chips" in buttons((await alice.slash("leaderboard")).response)
    listed = (await alice.slash("score guests")).response.message
    assert "Guests here: 1" in listed.content
    gran = [menus(listed)[0].options[0].value]
    asked = await alice.click((await alice.select(listed, gran)).response.message, label="Erase")
    await alice.click(asked.response.message, label="Erase")
    message = room.dms(room.alice)[0]
    assert "Someone −4" in message.content and "Add deal" in buttons(message)

    await erase(alice, (await alice.slash("privacy")).response.message)
    for table in ("sheets", "messages", "players WHERE name <> ''"):
        assert await room.bot.room.database.all(f"SELECT * FROM {table}") == []


async def test_old_scores_come_in_and_a_member_takes_over_a_guest(room):
    mia, bob = room.add("Mia", manage_guild=True), room.bob
    file = "club.csv", b"Our club\nDate;Gran;Po\n03.04.2024;0;3\nTotal;0;3\n"
    assert "Manage Server" in whispered(await room.say(bob, "score import", file=file))
    asked = (await room.say(mia, "score import", file=file)).response.message
    preview = (await mia.click(asked, label="April 3, 2024")).response.message
    assert "Gran: **+3**" in preview.content and "passed over: 1, 4" in preview.content
    await mia.click(preview, label="Import")
    assert "real cards" in whispered(await room.say(bob, "history"))

    listed = (await room.say(mia, "score guests")).response.message
    panel = (await mia.select(listed, [menus(listed)[0].options[0].value])).response.message
    renamed = await fill(mia, await mia.click(panel, label="Rename"), "Nan")
    await mia.select(renamed.response.message, [bob])
    offer = room.public()[-1]
    assert "someone else" in whispered(await mia.click(offer, label="Accept"))
    await bob.click(offer, label="Accept")
    assert "Bob has taken over" in room.public()[-1].content and "Nan" in room.public()[-1].content
    assert "with real cards: won **1** of 1" in (await room.say(bob, "stats")).response.content

    board = (await room.say(bob, "leaderboard")).response.message
    board = (await bob.click(board, label="In Discord")).response.message
    assert "nobody" in board.content
    assert "🥇 Bob" in (await bob.click(board, label="Real cards")).response.content
    [workbook] = (await room.say(mia, "admin export")).response.message.attachments
    assert workbook.filename == "deals.xlsx"

    past = (await room.say(mia, "score import")).response.message
    sure = (await mia.select(past, [menus(past)[0].options[0].value])).response.message
    await mia.click(sure, label="Undo the import")
    assert "nobody" in (await room.say(bob, "leaderboard")).response.content
