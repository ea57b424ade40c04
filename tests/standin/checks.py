"""Whether Discord would accept a request: by its OpenAPI file, and by the limits that it misses."""

import json
import re
import unicodedata
from functools import cache
from pathlib import Path

import jsonschema_rs

from tests.standin.bodies import message_in

COMPONENTS_V2 = 1 << 15
ROW, BUTTON = 1, 2
MIB = 1 << 20


class OpenApi:
    def __init__(self, path):
        self._spec = json.loads(Path(path).read_text(encoding="utf-8"))
        self._validators = {}

    def problems(self, method, route, query, body):
        operation = self._spec["paths"].get(route, {}).get(method.lower())
        if operation is None:
            yield "the OpenAPI file has no such operation"
            return
        known = {parameter["name"] for parameter in operation.get("parameters", ())}
        yield from (f"unknown query parameter {name}" for name in set(query) - known)
        if content := operation.get("requestBody", {}).get("content"):
            if (method, route) not in self._validators:
                schema = content["application/json"]["schema"]
                schema = schema | {"components": self._spec["components"]}
                self._validators[method, route] = jsonschema_rs.Draft202012Validator(schema)
            for error in self._validators[method, route].iter_errors(body):
                yield f"{'/'.join(map(str, error.instance_path))}: {error.message[:2000]}"


load_openapi = cache(OpenApi)

_MESSAGE_FIELDS = {
    *("content", "embeds", "components", "attachments", "allowed_mentions", "flags", "tts"),
    *("nonce", "enforce_nonce", "message_reference", "sticker_ids", "poll", "type", "choices"),
}


def length(text):
    """In UTF-16 units, the strictest reading: most emoji count twice."""
    return len((text or "").encode("utf-16-le", "surrogatepass")) // 2


def _form_problems(form):
    yield from _over("title", length(form["title"]), 45)
    yield from _over("custom id", len(form["custom_id"]), 100)
    yield from _over("boxes", len(form["components"]), 5)
    for box in form["components"]:
        yield from _over("label", length(box["label"]), 45)


def message_problems(body, files):
    message = message_in(body)
    if "title" in message and body.get("type") == 9:
        yield from _form_problems(message)
        return
    rows = message.get("components") or []
    yield from (f"unknown field {name}" for name in message.keys() - _MESSAGE_FIELDS - {"data"})
    yield from _over("content", length(message.get("content")), 2000)
    yield from _over("nonce", len(str(message.get("nonce", ""))), 25)
    yield from _over("embed text", sum(map(_embed_chars, message.get("embeds") or ())), 6000)
    yield from _over("choices", len(message.get("choices") or ()), 25)
    for choice in message.get("choices") or ():
        yield from _over("choice", length(choice["name"]), 100)
    for attachment in message.get("attachments") or ():
        yield from _over("alt text", length(attachment.get("description")), 1024)
    yield from _over("files", len(files), 10)
    for upload in files.values():
        yield from _over("file size", len(upload.data), 10 * MIB)
        if upload.name.endswith(".png") and not upload.data.startswith(b"\x89PNG"):
            yield f"{upload.name} is no PNG"
    controls = list(_walk(rows))
    if (message.get("flags") or 0) & COMPONENTS_V2:
        yield from _over("components", len(controls), 40)
        yield from _over("text", sum(length(each.get("content")) for each in controls), 4000)
        if message.get("content") or message.get("embeds"):
            yield "Components V2 rule out content and embeds"
    else:
        yield from _over("rows", len(rows), 5)
    yield from _repeats("custom id", [c["custom_id"] for c in controls if "custom_id" in c])
    for control in controls:
        yield from _control_problems(control)


def thread_problems(body, _):
    if "name" in body and not 1 <= length(body["name"]) <= 100:
        yield "a thread's name has 1 to 100 characters"


def command_problems(commands):
    yield from _over("commands", len(commands), 100)
    yield from _repeats("command", [command["name"] for command in commands])
    for command in commands:
        yield from _over(f"/{command['name']}'s text", _command_chars(command), 8000)
        yield from _option_problems(command)


def _control_problems(control):
    yield from _over("custom id", length(control.get("custom_id")), 100)
    yield from _over("label", length(control.get("label")), 80)
    yield from _over("placeholder", length(control.get("placeholder")), 150)
    if control["type"] == ROW:
        kinds = [each["type"] for each in control["components"]]
        if not 1 <= len(kinds) <= (5 if set(kinds) == {BUTTON} else 1):
            yield "a row holds one to five buttons, or one menu"
    elif control["type"] == BUTTON:
        if not (control.get("label") or control.get("emoji")):
            yield "a button needs a label or an emoji"
        if ("url" in control) == ("custom_id" in control):
            yield "a button has either a link or a custom id"
    elif "options" in control:
        yield from _over("options", len(control["options"]), 25)
        for option in control["options"]:
            for key in ("label", "value", "description"):
                yield from _over(f"option's {key}", length(option.get(key)), 100)
        yield from _repeats("option", [option["value"] for option in control["options"]])


def _option_problems(option):
    for name in _in_every_language(option, "name"):
        letters = "".join(c for c in name if unicodedata.category(c)[0] != "M")
        if not re.fullmatch(r"[-\w']{1,32}", letters) or name != name.lower():
            yield f"bad command name {name!r}"
    for text in _in_every_language(option, "description"):
        yield from _over(f"{option['name']}'s description", length(text), 100)
    inner = option.get("options") or []
    required = [bool(each.get("required")) for each in inner]
    if required != sorted(required, reverse=True):
        yield f"{option['name']}: required options come first"
    for language in {key for each in inner for key in each.get("name_localizations") or ()} | {""}:
        names = [
            (each.get("name_localizations") or {}).get(language, each["name"]) for each in inner
        ]
        yield from _repeats("option name", names)
    for each in inner:
        yield from _option_problems(each)


def _in_every_language(option, key):
    return [option.get(key, ""), *(option.get(f"{key}_localizations") or {}).values()]


def _command_chars(option):
    own = sum(max(map(len, _in_every_language(option, key))) for key in ("name", "description"))
    inner = (option.get("options") or []) + (option.get("choices") or [])
    return own + len(str(option.get("value", ""))) + sum(map(_command_chars, inner))


def _embed_chars(embed):
    parts = [embed, embed.get("footer") or {}, embed.get("author") or {}, *embed.get("fields", ())]
    keys = ("title", "description", "text", "name", "value")
    return sum(length(part.get(key)) for part in parts for key in keys)


def _walk(components):
    for component in components:
        yield component
        yield from _walk(component.get("components", ()))
        if "accessory" in component:
            yield component["accessory"]


def _over(what, size, most):
    return [f"{what}: {size} is over {most}"] if size > most else []


def _repeats(what, values):
    return [f"repeated {what} in {values}"] if len(set(values)) < len(values) else []
