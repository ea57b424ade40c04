"""The stand-in's threads, members, installs and group DMs, as discord.py reads them."""

import asyncio
import io

import discord as dpy
import pytest
from PIL import Image

from tests.patience import PATIENCE
from tests.standin.calls import HELLO, callback, messages, path_of, webhook
from tests.standin.cdn import colour
from tests.standin.commands import NotOffered
from tests.standin.interactions import REPLY, UPDATE
from tests.standin.process import until

ANYWHERE = {"integration_types": [0, 1], "contexts": [0, 1, 2]}
OPTIONS = [{"name": "who", "type": 6}, {"name": "role", "type": 8}]


@pytest.fixture(autouse=True)
def commands(discord):
    discord.limits.enforced = False
    discord.interactions.commands.overwrite(
        [
            {"name": "play", "options": OPTIONS, **ANYWHERE},
            {"name": "settle", "contexts": [0]},
            {"name": "admin", "default_member_permissions": "32"},
        ]
    )


@pytest.fixture
def heard(client):
    """What the client makes of the interaction that is sent next."""
    return lambda: asyncio.ensure_future(client.wait_for("interaction", timeout=PATIENCE))


async def test_a_private_thread_shuts_the_bot_out_but_not_its_tokens(discord, call):
    thread = discord.add_channel(parent=discord.add_channel(), private=True)
    assert (await call("POST", messages(thread), HELLO)).code == 50001
    assert (await call("GET", f"/channels/{thread.id}")).code == 50001
    command = discord.slash(discord.add_user("Ann"), thread, "play")
    assert (await call("POST", callback(command), {"type": REPLY, "data": HELLO})).ok
    discord.admit_bot(thread)
    assert (await call("PATCH", path_of(command.original), HELLO)).ok


async def test_a_new_message_opens_an_archived_thread_unless_it_is_locked(discord, call):
    thread = discord.add_channel(parent=discord.add_channel())
    message = discord.post(thread, HELLO)
    discord.archive(thread, locked=True)
    assert (await call("POST", messages(thread), HELLO)).code == 160005
    discord.archive(thread)
    with pytest.raises(NotOffered):
        discord.slash(discord.add_user("Ann"), thread, "play")
    assert (await call("PATCH", path_of(message), HELLO)).code == 50083
    assert (await call("POST", messages(thread), HELLO)).ok
    assert (await call("PATCH", path_of(message), HELLO)).ok


async def test_the_bot_makes_a_public_thread_and_adds_a_member(discord, client, call):
    channel, ann = discord.add_channel(), discord.add_user("Ann")
    theirs = await until(lambda: client.get_channel(channel.id))
    with pytest.raises(dpy.Forbidden):
        await theirs.create_thread(name="Private, unless told")
    thread = await theirs.create_thread(name="Table 1", type=dpy.ChannelType.public_thread)
    with pytest.raises(dpy.NotFound, match="10007"):
        await thread.add_user(ann)
    discord.join(ann, channel.guild)
    await thread.add_user(ann)
    assert ann in discord.channels[thread.id].members
    public = {"name": "Table 2", "type": 11}
    assert (await call("POST", f"/channels/{thread.id}/threads", public)).code == 50024
    with pytest.raises(dpy.Forbidden):
        await thread.edit(locked=True)
    assert (await thread.edit(archived=True)).archived

    start = path_of(discord.post(channel, HELLO)) + "/threads"
    assert [(await call("POST", start, {"name": "Table"})).code for _ in "12"] == [None, 160004]
    channel.guild.most_threads = 1
    assert (await call("POST", f"/channels/{channel.id}/threads", public)).code == 160006


async def test_the_client_hears_of_a_permission_that_is_taken(discord, client):
    channel = discord.add_channel()
    theirs = await until(lambda: client.get_channel(channel.id))
    assert theirs.permissions_for(theirs.guild.me).attach_files
    discord.permit(channel, attach_files=False)
    await until(lambda: not theirs.permissions_for(theirs.guild.me).attach_files)


async def test_an_interaction_brings_locales_nicknames_avatars_and_options(discord, heard):
    guild = discord.add_guild(locale="ja")
    ann = discord.add_user("Ann", locale="zh-TW", avatar="a1")
    bob = discord.add_user("Bob", avatar="b1")
    discord.join(ann, guild, nick="Annie", avatar="a2")
    discord.join(bob, guild, nick="Bobby")
    role, coming = discord.add_role(guild, "Players"), heard()
    discord.slash(ann, discord.add_channel(guild), "play", who=bob, role=role)
    interaction = await coming
    assert (interaction.locale.value, interaction.guild_locale.value) == ("zh-TW", "ja")
    data = interaction.data
    given = dpy.app_commands.Namespace(interaction, data["resolved"], data["options"])
    names = interaction.user.display_name, given.who.display_name, given.role.name
    assert names == ("Annie", "Bobby", "Players")
    for person, avatar in ((interaction.user, "a2"), (given.who, "b1")):
        png = await person.display_avatar.with_size(16).read()
        assert Image.open(io.BytesIO(png)).getpixel((0, 0)) == colour(avatar)
    bob.avatar = "b2"
    with pytest.raises(dpy.NotFound):
        await given.who.display_avatar.read()


