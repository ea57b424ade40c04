"""Someone at the demo's page, who knows only what it shows."""

import os
import re
import shutil
from contextlib import contextmanager, suppress

from playwright.sync_api import TimeoutError, sync_playwright

from tests.demo.process import address_of, demo_process

PHONE, DESKTOP = (360, 780), (1280, 800)

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
_PATIENCE_MS = 60_000
_MOST_CLICKS = 100
_MOVES = re.compile(r"[♦♣♥♠⚪⚫]|Pass|Double|Colour change")


def chromium_path():
    """With none, Playwright looks for the one that `playwright install chromium` brings."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _BROWSERS)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        yield browser
        browser.close()


@contextmanager
def visit(browser, size, pause=0.05):
    """A fresh demo in a fresh window. Neither may report an error."""
    with demo_process("--no-browser", COMPUTER_PAUSE_SECONDS=str(pause)) as demo:
        window = {"width": size[0], "height": size[1]}
        with browser.new_context(viewport=window) as context:
            context.set_default_timeout(_PATIENCE_MS)
            page, errors = context.new_page(), []
            page.on("pageerror", lambda error: errors.append(error))
            page.goto(address_of(demo))
            yield Visitor(page)
        demo.terminate()
        assert (demo.wait(30), demo.stderr.read(), errors) == (0, "", [])


class Visitor:
    def __init__(self, page):
        self.page = page
        self._box = page.get_by_role("textbox", name="Message", exact=True)
        self._send = page.get_by_role("button", name="Send", exact=True)
        self.messages = page.locator(".channel-message")
        private = page.get_by_text("Only you can see this")
        panels = self.messages.filter(has=page.locator(".attachment-image"))
        self.table = panels.filter(has_not=private).last
        self.hand = panels.filter(has=private).last
        self.moves = self.hand.locator(".component-button:enabled").filter(has_text=_MOVES)
        self.rematch = self.table.get_by_role("button", name="Rematch")

    def settle(self):
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    def type(self, line):
        self.settle()
        self._box.fill(line)
        self._send.click()
        self.settle()

    def pick(self, command):
        """Runs a command that needs no options, from the list that `/` opens."""
        self.settle()
        count = self.messages.count()
        self._box.fill(command)
        self.page.get_by_role("option").filter(has_text=command).first.click()
        self._send.click()
        self.messages.nth(count).wait_for()
        self.settle()

    def click(self, button):
        self.settle()
        button.click()
        self.settle()

    def wait_for_turn(self):
        """False once the game is over."""
        self.moves.or_(self.rematch).first.wait_for()
        self.settle()
        return not self.rematch.count()

    def move(self):
        """Makes the first move on offer, if the game goes on."""
        if not self.wait_for_turn():
            return False
        # A Zebra bet can be changed until the reveal, so its buttons may go as we reach for one.
        with suppress(TimeoutError):
            self.moves.first.click(timeout=5000)
        self.settle()
        return True

    def play_out(self):
        """Gives the number of clicks that it took."""
        for clicks in range(_MOST_CLICKS):
            if not self.move():
                return clicks
        raise AssertionError(f"the game did not end:\n{self.hand.inner_text()}")
