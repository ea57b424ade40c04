"""Reading a request's body: JSON alone, or a form with JSON and files."""

import json
import re
from typing import NamedTuple

from tests.standin.errors import Error, Refused

_NAMES = re.compile(rb'; name="([^"]*)"(?:; filename="([^"]*)")?')


class Upload(NamedTuple):
    name: str
    data: bytes


def parse(content_type, raw):
    """The JSON, and the uploads by the id that `attachments` knows them by."""
    files = {}
    if content_type.startswith("multipart/form-data"):
        raw, files = _split_form(content_type.partition("boundary=")[2].strip('"'), raw)
    elif raw and not content_type.startswith("application/json"):
        raise Refused(Error.INVALID_FORM_BODY, f"a body of type {content_type!r}")
    try:
        body = json.loads(raw) if raw else None
    except ValueError as error:
        raise Refused(Error.INVALID_FORM_BODY, f"not JSON: {error}") from None
    # discord.py numbers its uploads. Discord takes that, though its OpenAPI file wants strings.
    for attachment in message_in(body).get("attachments") or ():
        attachment["id"] = str(attachment.get("id"))
    return body, files


def message_in(body):
    """The fields of a message, which an answer to an interaction keeps under `data`."""
    return (body.get("data") or body) if isinstance(body, dict) else {}


def _split_form(boundary, raw):
    # aiohttp's streaming reader would cost the load benchmark more than all the rest of a call.
    payload, files = b"", {}
    for part in raw.split(b"--" + boundary.encode())[1:-1]:
        head, _, data = part.partition(b"\r\n\r\n")
        name, filename = _NAMES.search(head).groups()
        if name == b"payload_json":
            payload = data[:-2]
        else:
            files[name[len("files[") : -1].decode()] = Upload(filename.decode(), data[:-2])
    return payload, files
