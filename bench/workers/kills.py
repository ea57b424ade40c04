"""Parties play while either worker or both are killed, again and again. Then all is audited."""

import asyncio
import re
import time
from collections import Counter
from contextlib import suppress
from random import Random

from tqdm import tqdm

from bench.faults.parties import seat_parties
from tests.standin.audit import Audit
from tests.standin.process import until
from tests.standin.server import StandIn
from tests.standin.workers import ForkedWorker, behind_nginx

# A kill has its victim's tables redrawn, which would hide one that an earlier kill had stuck.
# So after this many the killing stops, until every table has gone on.
KILLS_TO_A_PAUSE = 25
STUCK_SECONDS = 90


class KillRun:
    def __init__(self, kills, tables, seed):
        self._kills, self._tables, self._rng = kills, tables, Random(seed)
        self._counts, self._stalled, self._killing = Counter(), [], True

    async def run(self, folder, database):
        """The run's figures, and under each kind of fault the cases found."""
        began, audit = time.monotonic(), Audit()
        settings = {"COMPUTER_PAUSE_SECONDS": 0, "REQUESTS_PER_SECOND": 10_000}
        async with StandIn(latency=0.01, rate_limits=False) as discord:
            self._parties = parties = seat_parties(discord, self._tables, self._rng)
            for party in parties:
                audit.follow(party)
            workers = [
                ForkedWorker(discord, folder / name, DATABASE=database, **settings)
                for name in ("first", "second")
            ]
            async with behind_nginx(discord, folder / "nginx", workers) as cluster:
                playing = {asyncio.create_task(self._play(party)): party for party in parties}
                await self._kill_all(workers)
                self._killing = False
                await self._play_out(playing)
                with suppress(TimeoutError):
                    await until(lambda: not (audit.doubles() or self._loose_ends()), STUCK_SECONDS)
        findings = await audit.findings(database)
        findings["stuck_tables"] += self._stalled
        # Nobody here lets their time run out.
        findings["unfair_time_outs"] = audit.time_outs
        findings["stale_messages"] = [each.content for each in self._loose_ends()]
        findings["malformed_requests"] = discord.problems
        logs = "".join(worker.log for worker in workers)
        findings["tracebacks"] = re.findall(r"Traceback.*\n(?:[ |+].*\n)*.*", logs)
        figures = {
            **dict(sorted(self._counts.items())),
            "deals": sum(len(party.finished) for party in parties),
            "acknowledged_moves": self._moves(),
            "interactions_by_worker": cluster.shares(),
            "interactions_unanswered": sum(
                not each.answer_kind for each in discord.interactions.by_token.values()
            ),
            "seconds": round(time.monotonic() - began),
        }
        return figures, findings

    async def _play(self, party):
        while self._killing:
            await party.play_deal()

    async def _kill_all(self, workers):
        await self._pause()
        for number in tqdm(range(1, self._kills + 1), unit="kill", disable=None):
            # Only while moves are being made.
            moves = self._moves()
            await until(lambda moves=moves: self._moves() > moves, STUCK_SECONDS)
            await asyncio.sleep(self._rng.uniform(0, 0.1))
            victims = self._rng.choice([workers[:1], workers[1:]] * 2 + [workers])
            await asyncio.gather(*(victim.kill() for victim in victims))
            self._counts.update(kills=1, kills_of_both=len(victims) - 1)
            pause = number % KILLS_TO_A_PAUSE == 0
            stays_dead = pause and len(victims) == 1 and self._rng.random() < 0.5
            if stays_dead:
                self._counts["pauses_with_one_worker"] += 1
                await self._pause()
            await asyncio.gather(*(victim.start() for victim in victims))
            if pause and not stays_dead:
                await self._pause()

    async def _pause(self):
        self._counts["pauses"] += 1
        before = {party: _progress(party) for party in self._parties}

        def behind():
            return [party for party, was in before.items() if _progress(party) < was + 2]

        with suppress(TimeoutError):
            await until(lambda: not behind(), STUCK_SECONDS)
        self._stalled += [party.describe() for party in behind()]

    async def _play_out(self, playing):
        """Wait for the last deals to end, for as long as any move is made."""
        moves = None
        while moves != (moves := self._moves()):
            done, pending = await asyncio.wait(playing, timeout=STUCK_SECONDS)
            if not pending:
                break
        for task in done:
            task.result()
        for task in pending:
            self._stalled.append(playing[task].describe())
            task.cancel()

    def _moves(self):
        return sum(len(party.made) for party in self._parties)

    def _loose_ends(self):
        return [each for party in self._parties for each in party.loose_ends()]


def _progress(party):
    return len(party.made) + len(party.finished)
