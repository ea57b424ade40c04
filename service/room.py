"""The service's parts, put together."""

from __future__ import annotations

from random import Random

from data.players import Players
from data.tables import Tables
from data.workers import Workers
from service.clock import Clock
from service.computers import Computers
from service.leads import Leads
from service.outages import Outages
from service.queues import Queues
from service.schedule import Schedule
from service.strain import StrainGauge
from service.tables import TableService
from service.timers import Timers


class CardRoom:
    def __init__(
        self,
        store: Tables,
        players: Players,
        clock: Clock,
        rng: Random,
        computer_pause: float,
        strain: StrainGauge,
        workers: Workers | None = None,
    ) -> None:
        self.outages, self.queues = Outages(clock), Queues(clock)
        schedule = Schedule(players, self.outages, computer_pause)
        self.tables = TableService(store, schedule, self.outages, clock, rng)
        self.leads = Leads(self.tables, clock, workers)
        # The system's generator costs a call for each number, and a search draws many.
        self.computers = Computers(self.queues.computers, strain, Random(rng.getrandbits(128)))
        self.timers = Timers(self.tables, schedule, self.outages, self.computers, clock, self.leads)