async def test_only_a_permission_brings_word_of_a_ban_or_a_kick(discord, client):
    guild, told = discord.add_guild(), []
    people = ann, bob, cleo, dev = [discord.add_user(name) for name in "ABCD"]
    for person in people:
        discord.join(person, guild)

    @client.event
    async def on_member_ban(_, user):
        told.append(("banned", user.id))

    @client.event
    async def on_audit_log_entry_create(entry):
        told.append((entry.action.name, entry.target.id))

    theirs = await until(lambda: client.get_guild(guild.id))
    assert (await theirs.fetch_member(ann.id)).id == ann.id
    discord.ban(ann, guild)
    discord.permit(guild, ban_members=True)
    discord.kick(bob, guild)
    discord.ban(cleo, guild)
    discord.permit(guild, view_audit_log=True)
    discord.kick(dev, guild)
    await until(lambda: len(told) == 2)
    assert told == [("banned", cleo.id), ("kick", dev.id)]
    with pytest.raises(dpy.NotFound, match="10007"):
        await theirs.fetch_member(ann.id)


async def test_the_default_link_installs_commands_and_no_bot(discord, client, heard, call):
    assert client.application.install_params.scopes == ["applications.commands"]
    channel, coming = discord.add_channel(discord.add_guild(has_bot=False)), heard()
    discord.slash(discord.add_user("Ann"), channel, "settle")
    interaction = await coming
    assert interaction.is_guild_integration()
    assert not interaction.app_permissions.view_channel
    assert client.get_guild(channel.guild.id) is None
    assert (await call("POST", messages(channel), HELLO)).code == 50001


@pytest.mark.parametrize("in_server", [False, True])
async def test_only_the_installer_has_commands_but_anyone_can_click(
    discord, heard, call, in_server
):
    ann, bob = discord.add_user("Ann", installed=True), discord.add_user("Bob")
    channel = discord.add_group(ann, bob)
    if in_server:
        channel = discord.add_channel(discord.add_guild(has_bot=False, has_commands=False))
    for person, name in ((bob, "play"), (ann, "settle")):
        with pytest.raises(NotOffered):
            discord.slash(person, channel, name)
    coming = heard()
    command = discord.slash(ann, channel, "play")
    interaction = await coming
    assert (interaction.is_user_integration(), interaction.is_guild_integration()) == (True, False)
    context = interaction.context
    assert (context.guild, context.private_channel) == (in_server, not in_server)
    await call("POST", callback(command), {"type": REPLY, "data": HELLO})
    assert (await call("PATCH", path_of(command.original), HELLO)).code == 50001
    codes = [(await call("POST", webhook(command), HELLO)).code for _ in range(6)]
    assert codes == [None] * 5 + [40094]

    coming = heard()
    click = discord.click(bob, command.original, "join")
    assert not (await coming).is_user_integration()
    assert click.owners == {"1": str(ann.id)}
    assert (await call("POST", callback(click), {"type": UPDATE, "data": HELLO})).ok


@pytest.mark.parametrize(
    ("lacks", "installed_there", "private"),
    [
        ("use_external_apps", False, True),
        ("use_external_apps", True, False),
        ("send_messages", True, True),
    ],
)
async def test_some_replies_are_forced_to_be_private(
    discord, call, lacks, installed_there, private
):
    ann = discord.add_user("Ann", installed=True)
    ann.permissions &= ~dpy.Permissions(**{lacks: True}).value
    guild = discord.add_guild(has_bot=False, has_commands=installed_there)
    command = discord.slash(ann, discord.add_channel(guild), "play")
    await call("POST", callback(command), {"type": REPLY, "data": HELLO})
    assert bool(command.original.only_for) == private


async def test_a_command_is_offered_only_where_and_to_whom_it_is_registered(discord):
    ann, channel = discord.add_user("Ann"), discord.add_channel()
    discord.slash(ann, channel, "settle")
    assert discord.slash(ann, ann.dm, "play").owners == {"0": "0"}
    for where, name in ((ann.dm, "settle"), (channel, "admin")):
        with pytest.raises(NotOffered):
            discord.slash(ann, where, name)
