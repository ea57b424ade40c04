"""The service's parts, put together."""

from __future__ import annotations

from random import Random

from data.database import Database
from data.nights import Nights
from data.players import Players
from data.servers import Servers
from data.tables import Tables
from data.tickets import Tickets
from data.workers import Workers
from engine.daidi.challenge import Effort
from service.challenges import Challenges
from service.clock import Clock
from service.computers import Computers
from service.leads import Leads
from service.matchmaker import Matchmaker
from service.nights import NightService
from service.outages import Outages
from service.queues import Queues
from service.schedule import Schedule
from service.strain import StrainGauge
from service.tables import TableService
from service.timers import Timers

MAX_TABLES_PER_PERSON = 25


class CardRoom:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        rng: Random,
        computer_pause: float,
        workers: Workers | None = None,
    ) -> None:
        self.database, self.strain = database, StrainGauge()
        self.players, self.servers = players, _ = Players(database), Servers(database)
        self.outages, self.queues = Outages(clock), Queues(clock)
        schedule = Schedule(players, self.outages, computer_pause)
        store = Tables(database, workers.id if workers else 0)
        self.tables = tables = TableService(store, schedule, self.outages, clock, rng)
        self.leads = Leads(tables, clock, workers)
        # The system's generator costs a call for each number, and a search draws many.
        self.computers = Computers(self.queues.computers, self.strain, Random(rng.getrandbits(128)))
        self.timers = Timers(tables, schedule, self.outages, self.computers, clock, self.leads)
        self.matchmaker = Matchmaker(
            Tickets(database), tables, players, clock, self.strain, MAX_TABLES_PER_PERSON
        )
        self.nights = NightService(Nights(database), tables, clock)
        self.leads.on_change(self.nights.resume)
        self.challenges = Challenges(database, self.queues.challenges, rng, Effort())
