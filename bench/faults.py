"""Play deals against a bot that keeps being killed, over a Discord that keeps failing.

python -m bench.faults [--deals 1000] [--kills 100] [--failed 0.05] [--seed 1] [--json]
"""

import argparse
import asyncio
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from bench.load.figures import report
from tests.standin.audit import Audit
from tests.standin.people import Party, calls_for_a_move
from tests.standin.process import BotProcess, until
from tests.standin.server import StandIn

# Turns are long, so that no time-out can rescue a table whose players were not shown their move.
# At the longer of the two, every turn brings a nudge.
TURN_SECONDS = (300, 3600)
STUCK_SECONDS = 90


@dataclass
class Ordeal:
    deals: int = 1000
    kills: int = 100
    failed: float = 0.05
    tables: int = 40
    seed: int = 1
    rate_limits: bool = True
    openapi: str | None = None

    async def run(self, folder):
        """The run's figures, and under each kind of fault the cases found."""
        self._rng, self._begun, self._done = Random(self.seed), 0, 0
        self._counts = Counter()
        began = time.monotonic()
        async with StandIn(
            latency=0.01, rate_limits=self.rate_limits, openapi=self.openapi
        ) as discord:
            parties = [self._party(discord, number) for number in range(self.tables)]
            audit = Audit()
            for party in parties:
                audit.follow(party)
            pace = 45 if self.rate_limits else 10_000
            settings = {"COMPUTER_PAUSE_SECONDS": 0, "REQUESTS_PER_SECOND": pace}
            async with BotProcess(discord, folder, **settings) as bot:
                discord.faults.share, discord.faults.rng = self.failed, Random(self.seed)
                discord.listeners.append(self._count)
                playing = asyncio.gather(*map(self._play, parties))
                await self._torment(discord, bot, playing)
                await playing
                with suppress(TimeoutError):
                    await until(lambda: not any(map(_loose_ends, parties)), STUCK_SECONDS)
            findings = await audit.findings(bot.settings["DATABASE"])
        findings["stale_messages"] = [text for party in parties for text in _loose_ends(party)]
        findings["malformed_requests"] = discord.problems
        findings["tracebacks"] = bot.log.split("Traceback")[1:]
        figures = {
            "deals": self._done,
            "acknowledged_moves": sum(len(party.made) for party in parties),
            **self._counts,
            "checked_against_openapi": discord.openapi is not None,
            "seconds": round(time.monotonic() - began),
        }
        return figures, findings

    def _party(self, discord, number):
        """Both games, in channels and threads, with computers and with someone's DMs closed."""
        channel = discord.add_channel()
        party = Party(
            discord,
            ("daidi", "zebra")[number % 2],
            people=self._rng.randint(2, 4) if number % 3 else 2,
            channel=channel if number % 5 else discord.add_channel(parent=channel),
            seed=self._rng.random(),
            turn_seconds=TURN_SECONDS[number % 4 >= 2 and number % 3 != 1],
            **({} if number % 3 else {"computers": 2, "level": "easy"}),
        )
        party.people[-1].dms_open = number % 7 != 1
        return party

    async def _play(self, party):
        while self._begun < self.deals:
            self._begun += 1
            deals = len(party.finished)
            try:
                while len(party.finished) == deals:
                    await asyncio.wait_for(party.move(), STUCK_SECONDS)
            except TimeoutError:
                return  # The audit will find the table unfinished.
            self._done += 1

    async def _torment(self, discord, bot, playing):
        """Kill the bot at even steps through the deals, and upset it in other ways between."""
        for kill in range(self.kills):
            due = self.deals * kill // (self.kills + 1)
            await until(lambda due=due: self._done >= due or playing.done(), 3600)
            await asyncio.sleep(self._rng.uniform(0.1, 1))
            if kill % 3 == 0:
                discord.gateway.drop()
                self._counts["gateway_drops"] += 1
            elif kill % 10 == 1:
                discord.interactions.expire_tokens()
                self._counts["token_expiries"] += 1
            await asyncio.sleep(self._rng.uniform(0.1, 1))
            await bot.kill()
            self._counts["kills"] += 1
            await _revive(bot)

    def _count(self, call):
        self._counts["calls"] += 1
        self._counts["failed_calls"] += call.fault is not None


async def _revive(bot):
    """As a service manager would, since a failed call at login ends the process."""
    for _ in range(5):
        with suppress(RuntimeError):
            return await bot.start()
    return await bot.start()


def _loose_ends(party):
    """Messages that still offer a move or remind of one, although the deal is over."""
    channels = (party.channel, *(person.dm for person in party.people))
    return [
        message.content
        for channel in channels
        for message in channel.messages.values()
        if not message.only_for and calls_for_a_move(message)
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=Ordeal.deals)
    parser.add_argument("--kills", type=int, default=Ordeal.kills)
    parser.add_argument("--failed", type=float, default=Ordeal.failed, help="share of calls")
    parser.add_argument("--tables", type=int, default=Ordeal.tables, help="in play at once")
    parser.add_argument("--seed", type=int, default=Ordeal.seed)
    parser.add_argument("--openapi", help="Discord's OpenAPI file (or set DISCORD_OPENAPI)")
    parser.add_argument("--keep", metavar="FOLDER", help="leave the database and the log here")
    parser.add_argument("--json", action="store_true")
    args = vars(parser.parse_args())
    keep, as_json = args.pop("keep"), args.pop("json")
    with tempfile.TemporaryDirectory() as folder:
        figures, findings = asyncio.run(Ordeal(**args).run(keep or folder))
    for kind, cases in findings.items():
        for case in cases[:5]:
            print(f"{kind}: {case}", file=sys.stderr)
    report(figures | {kind: len(cases) for kind, cases in findings.items()}, as_json)
    return any(findings.values())


if __name__ == "__main__":
    sys.exit(main())
