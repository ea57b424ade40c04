"""The demo as its page's script sees it, with no browser."""

import json
import time
from itertools import count
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.demo.process import address_of, demo_process
from tests.patience import PATIENCE


class Tab:
    def __init__(self, address, viewer="Alex:channel"):
        self._site, capability = address.split("/#")
        self._headers = {"X-Simcord-Capability": capability}
        self._sequence, self._requests = 0, count()
        self.seen = self._call("pages", {"viewer_id": viewer})
        self._headers["X-Simcord-Context"] = self.seen["context"]["id"]

    def _call(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self._site}/api/{path}", data, self._headers)
        with build_opener(ProxyHandler({})).open(request) as response:
            return json.load(response)

    def act(self, kind, **details):
        """Whether it was taken. The tab does not look again first."""
        envelope = {
            "protocol_version": 3,
            "sequence": self._sequence + 1,
            "request_id": str(next(self._requests)),
            "generation": self.seen["context"]["generation"],
            "bot_generation": self.seen["botGeneration"],
            "published_revision": self.seen["publishedRevision"],
        }
        receipt = self._call("action", {**envelope, "kind": kind, **details})
        self._sequence = receipt["expectedSequence"]
        return not receipt["rejected"]

    def type(self, line):
        assert self.act("send_message", content=line)

    def wait_for(self, text):
        """The newest message that has this text."""
        give_up = time.monotonic() + PATIENCE
        while time.monotonic() < give_up:
            self.seen = self._call("state")
            for number in reversed(self.seen["timeline"]):
                if text in (message := self.seen["messages"][number])["content"]:
                    return message
            time.sleep(0.05)
        raise AssertionError(f"{text!r} never showed")

    def click(self, message, label):
        buttons = [button for row in message["components"] for button in row["components"]]
        [key] = [button["control_key"] for button in buttons if button.get("label") == label]
        return self.act("click", target_id=message["id"], control_key=key)


@pytest.fixture
def address():
    with demo_process("--no-browser", "--seed=1", COMPUTER_PAUSE_SECONDS="0.2") as demo:
        yield address_of(demo)


def test_the_hand_comes_to_its_own_dm_and_computers_move_with_no_refresh(address):
    channel, dm = Tab(address), Tab(address, "Alex:dm")
    channel.type("/zebra start computers:4")
    hand = dm.wait_for("first bet")
    assert not hand["ephemeral"]
    [picture] = hand["attachments"]
    assert dm.seen["assets"][picture["asset_id"]]["displayWidth"] == 720

    dm.type("/zebra bet card:white 8")
    assert dm.wait_for("second bet")["id"] == hand["id"]
    assert hand["id"] not in Tab(address, "Mei:dm").seen["messages"]
    assert Tab(address).seen["channel"]["name"] == "card-table"


def test_a_solo_game_is_dealt_in_the_dm_from_the_seed(address):
    def dealt(address):
        dm = Tab(address, "Mei:dm")
        dm.type("/daidi start computers:3")
        [picture] = dm.wait_for("**Dai Di**")["attachments"]
        return picture["description"]

    with demo_process("--no-browser", "--seed=1") as again:
        assert dealt(address) == dealt(address_of(again))
    assert len(Tab(address, "Mei:channel").seen["messages"]) == 2, "only the two welcomes"


def test_a_second_table_opens_where_the_page_can_show_it(address):
    Tab(address).type("/daidi start")
    mei = Tab(address, "Mei:channel")
    mei.type("/zebra start")
    assert mei.wait_for("1 of 5")["attachments"]


def test_a_click_counts_unless_its_own_button_has_changed_unseen(address):
    tab = Tab(address)
    tab.type("/daidi start")
    lobby = tab.wait_for("1 of 4")
    tab.type("something else happens")
    assert tab.click(lobby, "Add computer")
    assert not tab.click(lobby, "Add computer")
    assert tab.click(lobby, "Rules")
    assert tab.click(tab.wait_for("2 of 4"), "Add computer")

    tab.type("/daidi start computers:9")
    assert tab.wait_for("Option 'computers'")["author"]["name"] == "Guide"


def test_a_click_on_a_table_counts_although_play_has_moved_on(address):
    tab, dm = Tab(address), Tab(address, "Alex:dm")
    tab.type("/zebra start computers:4")
    dm.wait_for("first bet")
    table = tab.wait_for("Gamble Zebra**")
    dm.type("/zebra bet card:white 8")
    dm.wait_for("second bet")
    assert tab.click(table, "My hand") and tab.click(table, "Details")
