"""A group's own books, where the app is only installed to an account."""

from data.players import Players
from engine.place import Books
from engine.seat import Seat
from tests.standin.audit import opened
from tests.store.books import wins


async def test_a_group_dm_and_a_server_without_the_bot_each_read_their_own_books(club):
    discord = club.discord
    ann, bob = discord.add_user("Ann", installed=True), discord.add_user("Bob")
    group = discord.add_group(ann, bob)
    lounge = discord.add_channel(discord.add_guild(has_bot=False, has_commands=False))
    for person in (ann, bob):
        discord.join(person, lounge.guild)
    await club.open()

    for channel, key, chips in ((group, group.id, 5), (lounge, lounge.guild.id, 8)):
        async with opened(club.database) as db:
            seats = [Seat(f"{who.name}ie", await enrolled(db, who)) for who in (ann, bob)]
            await wins(db, seats[1], (seats[0], chips), guild=key, books=Books.GROUP)
        await (board := discord.slash(ann, channel, "leaderboard")).answered()
        assert "🥇 Bobie" in board.original.content
        await (debts := discord.slash(ann, channel, "settle")).answered()
        assert f"Annie owes Bobie **{chips} chips**" in debts.original.content
        (paid,) = debts.original.controls
        await discord.click(bob, debts.original, paid["custom_id"]).answered()
        assert "Nobody owes" in debts.original.content


async def enrolled(db, user):
    return (await Players(db).meet(user.id, user.name, "en")).id
