"""Commands, written so that they can be tapped."""

from __future__ import annotations

import re
from collections.abc import Mapping

_COMMAND = re.compile(r"`/(?P<path>(?P<name>[a-z]+)(?: [a-z]+)?)`")


def mention_commands(text: str, ids: Mapping[str, int]) -> str:
    """A catalogue writes `/daidi start`, and so it stays if its id is not known."""

    def mention(found: re.Match[str]) -> str:
        command_id = ids.get(found["name"])
        return f"</{found['path']}:{command_id}>" if command_id else found[0]

    return _COMMAND.sub(mention, text)
