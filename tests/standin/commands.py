"""The registered commands: who is offered each, and what the bot is sent when one is run."""

from discord import Permissions

from tests.standin.errors import Error, Refused
from tests.standin.things import APPLICATION_ID, DM, GROUP_DM, Role, User

SLASH, ENTRY_POINT = 1, 4
SERVER_INSTALL, USER_INSTALL = "0", "1"
IN_SERVER, IN_BOT_DM, IN_GROUP = 0, 1, 2


class NotOffered(Exception):
    """Discord would not show this person that command here."""


def context(channel):
    return {DM: IN_BOT_DM, GROUP_DM: IN_GROUP}.get(channel.kind, IN_SERVER)


def installs(user, channel):
    """Those that put the app before this person here, as `authorizing_integration_owners`."""
    owners = {USER_INSTALL: str(user.id)} if user.installed else {}
    if channel.guild and channel.guild.has_commands:
        owners[SERVER_INSTALL] = str(channel.guild.id)
    elif channel.recipient and any(guild.has_bot for guild in user.guilds):
        owners[SERVER_INSTALL] = "0"
    return owners


class Commands(dict):
    """By name."""

    def __init__(self, new_id):
        self._new_id = new_id

    def overwrite(self, commands):
        if _entry_points(self.values()) and not _entry_points(commands):
            raise Refused(Error.ENTRY_POINT_OMITTED)
        ids = {name: command["id"] for name, command in self.items()}
        self.clear()
        for command in commands:
            self._add(command, ids.get(command["name"]))
        return list(self.values())

    def enable_activities(self):
        """Discord adds an entry-point command, which every overwrite must then include."""
        command = {"name": "launch", "description": "Launch", "type": ENTRY_POINT, "handler": 2}
        self._add(command)

    def listed(self, localized):
        return list(self.values()) if localized else _unlocalized(list(self.values()))

    def owners(self, name, user, channel):
        """The installs under which this person can run the command here. There may be none."""
        command = self[name]
        needs = int(command.get("default_member_permissions") or 0)
        rights = Permissions(user.permissions)
        allowed = not channel.guild or rights.administrator or Permissions(needs) <= rights
        contexts = command.get("contexts") or (IN_SERVER, IN_BOT_DM, IN_GROUP)
        if not allowed or channel.archived or context(channel) not in contexts:
            return {}
        kinds = command.get("integration_types") or (0,)
        return {kind: who for kind, who in installs(user, channel).items() if int(kind) in kinds}

    def data(self, channel, command, values, focused):
        """What an interaction says was typed. A value may be a User or a Role."""
        name, *subcommands = command.split()
        spec = self[name]
        data = level = {"id": spec["id"], "name": name, "type": SLASH}
        for word in subcommands:
            spec = _option(spec, word)
            level["options"] = [{"name": word, "type": spec["type"]}]
            level = level["options"][0]
        level["options"] = [
            {"name": key, "type": _option(spec, key)["type"], "value": plain(value)}
            | ({"focused": True} if key == focused else {})
            for key, value in values.items()
        ]
        return data | resolved(channel, values.values())

    def _add(self, command, known_id=None):
        ours = {"id": known_id or str(self._new_id()), "application_id": str(APPLICATION_ID)}
        kept = _without_repeats(command)
        self[command["name"]] = {"type": SLASH, "version": str(self._new_id())} | kept | ours


def plain(value):
    return str(value.id) if isinstance(value, User | Role) else value


def resolved(channel, values):
    found = {}
    for value in values:
        if isinstance(value, User | Role):
            kind = "users" if isinstance(value, User) else "roles"
            found.setdefault(kind, {})[str(value.id)] = value.payload()
            if member := channel.guild and channel.guild.members.get(value.id):
                partial = {key: each for key, each in member.payload().items() if key != "user"}
                found.setdefault("members", {})[str(value.id)] = partial
    return {"resolved": found} if found else {}


def _entry_points(commands):
    return any(command.get("type") == ENTRY_POINT for command in commands)


def _option(spec, name):
    return {option["name"]: option for option in spec["options"]}[name]


def _without_repeats(value):
    """Discord drops a localisation that equals its default."""
    if isinstance(value, list):
        return [_without_repeats(each) for each in value]
    if not isinstance(value, dict):
        return value
    kept = {key: _without_repeats(each) for key, each in value.items()}
    for field in ("name", "description"):
        if texts := kept.get(key := f"{field}_localizations"):
            kept[key] = {locale: text for locale, text in texts.items() if text != kept[field]}
    return kept


def _unlocalized(value):
    if isinstance(value, list):
        return [_unlocalized(each) for each in value]
    if isinstance(value, dict):
        return {k: _unlocalized(v) for k, v in value.items() if not k.endswith("_localizations")}
    return value
