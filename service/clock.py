"""The time, as the service is handed it."""

from __future__ import annotations

from typing import Protocol


class Clock(Protocol):
    def now(self) -> float:
        """The wall clock, which is what deadlines are stored by. It may be stepped."""

    def monotonic(self) -> float: ...

    async def sleep(self, seconds: float) -> None: ...
