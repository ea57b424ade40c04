"""What the bot counts, and the optional endpoint that shows it."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from service.tables import Event, News

_BUCKETS = (0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 2, 3)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.tables = Gauge("bigzebra_tables", "Tables open in the database", registry=registry)
        self.strain = Gauge("bigzebra_strain", "Steps of degradation, 0 to 4", registry=registry)
        self.changes = Counter("bigzebra_changes", "Changes saved to tables", registry=registry)
        self.calls = Counter("bigzebra_calls", "Calls to Discord", ["kind"], registry=registry)
        self.errors = Counter("bigzebra_errors", "Errors", ["source"], registry=registry)
        self.answers = Histogram(
            "bigzebra_answer_seconds",
            "From an interaction's arrival to its answer",
            buckets=_BUCKETS,
            registry=registry,
        )

    def count(self, event: Event) -> None:
        if event.news is News.SAVED:
            self.changes.inc()

    async def serve(
        self, host: str, port: int, check_up: Callable[[], Awaitable[bool]]
    ) -> web.AppRunner:
        """`check_up` refreshes the gauges, and says whether the bot is well."""

        async def health(_: web.Request) -> web.Response:
            well = await check_up()
            return web.Response(text="ok\n" if well else "unwell\n", status=200 if well else 503)

        async def metrics(_: web.Request) -> web.Response:
            await check_up()
            headers = {"Content-Type": CONTENT_TYPE_LATEST}
            return web.Response(body=generate_latest(self.registry), headers=headers)

        app = web.Application()
        app.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, host, port).start()
        return runner
