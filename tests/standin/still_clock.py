"""For tests in which the stand-in and its caller share one event loop, and use no thread."""

import asyncio
import time
from contextlib import contextmanager
from unittest.mock import patch

# Some systems take a moment to deliver what was sent over loopback.
_DELIVERY_SECONDS = 0.002


@contextmanager
def still_clock():
    """Time stands still while there is work to do, and then jumps to the next timer."""
    selector = asyncio.get_running_loop()._selector
    now, select = time.monotonic(), selector.select

    def select_or_jump(timeout):
        nonlocal now
        if not timeout:
            return select(timeout)
        if not (events := select(_DELIVERY_SECONDS)):
            now += timeout
        return events

    with patch("time.monotonic", lambda: now), patch.object(selector, "select", select_or_jump):
        yield
