"""The private parts of simcord that the demo leans on. A failure here says which has moved."""

import inspect
import re
from dataclasses import fields
from pathlib import Path

import pytest
import simcord.preview
from simcord.preview._assets import _Asset, _Blob
from simcord.preview._pages import _Page

from cli.demo import live

OURS = Path(live.__file__).parent
THEIRS = Path(simcord.preview.__file__).with_name("static")


@pytest.mark.parametrize(
    ("ours", "name", "parameters"),
    [
        (live.LiveWorld, "_schedule_timer", None),
        (live._Server, "_STATIC_FILES", None),
        (live._Server, "_SECURITY_HEADERS", None),
        (live._Server, "_static", "request"),
        (live._Server, "_state", "request"),
        (live._Server, "_authorized", "request context"),
        (live.LivePage, "_PAGE_LEASE_SECONDS", None),
        (live.LivePage, "_open_page", "viewer_id target_id"),
        (live.LivePage, "_get_page", "context_id"),
        (live.LivePage, "_publish", "page reason"),
        (live.LivePage, "_action", "context_id body"),
        (live.LivePage, "_prepare_action", "page kind body"),
    ],
)
def test_what_we_override_or_call_is_still_there(ours, name, parameters):
    theirs = getattr(ours.__base__, name)
    if parameters:
        assert list(inspect.signature(theirs).parameters)[1:] == parameters.split()


@pytest.mark.parametrize(
    ("record", "names"),
    [
        (_Page, "viewer channel_id target_id window_end_id revision snapshot command_catalog"),
        (_Asset, "digest contentType validated width height"),
        (_Blob, "data normalized"),
    ],
)
def test_the_fields_that_we_read_and_set_are_still_there(record, names):
    assert set(names.split()) <= {field.name for field in fields(record)}


def test_its_page_still_has_what_our_script_and_styles_name():
    theirs = "".join(path.read_text(encoding="utf-8") for path in THEIRS.glob("*.*"))
    ours = "".join(path.read_text(encoding="utf-8") for path in OURS.glob("static/pane.*"))
    names = re.findall(r'(?:(?<![\w)])[.#]|ById\(")([a-z]+(?:-[a-z]+)+)', ours)
    assert len(names) > 15
    assert {name for name in (*names, "/api/pages") if name not in theirs} == {"card-table"}


def test_our_page_alone_may_frame_it():
    headers = live._Server._SECURITY_HEADERS
    assert headers["X-Frame-Options"] == "SAMEORIGIN"
    assert headers["Content-Security-Policy"].endswith("frame-ancestors 'self'")


def test_only_one_module_imports_them():
    private = re.compile(r"^from simcord\S*(\._| import .*\b_)", re.MULTILINE)
    users = [path.name for path in OURS.glob("*.py") if private.search(path.read_text("utf-8"))]
    assert users == ["live.py"]
