"""Making the call that a step asks for."""

from __future__ import annotations

import hashlib
from collections.abc import Container

from data.formats.messages import Message, Status
from data.players import Players
from engine.game import Json
from messaging.outcomes import Arrived, digest
from messaging.payload import pack
from messaging.plan import Call, Step
from messaging.rest import EPHEMERAL, RestClient
from messaging.transport import CallFailed
from screens.table.renderer import ALERT_MARK
from screens.table.scene import PREFIX


class MessageSender:
    def __init__(self, rest: RestClient, players: Players) -> None:
        self._rest, self._players = rest, players

    async def send(
        self, table_id: int, step: Step, message: Message, known: Container[int]
    ) -> Arrived | None:
        """A search passes over the messages that are `known`. Raises as the REST client does."""
        rest, route, token = self._rest, step.route, step.route.token
        if step.call is Call.OPEN_DM:
            assert route.user_id is not None
            await self._players.remember_dm(step.slot.player, await rest.open_dm(route.user_id))
        elif step.call is Call.POST:
            return await self._post(table_id, step, message)
        elif step.call is Call.EDIT:
            assert step.want.panel is not None
            shown = None if message.status is Status.STALE else message.shown
            payload = pack(step.want.panel, shown)
            if token:
                return _arrived(await rest.edit_by_token(token.value, token.target, payload))
            assert message.channel_id and message.message_id
            return _arrived(await rest.edit(message.channel_id, message.message_id, payload))
        elif step.call is Call.DELETE and token:
            await rest.delete_by_token(token.value, token.target)
        elif step.call is Call.DELETE:
            assert message.channel_id and message.message_id
            await rest.delete(message.channel_id, message.message_id)
        elif step.call is Call.SEARCH and route.channel_id:
            for found in await rest.latest(route.channel_id):
                if int(found["id"]) not in known and _is_it(found, table_id, message):
                    return _arrived(found)
        return None

    async def _post(self, table_id: int, step: Step, message: Message) -> Arrived:
        route = step.route
        assert step.want.panel is not None and route.channel_id is not None
        payload = pack(step.want.panel)
        if route.token:
            flags = EPHEMERAL if route.private else 0
            posted = await self._rest.follow_up(route.token.value, payload.plus(flags=flags))
            if posted.get("flags", 0) & EPHEMERAL != flags:
                # Discord hides what is sent for someone who may not post here.
                await self._rest.delete_by_token(route.token.value, str(posted["id"]))
                raise CallFailed("it is not shown to those whom it is for")
            return _arrived(posted)
        # The same on a retry and after a restart, so Discord posts the message once.
        place = f"{table_id}:{step.slot}:{message.posts}:{message.message_id}:{route.channel_id}"
        nonce = hashlib.sha256(place.encode()).hexdigest()[:24]
        posted = await self._rest.post(route.channel_id, payload, nonce)
        # If an earlier try had arrived after all, what it shows may be out of date.
        return _arrived(posted)._replace(fresh=_gist(posted) == _gist(payload.body))


def _arrived(message: Json) -> Arrived:
    return Arrived(int(message["channel_id"]), int(message["id"]))


def _gist(message: Json) -> tuple[str, list[str]]:
    controls = (each for row in message.get("components", ()) for each in row["components"])
    return message["content"].strip(), [each.get("custom_id", "") for each in controls]


def _is_it(found: Json, table_id: int, message: Message) -> bool:
    text, custom_ids = _gist(found)
    if message.digest:
        return digest(text) == message.digest
    ours = any(each.startswith(f"{PREFIX}:{table_id}:") for each in custom_ids)
    return ours and not text.startswith(ALERT_MARK)
